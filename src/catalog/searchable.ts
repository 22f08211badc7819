import { escapeText } from 'entities';
import type { Nodes } from 'mdast';
import { isComponent, propertyOf } from './components.ts';
import { stepsOf } from './entry.ts';
import { shownChildrenOf } from './markup.ts';
import type { Entry, Step } from './types.ts';

/** These stand inside a sentence. Every other node ends a word. */
const INLINE = /^(text|inlineCode|emphasis|strong|delete|link|linkReference)$/;

const tagged = (tag: string, text: string | undefined): string => (text ? `<${tag}>${escapeText(text)}</${tag}>` : '');

function htmlOf(node: Nodes, steps: Step[]): string {
  const all = (nodes: Nodes[] = []): string => nodes.map((child) => htmlOf(child, steps)).join('');
  const step = steps.find((each) => each.node === node);
  if (step) {
    const outcomes = step.outcomes.map(({ shows, means }) => tagged('p', shows.text) + tagged('p', means.text));
    return [
      tagged('h3', step.title),
      tagged('p', step.when?.text),
      all(step.content),
      ...outcomes,
      all(step.undo?.content),
    ].join('');
  }
  const inner = 'value' in node ? escapeText(node.value) : all(shownChildrenOf(node));
  if (isComponent(node, 'Tab')) return tagged('p', propertyOf(node, 'label')) + inner;
  if (node.type === 'heading') return `<h3>${inner}</h3>`;
  return INLINE.test(node.type) ? inner : /^(mdxJsxText|break)/.test(node.type) ? ` ${inner} ` : `<div>${inner}</div>`;
}

/** The words of an entry and its note, for Pagefind. Titles are headings, which weigh more. */
export function searchableHtmlOf(entry: Entry): string {
  const { data, note, otherAlerts = [] } = entry;
  const lead = [
    data.summary,
    ...otherAlerts.flatMap(({ name, fires }) => [name, fires]),
    note?.data.owner,
    note?.data.escalation,
    note?.data.dashboard,
  ];
  const bodies = [note ?? [], entry].flat().map((body) => htmlOf(body.root, stepsOf(body)));
  return `<html><body>${tagged('h1', data.title)}${lead.map((text) => tagged('p', text)).join('')}${bodies.join('')}</body></html>`;
}
