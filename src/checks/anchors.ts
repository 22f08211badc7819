import { stepsOf } from '../catalog/entry.ts';
import { fingerprintOf } from '../catalog/released.ts';
import type { Catalog, Entry } from '../catalog/types.ts';
import type { Breach, Check } from './check.ts';

function* checkAnchors(entry: Entry, catalog: Catalog): Generator<Breach> {
  const released = (entry.origin === 'built-in' && catalog.released?.get(entry.id)) || {};
  const steps = stepsOf(entry);
  const prints = new Map(steps.map((step) => [step.anchor, fingerprintOf(step)]));
  const taken = new Set(entry.data.format === 2 ? entry.headingAnchors.values() : []);
  for (const { anchor, section, position } of steps.filter((step) => step.anchor !== '')) {
    const used = [...Object.keys(released), ...prints.keys()].filter((each) => each.startsWith(`${section}-`));
    const fresh = `${section}-${Math.max(0, ...used.map((each) => Number(/\d+$/.exec(each)?.[0] ?? 0))) + 1}`;
    const print = prints.get(anchor);
    const earlier = used.find((other) => print && released[other] === print && prints.get(other) !== print);
    if (!new RegExp(`^${section}-[1-9]\\d*$`).test(anchor)) {
      yield { ...position, message: `"${anchor}" is no id for a step in this section`, fix: `Use id="${fresh}".` };
    } else if (taken.has(anchor)) {
      yield { ...position, message: `The id "${anchor}" is given twice`, fix: `Use id="${fresh}" for the new step.` };
    } else if (earlier !== undefined && released[anchor] !== print && entry.data.format === 2) {
      const fix = `Links lead to it by that id. Keep id="${earlier}", and give a new step id="${fresh}".`;
      yield { ...position, message: `This step was released as #${earlier}`, fix };
    }
    taken.add(anchor);
  }
  for (const section of ['diagnose', 'fix'] as const) {
    const hadSteps = Object.keys(released).some((anchor) => anchor.startsWith(`${section}-`));
    if (!hadSteps || entry.sections.some(({ key }) => key === section)) continue;
    yield {
      ...entry.locate(),
      message: `Released links to #${section}-1 have no section to open`,
      fix: 'Restore it.',
    };
  }
}

/** A step's anchor is its own, and a released one stays with its step. */
export const anchors: Check = { rule: 'anchors', prepare: (catalog) => (entry) => checkAnchors(entry, catalog) };
