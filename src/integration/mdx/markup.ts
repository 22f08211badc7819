import type { Nodes, RootContent } from 'mdast';
import { calloutOf, isTag } from '../../catalog/markup.ts';
import { element, text } from './nodes.ts';

type Convert = (nodes: RootContent[]) => RootContent[];

/** A tag that stands on its own lines has a paragraph inside, and a summary on one line has one around it. */
const unwrapped = (nodes: Nodes[]): RootContent[] =>
  nodes.flatMap((node) => (node.type === 'paragraph' ? node.children : [node as RootContent]));

function detailsOf(children: RootContent[], convert: Convert): RootContent {
  const summary = unwrapped(children.slice(0, 1)).find((node) => isTag(node, 'summary'));
  const rest = children.flatMap((node): RootContent[] => {
    if (node === summary) return [];
    if (node.type !== 'paragraph') return [node];
    const others = node.children.filter((child) => child !== summary);
    return others.length > 0 ? [{ ...node, children: others }] : [];
  });
  const words = summary ? unwrapped(summary.children) : [text('Details')];
  return element('details', [element('summary', convert(words)), ...convert(rest)], { class: 'more' });
}

/** What a callout or one of the allowed tags becomes. Nothing for any other node. */
export function markupOf(node: RootContent, convert: Convert): RootContent | undefined {
  const callout = node.type === 'blockquote' ? calloutOf(node) : undefined;
  if (callout) return element('div', convert(callout.children), { class: `notice ${callout.kind}` });
  if (!isTag(node)) return undefined;
  if (node.name === 'br') return { type: 'break' };
  if (node.name === 'details') return detailsOf(node.children as RootContent[], convert);
  return element(node.name === 'summary' ? 'strong' : node.name, convert(unwrapped(node.children)));
}
