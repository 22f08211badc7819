import type { Data, RootContent, Text } from 'mdast';
import type { RENDERED } from './allow-list.ts';

declare module 'mdast' {
  /** What Sätteri reads when it makes an element of a node. */
  interface Data {
    hName?: string;
    hProperties?: Record<string, string>;
  }
}

export const text = (value: string): Text => ({ type: 'text', value });

/** A Markdown node under another tag's name, so that nothing of the author's reaches MDX as an element. */
export function element(hName: string, children: RootContent[], hProperties?: Data['hProperties']): RootContent {
  const type = /^(div|details)$/.test(hName) ? 'blockquote' : 'emphasis';
  return { type, children, data: { hName, hProperties } } as RootContent;
}

export function component(
  name: keyof typeof RENDERED,
  properties: Record<string, string> = {},
  children: RootContent[] = [],
): RootContent {
  const attributes = Object.entries(properties).map(([name, value]) => ({ type: 'mdxJsxAttribute', name, value }));
  return { type: 'mdxJsxFlowElement', name, attributes, children } as RootContent;
}

/** What the author wrote, as plain text: markup, an expression, an import or a component that does not exist. */
export function asText(node: RootContent, children: RootContent[]): RootContent[] {
  if ('value' in node) return [text(node.type.endsWith('Expression') ? `{${node.value}}` : node.value)];
  if (node.type !== 'mdxJsxFlowElement' && node.type !== 'mdxJsxTextElement') return children;
  const attributes = node.attributes.map((attribute) => {
    if (attribute.type !== 'mdxJsxAttribute') return ` {${attribute.value}}`;
    const { name, value } = attribute;
    if (value === null || value === undefined) return ` ${name}`;
    return typeof value === 'string' ? ` ${name}="${value}"` : ` ${name}={${value.value}}`;
  });
  const opening = text(`<${node.name ?? ''}${attributes.join('')}>`);
  return children.length === 0 ? [opening] : [opening, ...children, text(`</${node.name ?? ''}>`)];
}
