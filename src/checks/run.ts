import type { Catalog, CodeBlock, Entry } from '../catalog/types.ts';
import { byPlace, type Problem } from '../problems/problem.ts';
import { anchors } from './anchors.ts';
import type { Check } from './check.ts';
import { deadEnds } from './dead-ends.ts';
import { links, related } from './links.ts';
import { onlyData } from './only-data.ts';
import { outcomes } from './outcomes.ts';
import { programs } from './programs/check.ts';
import { promql } from './promql.ts';
import { recording } from './recording.ts';
import { repeatedProse } from './repeated-prose.ts';
import { risk } from './risk.ts';
import { sections } from './sections.ts';
import { shell } from './shell.ts';
import { signatures } from './signatures.ts';
import { sources } from './sources.ts';
import { steps } from './steps.ts';
import { workload } from './workload.ts';

const CHECKS: Check[] = [
  sections,
  onlyData,
  steps,
  anchors,
  outcomes,
  deadEnds,
  workload,
  links,
  related,
  sources,
  shell,
  promql,
  risk,
  programs,
  signatures,
  recording,
  repeatedProse,
];

const results = new WeakMap<Catalog, Map<Entry, Problem[]>>();

/** The first release took a `console` block for output, so what it holds must not stop a team's page of format 1. */
function isInOldSession({ origin, file, note, data: own, blocks }: Entry, line: number): boolean {
  const data = file === note?.file ? note.data : own;
  const holdsLine = ({ node: { position: at } }: CodeBlock): boolean =>
    !!at && at.start.line <= line && line <= at.end.line;
  return (
    origin === 'team' && data.format !== 2 && blocks.some((block) => block.node.data?.isFromSession && holdsLine(block))
  );
}

function checkEntries(catalog: Catalog, entries = catalog.entries): Map<Entry, Problem[]> {
  const problems = new Map(entries.map((entry): [Entry, Problem[]] => [entry, []]));
  for (const { rule, notes, prepare } of CHECKS) {
    const check = prepare(catalog);
    const run = (entry: Entry, lenient: boolean): Problem[] =>
      Array.from(check(entry), (breach) => ({
        ...breach,
        file: entry.file,
        rule,
        ...((lenient || isInOldSession(entry, breach.line)) && { warning: true }),
      }));
    for (const [entry, found] of problems) {
      found.push(...run(entry, entry.origin === 'team' && entry.data.imported));
      if (!notes || !entry.note) continue;
      const { data, ...body } = entry.note;
      found.push(...run({ ...entry, ...body, origin: 'team' }, data.imported));
    }
  }
  results.set(catalog, problems);
  return problems;
}

/** Every problem in the catalogue, in file order. One that is not a warning stops a build. */
export function runChecks(catalog: Catalog, entries = catalog.entries): Problem[] {
  return [...catalog.problems, ...[...(results.get(catalog) ?? checkEntries(catalog, entries)).values()].flat()].sort(
    byPlace,
  );
}

/** What an imported entry still needs. A source outside the lock does not make a page incomplete. */
export function problemsOf(entry: Entry, catalog: Catalog): Problem[] {
  const problems = (results.get(catalog) ?? checkEntries(catalog)).get(entry) ?? [];
  return problems.filter(({ rule, file }) => rule !== 'sources' && file === entry.file);
}
