import type { BlockContent, List, ListItem, Paragraph, PhrasingContent, RootContent } from 'mdast';
import { RISK_LABELS } from '../runbook/label.ts';
import { stepsOf } from './entry.ts';
import { readLink } from './links.ts';
import { fixesOf, markOf } from './tested.ts';
import type { Catalog, Entry, Outcome, Step } from './types.ts';

const text = (value: string): PhrasingContent => ({ type: 'text', value });
const strong = (value: string): PhrasingContent => ({ type: 'strong', children: [text(value)] });
const paragraph = (...children: PhrasingContent[]): Paragraph => ({ type: 'paragraph', children });
const item = (children: RootContent[]): ListItem => ({
  type: 'listItem',
  spread: true,
  children: children as BlockContent[],
});

function wayOn(go: string, entry: Entry, { byId }: Catalog): PhrasingContent[] {
  const link = readLink(go);
  const target = link.type === 'entry' ? byId.get(link.id ?? entry.id) : undefined;
  if (!target || link.type !== 'entry') return [];
  const step = stepsOf(target).find(({ anchor }) => anchor === link.anchor);
  const section = target.sections.find(({ anchor }) => anchor === link.anchor);
  const part = step ? `${step.title ?? 'Step'} (${step.anchor})` : (section?.title ?? link.anchor);
  const name = target === entry ? part : [target.data.title, part].filter(Boolean).join(': ');
  return [text(' Go to: '), { type: 'link', url: go, children: [text(name)] }];
}

function outcomeList(outcomes: Outcome[], entry: Entry, catalog: Catalog): List {
  const row = ({ shows, means, go }: Outcome): Paragraph =>
    paragraph(...shows.nodes, text(' \u2192 '), ...means.nodes, ...(go === undefined ? [] : wayOn(go, entry, catalog)));
  return { type: 'list', spread: false, children: outcomes.map((outcome) => item([row(outcome)])) };
}

function guidedItem(step: Step, entry: Entry, catalog: Catalog): ListItem {
  const { title = '', anchor, risk = 'reads', place, when, content, undo, outcomes } = step;
  const mark = markOf(step, entry)?.text;
  const label = strong([RISK_LABELS[risk], place].filter(Boolean).join(', '));
  return item([
    paragraph({ type: 'strong', children: [text(`${title} (${anchor})`)], data: { isTitle: true } }),
    paragraph(label, ...(mark ? [text(` \u00b7 ${mark}`)] : [])),
    ...(when ? [paragraph(strong('When:'), text(' '), ...when.nodes)] : []),
    ...content,
    ...(undo ? [paragraph(strong('Undo:')), ...undo.content] : []),
    ...(outcomes.length > 0 ? [paragraph(text('If it shows:')), outcomeList(outcomes, entry, catalog)] : []),
  ]);
}

/** A format 1 step stays as it was written, with the lab's mark after it. */
function withMarks(list: List, entry: Entry, steps: Map<unknown, Step>): List {
  const marked = (node: ListItem): ListItem => {
    const step = steps.get(node);
    const mark = step && markOf(step, entry)?.text;
    return mark ? item([...node.children, paragraph({ type: 'emphasis', children: [text(mark)] })]) : node;
  };
  return { ...list, children: list.children.map(marked) };
}

/** An entry's text with its steps as lists. Fixes have no numbers, since they are alternatives. */
export function withPlainSteps(entry: Entry, catalog: Catalog): RootContent[] {
  const steps = new Map<unknown, Step>(stepsOf(entry).map((step) => [step.node, step]));
  const fixes = fixesOf(entry);
  const nodes: RootContent[] = [];
  let list: List | undefined;
  for (const node of entry.root.children) {
    const step = steps.get(node);
    if (!step) {
      nodes.push(node.type === 'list' && entry.recording ? withMarks(node, entry, steps) : node);
      list = undefined;
      continue;
    }
    if (step === fixes[0] && fixes.length > 1)
      nodes.push(paragraph(text('Choose the fix that fits. They are alternatives.')));
    if (!list) {
      list = { type: 'list', spread: true, ordered: step.section === 'diagnose', start: step.ordinal, children: [] };
      nodes.push(list);
    }
    list.children.push({ ...guidedItem(step, entry, catalog), data: { anchor: step.anchor } });
  }
  return nodes;
}

declare module 'mdast' {
  interface ListItemData {
    /** The step that the item holds. */
    anchor?: string;
  }
  interface StrongData {
    /** A title such as "In doubt, ask the kernel" is not the label of a place. */
    isTitle?: boolean;
  }
}
