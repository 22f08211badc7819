import { matchIndexOf } from '../catalog/indexes.ts';
import { isNewer } from '../catalog/released.ts';
import type { Entry } from '../catalog/types.ts';
import { examine } from '../diagnose/examine.ts';
import { readPaste } from '../diagnose/scan/paste.ts';
import { compileSignatures, type Hit } from '../diagnose/signatures.ts';
import type { Position } from '../problems/problem.ts';
import type { Breach, Check } from './check.ts';

/** A pack's page may take over a core page's example. The core signature still serves teams that switch the pack off. */
function refines(rival: Entry, entry: Entry): boolean {
  if (rival.kind !== 'error' || rival.pack === undefined || entry.pack !== undefined) return false;
  return rival.data.explains.includes(entry.id);
}

export const signatures: Check = {
  rule: 'signatures',
  prepare(catalog) {
    const index = matchIndexOf(catalog);
    const indexed = new Map(index.map((entry) => [entry.id, entry]));
    const findHits = compileSignatures(index);
    return function* (entry): Generator<Breach> {
      if (entry.kind === 'guide') return;
      const isTeams = entry.origin === 'team';
      if (!isTeams && entry.kind === 'error' && entry.data.signatures.length === 0) {
        yield {
          ...entry.locate('signatures'),
          message: 'There is no signature',
          fix: 'Add what the software prints.',
        };
      }
      // A team's page in format 1 may have been written for a matcher that read lines, and not objects.
      const isOlder = isTeams && entry.data.format !== 2;
      for (const [nth, { example, state }] of entry.data.signatures.entries()) {
        const position = (): Position => entry.locate('signatures', nth, 'example');
        const isOwn = ({ signature }: Hit): boolean => signature === indexed.get(entry.id)?.signatures?.[nth];
        const { hits, live, over } = examine(example, findHits);
        const first = live[0]?.pages[0].entry.id;
        const rival = catalog.byId.get(first ?? '');
        if (!hits.some(isOwn)) {
          const isInSetting = findHits(readPaste(example), [], []).some(isOwn);
          const fix = isInSetting
            ? 'Match text that reports something. Names, labels, arguments and variables are never matched.'
            : 'Make the example hold the text and its "with" and "context", and none of its "unless".';
          const warning = isOlder && (isInSetting || state !== undefined);
          yield { ...position(), message: 'The signature does not match its example', fix, warning };
        } else if (over.some(({ pages }) => pages.some((page) => page.hits.some(isOwn))) && first !== entry.id) {
          const fix = 'Use output in which the object is still failing.';
          yield { ...position(), message: 'The example shows that this trouble is over', fix, warning: isOlder };
        } else if (!rival) {
          yield {
            ...position(),
            message: 'The example looks like output of another tool',
            fix: 'Use output from a cluster.',
          };
        } else if (rival !== entry && (isTeams || (rival.origin !== 'team' && !refines(rival, entry)))) {
          // A team may claim a built-in page's error for a page of its own, and a later release may add a rival.
          const fix = `Make this signature more specific, or add "${first}" to "explains" if this entry is its cause.`;
          const warning = isTeams && (isNewer(rival, catalog) || (isOlder && live.length > 1));
          yield { ...position(), message: `The example ranks "${first}" first`, fix, warning };
        }
      }
    };
  },
};
