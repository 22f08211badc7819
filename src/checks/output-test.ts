import { squeeze } from '../diagnose/scan/stream.ts';
import { holesIn } from '../diagnose/scan/wording.ts';
import { isName } from '../outcomes/names.ts';
import { testsIn } from '../outcomes/read.ts';
import { columnKey } from '../outcomes/rows.ts';
import { ANY_CAUSE, type OutputTest, type ValueTest } from '../outcomes/types.ts';
import { quantityOf, secondsOf } from '../outcomes/values.ts';
import { PLACEHOLDER, placeholdersIn } from '../runbook/placeholders.ts';
import type { Types } from '../runbook/value-types.ts';
import type { Breach } from './check.ts';

type Fault = Pick<Breach, 'message' | 'fix'>;

const NARROWING = ['with', 'unless', 'where', 'only', 'every', 'count', 'take'] as const;

/** Whether the test can hold only when something is in the output. */
function findsSomething(test: string | OutputTest): boolean {
  if (typeof test === 'string' || (test.text ?? test.line ?? test.row ?? test.empty ?? test.page)) return true;
  return Boolean(test.all?.some(findsSomething) || test.any?.every(findsSomething));
}

function* boundFaults(test: ValueTest): Generator<Fault> {
  if (typeof test !== 'object' || Array.isArray(test)) return;
  for (const [key, bound] of Object.entries(test)) {
    const read = /^(over|under|at)/.test(key) ? quantityOf : /Than$/.test(key) ? secondsOf : undefined;
    if (!read || read(String(bound)) !== undefined || placeholdersIn(String(bound)).length > 0) continue;
    const fix =
      read === secondsOf ? 'Write an age, such as 10m.' : 'Write a number, a quantity such as 2Gi, or a <hole>.';
    yield { message: `"${key}: ${bound}" cannot be compared`, fix };
  }
}

function* ownFaults(test: OutputTest, own: Types): Generator<Fault> {
  const finders = [test.text, test.line, test.row].filter((finder) => finder !== undefined);
  if (finders.length > 1) yield { message: 'A test has only one of text, line and row', fix: 'List them under "all".' };
  for (const key of NARROWING.filter((each) => finders.length === 0 && each in test)) {
    yield { message: `"${key}" has nothing to narrow`, fix: 'Put it beside text, line or row.' };
  }
  if (test.row && (test.where || Object.keys(test.row).some((heading) => columnKey(heading) === ''))) {
    yield { message: 'A row is tested by the names of its columns', fix: 'Write row: { COLUMN: value }.' };
  }
  const bare = [test.all, test.any, test.none].flat().filter((each) => typeof each === 'string');
  for (const wording of [test.text ?? [], test.with ?? [], test.unless ?? [], bare].flat()) {
    if (squeeze(wording.replace(/<[\w-]+>/g, (hole) => (holesIn(hole).length > 0 ? '' : hole))) !== '') continue;
    yield { message: `"${wording}" has no letter or digit to look for`, fix: 'Add words, or use "line".' };
  }
  for (const pattern of [test.line ?? []].flat()) {
    if (squeeze(pattern.replace(PLACEHOLDER, '')) !== '' || test.where || test.with || /^[^<]*$/.test(pattern))
      continue;
    yield { message: `"${pattern}" fits unrelated lines too`, fix: 'Add a word of its own, or a "where".' };
  }
  const patterns = [test.text ?? test.line ?? []].flat();
  for (const hole of [...Object.keys(test.where ?? {}), ...Object.values(test.take ?? {})]) {
    const known = test.row || patterns.every((pattern) => placeholdersIn(pattern).includes(hole));
    if (!known) yield { message: `There is no hole <${hole}> in each wording`, fix: 'Add it, or correct its name.' };
  }
  for (const field of Object.keys(test.take ?? {}).filter((each) => !isName(each, own))) {
    yield {
      message: `Output cannot fill <${field}>`,
      fix: 'Take a name that a command uses and a link may fill: see docs/fields.md.',
    };
  }
  for (const value of [...Object.values(test.row ?? test.where ?? {}), test.count ?? 1]) yield* boundFaults(value);
}

/** What makes a `match` meaningless, or true of any text. */
export function* faultsOfTest(test: OutputTest, own: Types): Generator<Fault> {
  if (!findsSomething(test)) {
    const fix = 'Add text, line, row, empty or page: something that this output has and an error has not.';
    yield { message: 'This match would hold for unrelated output too', fix };
  }
  for (const inner of testsIn(test)) {
    yield* ownFaults(inner, own);
    if ([inner.page].flat().includes(ANY_CAUSE) && (inner !== test || inner.page !== ANY_CAUSE)) {
      yield { message: `"${ANY_CAUSE}" cannot be listed or nested`, fix: 'Give it an outcome of its own.' };
    }
  }
}
