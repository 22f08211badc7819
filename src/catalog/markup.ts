import type { Blockquote, Nodes, RootContent } from 'mdast';
import type { MdxJsxFlowElement, MdxJsxTextElement } from 'satteri';

/** The HTML that Markdown has no form for. An entry may use these tags, with no attributes. */
export const TAGS = ['br', 'details', 'summary', 'kbd', 'sub', 'sup'] as const;
export type Tag = (typeof TAGS)[number];
export type TagElement = (MdxJsxFlowElement | MdxJsxTextElement) & { name: Tag };

export function isTag(node: Nodes, name?: Tag): node is TagElement {
  if (node.type !== 'mdxJsxFlowElement' && node.type !== 'mdxJsxTextElement') return false;
  return node.attributes.length === 0 && TAGS.some((tag) => tag === node.name && tag === (name ?? tag));
}

export const CALLOUTS = { note: 'Note', tip: 'Tip', important: 'Important', warning: 'Warning', caution: 'Caution' };
export type CalloutKind = keyof typeof CALLOUTS;
export const CALLOUT_MARKER = new RegExp(`^\\[!(${Object.keys(CALLOUTS).join('|')})\\]\\s*`, 'i');

/** A quote that opens with a marker such as `[!WARNING]`, as GitHub reads it: with a title in the marker's place. */
export function calloutOf({ children }: Blockquote): { kind: CalloutKind; children: RootContent[] } | undefined {
  const [first, ...rest] = children;
  const [opening, ...more] = first?.type === 'paragraph' ? first.children : [];
  const marker = opening?.type === 'text' ? CALLOUT_MARKER.exec(opening.value) : null;
  if (!marker) return undefined;
  const kind = marker[1]?.toLowerCase() as CalloutKind;
  const value = marker.input.slice(marker[0].length);
  const words =
    value === '' ? more.slice(Number(more[0]?.type === 'break')) : [{ type: 'text' as const, value }, ...more];
  return {
    kind,
    children: [
      { type: 'paragraph', children: [{ type: 'strong', children: [{ type: 'text', value: CALLOUTS[kind] }] }] },
      ...(words.length > 0 ? [{ type: 'paragraph' as const, children: words }] : []),
      ...rest,
    ],
  };
}

/** A node's children as a reader sees them: a callout has its title in place of its marker. */
export function shownChildrenOf(node: Nodes): RootContent[] {
  return (node.type === 'blockquote' && calloutOf(node)?.children) || ('children' in node ? node.children : []);
}
