import { accessSync, constants, realpathSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { diffOf } from '../../prometheus/diff.ts';
import { linkRules, type LinkedFile, type LinkState } from '../../prometheus/link.ts';
import { explainWriteFailure, writeAtomically } from '../../files/write.ts';
import { printable } from '../../diagnose/scan/clean.ts';
import { formatProblem, InputError } from '../../problems/problem.ts';
import { readArguments } from '../arguments.ts';
import { counted, warn, writeOut } from '../output.ts';
import { openPublishedSite, readRuleFiles, SITE_OPTIONS, STANDARD_INPUT } from './alerts-input.ts';

const LEFT: [LinkState, string][] = [
  ['current', 'already linked'],
  ['own', 'with a link of your own (--force replaces it where there is a page)'],
  ['no-page', 'with no page here'],
  ['shared', 'with shared annotations'],
];

function assertWritable(file: string): void {
  try {
    for (const path of [file, dirname(realpathSync(file))]) accessSync(path, constants.W_OK);
  } catch {
    throw new InputError(
      `${file}: This cannot be replaced, so nothing was written`,
      "Check its and its folder's rights.",
    );
  }
}

/** Only root can give a new file to another user, or to a group that its owner is not in. */
function assertOwnerStays(file: string): void {
  const { uid, gid } = statSync(file);
  const user = process.geteuid?.() ?? 0;
  const groups = [...(process.getgroups?.() ?? []), statSync(dirname(realpathSync(file))).gid];
  if (user === 0 || (user === uid && groups.includes(gid))) return;
  throw new InputError(
    `${file}: Replacing this would change its owner, so nothing was written`,
    'Run this as its owner.',
  );
}

function replace(file: string, bytes: Buffer): void {
  try {
    writeAtomically(file, bytes);
  } catch (error) {
    throw explainWriteFailure(error, file, 'It is as it was. Run this again to link it and the files after it.');
  }
}

function write(files: LinkedFile[]): void {
  const named = files.filter(({ source }) => source.file !== STANDARD_INPUT);
  for (const { source } of named.filter(({ bytes }) => bytes)) {
    assertWritable(source.file);
    assertOwnerStays(source.file);
  }
  for (const { source, bytes } of files) {
    if (source.file === STANDARD_INPUT) writeOut(bytes ?? source.bytes);
    else if (bytes) replace(source.file, bytes);
  }
}

function printDiffs(files: LinkedFile[]): void {
  for (const { source, edits } of files.filter(({ bytes }) => bytes)) {
    const diff = diffOf(source, edits);
    // `patch` needs the line ends as they are.
    writeOut(process.stdout.isTTY ? printable(diff) : diff);
  }
}

function summary(files: LinkedFile[], written: boolean): string {
  const states = files.flatMap((file) => file.states);
  const count = (wanted: LinkState): number => states.filter((state) => state === wanted).length;
  const changed = files.filter(({ bytes }) => bytes).length;
  const links = `${counted(count('linked'), 'link')} in ${counted(changed, 'file')}`;
  const done = written ? `Set ${links}.` : `Would set ${links}. Add --write to do it.`;
  const left = LEFT.filter(([state]) => count(state) > 0).map(([state, why]) => `${count(state)} ${why}`);
  return `${changed > 0 ? done : 'Nothing to change.'}${left.length > 0 ? ` Left alone: ${left.join(', ')}.` : ''}`;
}

export async function link(args: string[]): Promise<number> {
  const options = { ...SITE_OPTIONS, write: { type: 'boolean' }, force: { type: 'boolean' } } as const;
  const { values, positionals } = readArguments(args, options, Infinity);
  const rules = await readRuleFiles(positionals);
  const site = openPublishedSite(values);
  const files = rules.map((file) => linkRules(file, site, values.force === true));
  if (values.write) write(files);
  else printDiffs(files);
  // Standard output holds only the diff or the rules, so that it can be piped on.
  const problems = files.flatMap((file) => file.problems);
  for (const problem of problems) warn(formatProblem(problem));
  warn(summary(files, values.write === true));
  return problems.length > 0 ? 1 : 0;
}
