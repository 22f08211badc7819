import type { BlockContent, Heading, List, Paragraph, PhrasingContent, RootContent, Text } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { defaultHandlers, toMarkdown, type Handle } from 'mdast-util-to-markdown';
import { isComponent, propertyOf } from './components.ts';
import { publishedAsset, readLink, relatedTo } from './links.ts';
import { isTag, shownChildrenOf } from './markup.ts';
import { oncePerEntry } from './once.ts';
import { withPlainSteps } from './plain-steps.ts';
import { hasTestedQueries } from './query-tests.ts';
import { standingOf } from './tested.ts';
import type { Catalog, Entry, Note } from './types.ts';

const text = (value: string): PhrasingContent => ({ type: 'text', value });
const paragraph = (...children: PhrasingContent[]): Paragraph => ({ type: 'paragraph', children });
const heading = (depth: Heading['depth'], value: string): Heading => ({
  type: 'heading',
  depth,
  children: [text(value)],
});
const labelled = (label: string, value: string): Paragraph =>
  paragraph({ type: 'strong', children: [text(`${label}:`)] }, text(value && ` ${value}`));

function linkList(title: string, links: { title: string; url: string }[]): RootContent[] {
  const items = links.map(({ title, url }) => paragraph({ type: 'link', url, children: [text(title)] }));
  const list: List = {
    type: 'list',
    spread: false,
    children: items.map((item) => ({ type: 'listItem', children: [item] })),
  };
  return links.length === 0 ? [] : [heading(2, title), list];
}

/** Where an entry's Markdown is published, from the root of the site. */
export function markdownUrlOf({ kind, id }: Entry): string {
  return `${kind}s/${id}.md`;
}

function addressOf(url: string, catalog: Catalog): string | undefined {
  const link = readLink(url);
  if (link.type === 'web') return link.url;
  if (link.type === 'asset') return `../${publishedAsset(link.path).file}`;
  if (link.type === 'refused') return undefined;
  const anchor = link.anchor && `#${link.anchor}`;
  const target = link.id === undefined ? undefined : catalog.byId.get(link.id);
  return link.id === undefined ? anchor : target && `../${markdownUrlOf(target)}${anchor}`;
}

/** The same text with no components, no code that could run, and links between the published Markdown files. */
function plain(node: RootContent, catalog: Catalog): RootContent[] {
  const children = shownChildrenOf(node).flatMap((child) => plain(child, catalog));
  if (isTag(node, 'br')) return [{ type: 'break' }];
  if (isComponent(node, 'Tab')) return [labelled(propertyOf(node, 'label'), ''), ...children];
  if (node.type === 'mdxJsxFlowElement' || node.type === 'mdxJsxTextElement') return children;
  if (node.type === 'mdxTextExpression') return [text(`{${node.value}}`)];
  if (node.type === 'mdxFlowExpression' || node.type === 'mdxjsEsm') return [{ type: 'code', value: node.value }];
  if (node.type === 'link' || node.type === 'image' || node.type === 'definition') {
    const url = addressOf(node.url, catalog);
    if (url === undefined) return children;
    return [{ ...node, url, ...('children' in node && { children }) } as RootContent];
  }
  return ['children' in node ? ({ ...node, children } as RootContent) : node];
}

function noteOf({ data, root }: Note): RootContent {
  const facts = Object.entries({ Owner: data.owner, Escalation: data.escalation, Dashboard: data.dashboard });
  const children = [...facts.flatMap(([label, value]) => (value ? [labelled(label, value)] : [])), ...root.children];
  return { type: 'blockquote', children: children as BlockContent[] };
}

/** What stands behind a page, in one sentence. */
function standingLine(entry: Entry): string {
  if (entry.recording || hasTestedQueries(entry)) return `${standingOf(entry)}.`;
  if (entry.origin === 'team') return 'Written by your team.';
  return 'Checked against sources only; not reproduced on a cluster.';
}

/** A whole page as plain Markdown nodes. */
export function plainPage(entry: Entry, catalog: Catalog): RootContent[] {
  const { data, note, recording } = entry;
  const seen = (recording?.seen ?? []).map(({ command, output }): RootContent => {
    return { type: 'code', lang: 'text', value: command ? `$ ${command}\n${output}` : output };
  });
  const related = relatedTo(entry, catalog).map((other) => ({
    title: other.data.title,
    url: `../${markdownUrlOf(other)}`,
  }));
  return [
    heading(1, data.title),
    paragraph(text(data.summary)),
    ...(data.appliesTo ? [labelled('Applies to', data.appliesTo)] : []),
    paragraph(text(standingLine(entry))),
    ...(entry.otherAlerts ?? []).map(({ name, fires }) =>
      labelled('Also for', `${name}${fires ? `, which fires ${fires}` : ''}.`),
    ),
    ...[...(note ? [noteOf(note)] : []), ...withPlainSteps(entry, catalog)].flatMap((node) => plain(node, catalog)),
    ...(seen.length > 0 ? [heading(2, 'What you will see'), ...seen] : []),
    ...linkList('Related', related),
    ...linkList('Sources', data.sources),
  ];
}

/** The library tries every one of its escaping rules on each text. Most are about a character that is not there. */
const escapedText: Handle = (node: Text, parent, state, info) => {
  const { unsafe } = state;
  state.unsafe = unsafe.filter(({ character }) => node.value.includes(character));
  const written = defaultHandlers.text(node, parent, state, info);
  state.unsafe = unsafe;
  return written;
};

/** Without `peek`, each text is also escaped whole only to see its first character. */
const textHandler = Object.assign(escapedText, { peek: ({ value }: Text): string => value });

/** Made once, since the library keeps each rule's compiled pattern on the rule. */
const GFM = gfmToMarkdown({ tablePipeAlign: false });

export function markdownOf(entry: Entry, catalog: Catalog): string {
  const options = { bullet: '-' as const, handlers: { text: textHandler }, extensions: [GFM] };
  return toMarkdown({ type: 'root', children: plainPage(entry, catalog) }, options);
}

/** A build needs it twice. As bytes it stays out of the heap, which grows to a multiple of what it keeps. */
export const markdownBytesOf = oncePerEntry((entry, catalog: Catalog) => Buffer.from(markdownOf(entry, catalog)));
