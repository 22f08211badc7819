import { stepsOf } from '../catalog/entry.ts';
import { readLink } from '../catalog/links.ts';
import type { Catalog, Entry, Step } from '../catalog/types.ts';
import type { Breach, Check } from './check.ts';

type Stop = [Entry, Step];

/** The diagnosis step that `go` leads to. A page, or its diagnosis as a whole, starts at its first. */
function diagnosisAt(go: string, from: Entry, { byId }: Catalog): Stop | undefined {
  const link = readLink(go);
  const entry = link.type === 'entry' ? byId.get(link.id ?? from.id) : undefined;
  if (!entry || link.type !== 'entry') return undefined;
  const section = entry.sections.find(({ key }) => key === 'diagnose');
  const step = section?.steps.find(({ anchor }) => [anchor, '', section.anchor].includes(link.anchor));
  return step && [entry, step];
}

/** Whether some chain of outcomes from this step ever leaves the diagnosis. */
function hasWayOut(start: Stop, catalog: Catalog): boolean {
  const queue = new Map([[start[1], start[0]]]);
  for (const [{ outcomes }, entry] of queue) {
    if (outcomes.length === 0) return true;
    for (const { go } of outcomes) {
      const next = go === undefined ? undefined : diagnosisAt(go, entry, catalog);
      if (!next) return true;
      queue.set(next[1], next[0]);
    }
  }
  return false;
}

function* checkWays(entry: Entry, catalog: Catalog): Generator<Breach> {
  const canFix = stepsOf(entry, 'fix').length > 0;
  for (const step of stepsOf(entry).filter(({ confirms }) => !confirms)) {
    for (const { locate } of step.outcomes.filter(({ go }) => canFix && go === undefined)) {
      const fix = 'Add "go". When nothing is wrong, go to the step that confirms it.';
      yield { ...locate(), message: 'This outcome leads nowhere', fix };
    }
    if (step.section === 'diagnose' && !hasWayOut([entry, step], catalog)) {
      const fix = 'Let one of them go to a fix, or to a page that has one.';
      yield { ...step.position, message: "This step's outcomes only lead round in a loop", fix };
    }
  }
}

export const deadEnds: Check = { rule: 'dead-ends', prepare: (catalog) => (entry) => checkWays(entry, catalog) };
