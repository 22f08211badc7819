import { printable } from '../../diagnose/scan/clean.ts';
import { importMarkdown, type ImportedPage, type ImportReport } from '../../team/import/import.ts';
import { formatProblem, InputError, isBlocking } from '../../problems/problem.ts';
import { readArguments, teamFolder } from '../arguments.ts';
import { counted, print, printReport, problemsForJson } from '../output.ts';

const OPTIONS = {
  into: { type: 'string' },
  rules: { type: 'string', multiple: true },
  'as-notes': { type: 'boolean' },
  json: { type: 'boolean' },
} as const;

const OUTCOMES: Record<ImportedPage['outcome'], string> = {
  added: 'new',
  replacement: 'replacing a built-in page',
  note: 'added to a built-in page as a note',
  earlier: 'imported earlier and left alone',
  copy: 'the same as another original',
};

/** One line for each need, with every line of the entry that has it. */
function pageLines({ file, original, outcome, needs }: ImportedPage): string[] {
  const lines = new Map<string, Set<number>>();
  for (const { message, line } of needs) lines.set(message, (lines.get(message) ?? new Set<number>()).add(line));
  return [
    `${file}: ${OUTCOMES[outcome]}${needs.length > 0 ? ', incomplete' : ''} (from ${original})`,
    ...Array.from(lines, ([message, at]) => `  line ${[...at].join(', ')}: ${message}`),
  ];
}

function summaryLines({ pages, assets }: ImportReport): string[] {
  const counts = Object.entries(OUTCOMES).flatMap(([outcome, words]) => {
    const { length } = pages.filter((page) => page.outcome === outcome);
    return length > 0 ? `${length} ${words}` : [];
  });
  const incomplete = pages.filter(({ needs }) => needs.length > 0).length;
  return [
    `${counted(pages.length, 'page')}${counts.length > 0 ? `: ${counts.join(', ')}` : ''}. ${counted(assets, 'asset')} copied.`,
    ...(incomplete > 0
      ? [`${incomplete} incomplete, and published all the same. "faultbook check" gives each fix.`]
      : []),
    ...(pages.some(({ outcome }) => outcome === 'replacement')
      ? ['To keep the built-in pages, delete the replacements and import again with --as-notes.']
      : []),
  ];
}

export function run(args: string[]): number {
  const { values, positionals } = readArguments(args, OPTIONS, 1);
  const [from] = positionals;
  if (!from) throw new InputError('Which folder holds the Markdown?', 'Call it as: faultbook import FROM --into DIR');
  const into = values.into || teamFolder(undefined);
  if (!into) throw new InputError('Where should the entries go?', 'Add --into DIR. It is made if need be.');
  const report = importMarkdown({ from, into, rules: values.rules, asNotes: values['as-notes'] });
  const stoppers = report.problems.filter(isBlocking);
  const forJson = { ...report, pages: report.pages.map((page) => ({ ...page, needs: problemsForJson(page.needs) })) };
  if (values.json) printReport(forJson);
  else {
    const ending = stoppers.length > 0 ? ['Nothing was imported.'] : summaryLines(report);
    const parts = [report.pages.flatMap(pageLines), report.problems.map(formatProblem), ending];
    print(printable(parts.flatMap((lines) => lines.join('\n') || []).join('\n\n')));
  }
  if (stoppers.some(({ rule }) => rule === 'file')) return 2;
  return stoppers.length > 0 ? 1 : 0;
}
