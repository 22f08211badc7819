import { fstatSync, writeFileSync } from 'node:fs';
import { createColors } from 'picocolors';
import { printable } from '../diagnose/scan/clean.ts';
import { formatProblem, InputError, isBlocking, type Problem } from '../problems/problem.ts';

const { env, stdout, stderr } = process;
const wantsColour = env.FORCE_COLOR ? env.FORCE_COLOR !== '0' : stdout.isTTY === true && env.TERM !== 'dumb';

export const colours = createColors(!env.NO_COLOR && wantsColour);

/** The width to wrap prose at. Commands are never wrapped, so they paste whole. */
export function width(): number {
  return Math.min(Math.max(Number(env.COLUMNS) || stdout.columns || 100, 30), 100);
}

/** Writes to standard output. Into a file, Node's own stream takes a write that a full disk cut short for a whole one. */
export function writeOut(data: string | Uint8Array): void {
  if (!fstatSync(stdout.fd).isFile()) return void stdout.write(data);
  try {
    writeFileSync(stdout.fd, data);
  } catch (error) {
    throw new InputError(`The output was cut short: ${(error as Error).message}`, 'Make room, and run this again.');
  }
}

export function print(text: string): void {
  writeOut(`${text}\n`);
}

/** JSON leaves C1 controls and direction marks as they are, and a terminal would obey them. */
export function printJson(value: unknown): void {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  print(JSON.stringify(value, undefined, 2).replace(/[\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g, escape));
}

/** Problems as the JSON has them, with each one's fix under its released key. */
export const problemsForJson = (problems: Problem[]): object[] =>
  problems.map(({ fix, ...problem }) => ({ ...problem, mend: fix }));

export function printReport(report: { problems: Problem[] }): void {
  printJson({ ...report, problems: problemsForJson(report.problems) });
}

export function warn(text: string): void {
  stderr.write(`${printable(text)}\n`);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** Prints problems, and returns the exit status that they call for. */
export function printProblems(problems: Problem[]): number {
  for (const problem of problems) print(printable(formatProblem(problem)));
  const errors = problems.filter(isBlocking).length;
  const warnings = problems.length - errors;
  if (problems.length > 0) print(`\n${counted(errors, 'problem')}, ${counted(warnings, 'warning')}.`);
  return errors > 0 ? 1 : 0;
}
