import { gzipSync } from 'node:zlib';
import { stepsOf } from '../../catalog/entry.ts';
import { markdownBytesOf } from '../../catalog/markdown.ts';
import { routesOf } from '../../catalog/routes.ts';
import { fixesOf, markOf, recordOf, type Mark } from '../../catalog/tested.ts';
import type { Catalog, Entry, Step } from '../../catalog/types.ts';
import { testsIn } from '../../outcomes/read.ts';
import type { Risk } from '../../runbook/label.ts';
import { isShell } from '../../runbook/placeholders.ts';

export interface ShownStep {
  /** The one that the reader sees. Alternatives have letters, since they are no sequence. */
  number: string;
  /** Such as "Step 2" or "Fix B". */
  name: string;
  isChoice: boolean;
  title?: string;
  /** Absent where nobody has vouched for the step. */
  risk?: Risk;
  /** Where the author says that it runs. */
  place?: string;
  /** Where its code would usually run. */
  usualPlace?: string;
  /** For a step on a node: where the page on getting a shell opens. */
  shellAnchor?: string;
  mark?: Mark;
  outputs: { label: string; output: string }[];
  /** Present when pasted output can pick one of its outcomes. */
  paste?: { mayBeEmpty: boolean };
}

/** What a page's words and recorded output may weigh, gzipped. Styles, scripts and markup take the rest of its 21 kB. */
const MOST_TEXT_BYTES = 5000;

function usualPlaceOf({ blocks }: Step): string | undefined {
  const places = [
    blocks.some(({ language }) => isShell(language)) && 'your terminal',
    blocks.some(({ language }) => language === 'promql') && 'Prometheus',
  ].filter(Boolean);
  return places.length > 0 ? `in ${places.join(' and ')}` : undefined;
}

/** Whether a section's fixes are offered as alternatives. */
export function isChoice(step: Step, entry: Entry): boolean {
  const fixes = fixesOf(entry).filter(({ title }) => title);
  return fixes.length > 1 && fixes.includes(step);
}

function numberOf(step: Step, entry: Entry): string {
  if (step.confirms && step.title) return '✓';
  return isChoice(step, entry) && step.ordinal <= 26 ? String.fromCharCode(64 + step.ordinal) : String(step.ordinal);
}

export function nameOf(step: Step, entry: Entry): string {
  if (step.confirms && step.title) return 'Last step';
  return `${step.section === 'fix' && step.title ? 'Fix' : 'Step'} ${numberOf(step, entry)}`;
}

function outputsOf(step: Step, entry: Entry, catalog: Catalog): ShownStep['outputs'] {
  const routes = routesOf(step, entry, catalog);
  const recorded = recordOf(entry, step.anchor)?.outputs ?? [];
  const distinct = recorded.filter(({ output }, nth) => recorded.findIndex((other) => other.output === output) === nth);
  return distinct.map(({ output, go }) => {
    // Two outcomes may lead to one place, and one with no `match` is only what was left. Neither says what was shown.
    const [picked, other] = step.outcomes.filter((_, nth) => go !== undefined && routes[nth]?.go === go);
    const label = picked?.match && !other ? `Output in the lab: ${picked.shows.text}` : 'Output in the lab';
    return { label, output: output.trimEnd() || '(nothing)' };
  });
}

function shownStepOf(step: Step, entry: Entry, catalog: Catalog): ShownStep {
  // The lack of a label on an imported step does not mean that it only reads.
  const { imported } = entry.data;
  const { place = '' } = step;
  const tests = step.outcomes.flatMap(({ match }) => (match ? testsIn(match) : []));
  return {
    number: numberOf(step, entry),
    name: nameOf(step, entry),
    isChoice: isChoice(step, entry),
    title: step.title,
    risk: step.risk ?? (imported ? undefined : 'reads'),
    place: step.place,
    usualPlace: imported ? undefined : usualPlaceOf(step),
    shellAnchor: /\bnodes?\b/.test(place) ? (/control.plane/.test(place) ? '#control-plane' : '') : undefined,
    mark: entry.origin === 'team' ? undefined : markOf(step, entry),
    outputs: outputsOf(step, entry, catalog),
    paste: tests.length > 0 ? { mayBeEmpty: tests.some(({ empty }) => empty) } : undefined,
  };
}

/** By anchor, with the recorded outputs that the page has room for: each step's first, and then the others. */
export function shownStepsOf(entry: Entry, catalog: Catalog): Record<string, ShownStep> {
  const steps = stepsOf(entry).map((step) => [step.anchor, shownStepOf(step, entry, catalog)] as const);
  const firsts = steps.flatMap(([, { outputs }]) => outputs.slice(0, 1));
  const wanted = [...firsts, ...steps.flatMap(([, { outputs }]) => outputs.slice(1))];
  const fit = (outputs: ShownStep['outputs']): boolean =>
    gzipSync(
      Buffer.concat([
        markdownBytesOf(entry, catalog),
        ...outputs.map(({ label, output }) => Buffer.from(label + output)),
      ]),
    ).length <= MOST_TEXT_BYTES;
  if (wanted.length === 0 || fit(wanted)) return Object.fromEntries(steps);
  const shown: ShownStep['outputs'] = [];
  for (const output of wanted) if (fit([...shown, output])) shown.push(output);
  for (const [, data] of steps) data.outputs = data.outputs.filter((output) => shown.includes(output));
  return Object.fromEntries(steps);
}
