import { escapeText } from 'entities';
import { toString } from 'mdast-util-to-string';
import { stepsOf } from './entry.ts';
import { descendants } from './nodes.ts';
import type { Body, Entry } from './types.ts';

const tagged = (tag: string, texts: (string | undefined)[]): string[] =>
  texts.flatMap((text) => (text ? `<${tag}>${escapeText(text)}</${tag}>` : []));

function partsOf(body: Body): string[] {
  const nodes = descendants(body.root);
  const steps = stepsOf(body);
  const textsOf = (types: RegExp): string[] => nodes.flatMap((node) => (types.test(node.type) ? toString(node) : []));
  const outcomes = steps.flatMap((step) => step.outcomes).flatMap(({ shows, means }) => [shows.text, means.text]);
  return [
    ...tagged('p', [...textsOf(/^(paragraph|tableCell)$/), ...steps.map(({ when }) => when?.text), ...outcomes]),
    ...tagged('h3', [...textsOf(/^heading$/), ...steps.map(({ title }) => title)]),
    ...tagged(
      'pre',
      body.blocks.map(({ text }) => text),
    ),
  ];
}

/** The words that an entry's author and its note's wrote, with titles as headings so that they weigh more. */
export function searchableHtmlOf(entry: Entry): string {
  const { data, note, otherAlerts = [] } = entry;
  const lead = [data.summary, ...otherAlerts.map(({ name, fires }) => `${name} ${fires ?? ''}`)];
  const facts = [note?.data.owner, note?.data.escalation, note?.data.dashboard];
  const parts = [
    ...tagged('h1', [data.title]),
    ...tagged('p', [...lead, ...facts]),
    ...(note ? partsOf(note) : []),
    ...partsOf(entry),
  ];
  return `<html><body>${parts.join('')}</body></html>`;
}
