import { isComponent, propertyOf } from '../catalog/components.ts';
import { stepsOf } from '../catalog/entry.ts';
import { descendants, positionOf } from '../catalog/nodes.ts';
import { isOutcomes } from '../catalog/outcomes.ts';
import type { Entry, Step } from '../catalog/types.ts';
import { didYouMean } from '../problems/nearest.ts';
import { exceeds, RISK_NAMES } from '../runbook/label.ts';
import type { Breach, Check } from './check.ts';

type Fault = Pick<Breach, 'message' | 'fix'>;

const LONGEST_TITLE = 100;

/** A tag or a block anywhere else would be left off the page without a word. */
function* misplaced(entry: Entry, guided: boolean): Generator<Breach> {
  const steps = guided ? stepsOf(entry) : [];
  const placed = new Set<unknown>(
    steps.flatMap(({ node }) => [node, ...node.children.filter((child) => !isComponent(child, 'Step'))]),
  );
  for (const node of descendants(entry.root).filter((each) => !placed.has(each))) {
    const isStep = isComponent(node, 'Step');
    const name = isStep
      ? '<Step>'
      : isComponent(node, 'Undo')
        ? '<Undo>'
        : guided && isOutcomes(node) && 'An outcomes block';
    if (!name) continue;
    const home = isStep ? 'under "How to diagnose it" or "How to fix it"' : 'inside a <Step>';
    yield guided
      ? { ...positionOf(node), message: `${name} is out of place`, fix: `Put it directly ${home} of an entry.` }
      : { ...positionOf(node), message: `${name} needs entry format 2`, fix: 'Add "format: 2" to the front matter.' };
  }
}

function* faultsOf(step: Step): Generator<Fault> {
  const { node, section, title = '', risk = 'reads', place, confirms } = step;
  const written = isComponent(node, 'Step') ? propertyOf(node, 'risk') : '';
  const risks = Object.values(RISK_NAMES);
  if (written !== '' && step.risk === undefined) {
    yield { message: `"${written}" is not a risk`, fix: didYouMean(written, risks, `Use ${risks.join(', ')}.`) };
  }
  if (place !== undefined && !/^(on|in|inside|from) /.test(place)) {
    yield {
      message: `"${place}" is not a place`,
      fix: 'Start it with "on", "in", "inside" or "from": "on the node".',
    };
  }
  if (title.length > LONGEST_TITLE) {
    yield { message: `This title is longer than ${LONGEST_TITLE} characters`, fix: 'Move the rest into the step.' };
  }
  if (step.content.length === 0) yield { message: 'This step is empty', fix: 'Give a command, or say what to do.' };
  if (section === 'fix' && !confirms && exceeds(risk, 'probes') && !step.when) {
    yield { message: 'This fix does not say when to choose it', fix: 'Add when="...".' };
  }
  if (confirms && exceeds(risk, 'probes')) {
    yield { message: 'A confirmation may not change anything', fix: 'Make the change a fix of its own.' };
  }
  const blocks = node.children.filter((child) => isOutcomes(child)).length;
  if (blocks > 1) yield { message: 'This step has two outcomes blocks', fix: 'Join them.' };
  if (blocks === 0 && section === 'diagnose') {
    yield { message: 'This diagnosis step has no outcomes', fix: 'Add an outcomes block, with shows, means and go.' };
  }
}

function* checkConfirmation(entry: Entry): Generator<Breach> {
  const last = stepsOf(entry, 'fix').at(-1);
  const confirming = stepsOf(entry).filter(({ confirms }) => confirms);
  for (const { position } of confirming.filter((step) => step !== last)) {
    yield {
      ...position,
      message: 'Only the last fix step confirms',
      fix: 'Move it to the end, or remove "confirms".',
    };
  }
  if (last && confirming.length === 0) {
    yield { ...last.position, message: 'No step checks that a fix worked', fix: 'End with <Step ... confirms>.' };
  }
}

function* checkSteps(entry: Entry): Generator<Breach> {
  if (entry.root === entry.note?.root) {
    for (const node of descendants(entry.root).filter(
      (each) => isComponent(each, 'Step') || isComponent(each, 'Undo'),
    )) {
      yield { ...positionOf(node), message: 'A note cannot hold steps', fix: 'Write it as plain text or a list.' };
    }
    return;
  }
  const guided = entry.data.format === 2;
  yield* misplaced(entry, guided);
  if (!guided) return;
  for (const step of stepsOf(entry)) for (const fault of faultsOf(step)) yield { ...step.position, ...fault };
  yield* checkConfirmation(entry);
}

/** A format 2 step holds what a guided page shows. That it has an id and a title is `only-data`'s to check. */
export const steps: Check = { rule: 'steps', notes: true, prepare: () => checkSteps };
