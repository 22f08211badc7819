import { stepsOf } from '../catalog/entry.ts';
import { matchIndexOf } from '../catalog/indexes.ts';
import { routesOf } from '../catalog/routes.ts';
import type { Catalog, Entry, Step } from '../catalog/types.ts';
import { createMatcher } from '../diagnose/matcher.ts';
import { needsMatcher, readOutcome, testsIn, type Reader } from '../outcomes/read.ts';
import { ANY_CAUSE } from '../outcomes/types.ts';
import type { Breach, Check } from './check.ts';
import { missingEntry } from './links.ts';
import { faultsOfTest } from './output-test.ts';

function* checkStep(step: Step, entry: Entry, catalog: Catalog, match: Reader['match']): Generator<Breach> {
  const routes = routesOf(step, entry, catalog);
  for (const [index, { match: test, example, given = {}, locate }] of step.outcomes.entries()) {
    if (!test) {
      if (example !== undefined)
        yield { ...locate('example'), message: 'This example has no match to try', fix: 'Add "match".' };
      continue;
    }
    const pages = testsIn(test)
      .flatMap(({ page }) => page ?? [])
      .filter((id) => id !== ANY_CAUSE);
    const faults = [
      ...faultsOfTest(test, routes[index]?.own ?? {}),
      ...pages.flatMap((id) => missingEntry(id, catalog) ?? []),
    ];
    for (const fault of faults) yield { ...locate('match'), ...fault };
    if (example === undefined || faults.length > 0) continue;
    // A team may switch off, replace or outrank the page that a built-in example relies on.
    if (entry.origin === 'built-in' && catalog.teamDir !== undefined) continue;
    // It may also rely on a page that could not be read, which has its own problem.
    if (catalog.unreadable.size > 0 && needsMatcher(routes)) continue;
    const picked = readOutcome(routes, example, { id: entry.id, fields: given, match })?.index;
    if (picked === index) continue;
    yield picked === undefined
      ? {
          ...locate('example'),
          message: 'The example picks no outcome',
          fix: 'Correct the match. If this or an earlier one compares with a <name>, give its value under "given". To read an error of kubectl itself, add "failure: true".',
        }
      : {
          ...locate('example'),
          message: `The example picks outcome ${picked + 1}, not this one`,
          fix: 'The first that applies wins: put the narrower one first, or correct the match.',
        };
  }
}

/** Each `match` makes sense, and each example picks its own outcome. */
export const outcomes: Check = {
  rule: 'outcomes',
  prepare(catalog) {
    let matcher: Reader['match'] | undefined;
    const match: Reader['match'] = (text) => (matcher ??= createMatcher(matchIndexOf(catalog)))(text);
    return (entry) => stepsOf(entry).flatMap((step) => [...checkStep(step, entry, catalog, match)]);
  },
};
