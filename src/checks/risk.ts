import type { Nodes } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { stepsOf } from '../catalog/entry.ts';
import type { CodeBlock, Entry, Step } from '../catalog/types.ts';
import { exceeds, parseLabel, RISK_LABELS, RISK_NAMES, type Risk, type StepLabel } from '../runbook/label.ts';
import { isShell } from '../runbook/placeholders.ts';
import { nodeProgramOf, riskOf } from '../runbook/risk.ts';
import { parseShell } from '../runbook/shell.ts';
import { positionIn, type Breach, type Check } from './check.ts';
import { wasAlwaysRefused, wasAlwaysUnknown } from './risk-format-1.ts';

const TO_FIX = 'Move it to "How to fix it". A diagnosis only reads, or starts a labelled probe.';
const DOES: Record<Risk, string> = {
  reads: 'only reads',
  probes: 'starts a probe',
  changes: 'changes state',
  destroys: 'is destructive',
};
const ADVISES_CHANGE =
  /^(replace|reboot|restart|delete|remove|drain|cordon|uncordon|upgrade|downgrade|roll back|scale|resize|recreate|rebuild|reinstall|install|renew|rotate|raise|lower|disable|enable|stop|kill) /i;

interface Text {
  entry: Entry;
  isNote: boolean;
  isFormat2: boolean;
  /** A team's text of format 1, which a check that has grown stricter must not stop. */
  isSpared: boolean;
}

/** In a note, the label that opens the last paragraph before a block. */
function labelBefore(node: Nodes, line: number): StepLabel | undefined {
  const paragraphs = (parent: Nodes): Nodes[] =>
    parent.type === 'paragraph' ? [parent] : 'children' in parent ? parent.children.flatMap(paragraphs) : [];
  const last = paragraphs(node).findLast(({ position }) => (position?.start.line ?? Infinity) < line);
  const first = last && 'children' in last ? last.children[0] : undefined;
  return first?.type === 'strong' ? parseLabel(toString(first)) : undefined;
}

function howToLabel(risks: Risk[], step: Step | undefined, { entry, isFormat2, isNote }: Text): string {
  const labels = risks.map((risk) => `**${RISK_LABELS[risk]}:**`).join(' or ');
  if ((isNote || entry.kind === 'guide') && !step) return `Open the paragraph before it with ${labels}.`;
  if (!isFormat2) return `${step ? 'Open the step' : 'Move it to a numbered step that opens'} with ${labels}.`;
  const properties = risks.map((risk) => `risk="${RISK_NAMES[risk]}"`).join(' or ');
  return `${step ? 'Give the step' : 'Move it to a step with'} ${properties}.`;
}

function* checkBlock(block: CodeBlock, step: Step | undefined, text: Text): Generator<Breach> {
  const { entry, isNote, isSpared, isFormat2 } = text;
  const { risk: claimed, place } =
    step ?? (isNote || entry.kind === 'guide' ? labelBefore(entry.root, block.position.line) : undefined) ?? {};
  const section = entry.sections.findLast(({ position }) => position.line < block.position.line);
  for (const command of parseShell(block.text).commands) {
    const { risk, unknown } = riskOf(command);
    const position = positionIn(block, command.start);
    const program = step && !place && nodeProgramOf(command);
    const does = `"${command.words.slice(0, 3).join(' ')}" ${DOES[risk]}`;
    const lenient = (wasRefused: boolean): Partial<Breach> =>
      isSpared && (isNote || !wasRefused) ? { warning: true } : {};
    const spared = { ...position, ...lenient(wasAlwaysRefused(command, claimed)) };
    if (section?.key === 'diagnose' && exceeds(risk, 'probes')) {
      yield { ...spared, message: `${does}, in a diagnosis`, fix: TO_FIX };
    } else if (exceeds(risk, claimed ?? 'reads')) {
      const said = claimed ? `its step says "${RISK_LABELS[claimed]}"` : 'it has no label';
      yield { ...spared, message: `${does}, but ${said}`, fix: howToLabel([risk], step, text) };
    } else if (unknown !== undefined && claimed === undefined && command.words[0] !== '$') {
      const fix = howToLabel(['reads', 'changes', 'destroys'], step, text);
      const message = `The checks do not know what "${unknown}" does`;
      yield { ...position, ...lenient(wasAlwaysUnknown(command)), message, fix };
    } else if (program) {
      const fix = isFormat2 ? 'Give the step place="on the node".' : 'Add "on the node" to its bold label.';
      yield { ...position, ...lenient(false), message: `${program} runs on a node, but its step has no place`, fix };
    }
  }
}

function* checkRisk(entry: Entry): Generator<Breach> {
  const isNote = entry.file === entry.note?.file;
  const isFormat2 = (isNote ? entry.note : entry)?.data.format === 2;
  const text: Text = { entry, isNote, isFormat2, isSpared: entry.origin === 'team' && !isFormat2 };
  const steps = stepsOf(entry);
  for (const step of steps) {
    const { risk, position, section, title = '' } = step;
    if (section === 'diagnose' && risk && exceeds(risk, 'probes')) {
      const message = `This diagnosis step is labelled "${RISK_LABELS[risk]}"`;
      yield { ...position, ...(isNote && text.isSpared && { warning: true }), message, fix: TO_FIX };
    } else if (section === 'fix' && !risk && ADVISES_CHANGE.test(title)) {
      const fix = howToLabel(['changes', 'destroys'], step, text);
      yield { ...position, message: `"${title}" advises a change, but the step has no risk`, fix };
    }
  }
  for (const block of entry.blocks.filter(({ language }) => isShell(language))) {
    // An undo takes back its own step, whose risk the reader has already accepted.
    if (steps.some(({ undo }) => undo?.blocks.some(({ node }) => node === block.node))) continue;
    yield* checkBlock(
      block,
      steps.find(({ blocks }) => blocks.some(({ node }) => node === block.node)),
      text,
    );
  }
}

export const risk: Check = { rule: 'risk', notes: true, prepare: () => checkRisk };
