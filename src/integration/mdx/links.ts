import type { PhrasingContent, RootContent } from 'mdast';
import { ENTRY_ROOT, urlOf } from '../../catalog/entry.ts';
import { anchorsOf, publishedAsset, readLink, type Link } from '../../catalog/links.ts';
import { subjectOf } from '../../catalog/names.ts';
import { goneAnchorsOf } from '../../catalog/released.ts';
import type { Body, Catalog, Entry } from '../../catalog/types.ts';
import { addressOfAsset, type Assets } from '../assets.ts';
import { component, text } from './nodes.ts';

/** Keeps a note's anchors apart from its page's. No heading's anchor holds a colon. */
export const NOTE_PREFIX = 'note:';

/** The text being compiled, which is an entry's own or its note, and what its links can lead to. */
export interface Scope {
  body: Body;
  entry: Entry;
  catalog: Catalog;
  assets: Assets;
  /** An imported page is published with its faults, so what would have run is shown instead of refused. */
  showsCodeAsText: boolean;
}

function entryLink({ id, anchor }: Link & { type: 'entry' }, target: Entry, { body, entry, catalog }: Scope): string {
  if (id === undefined && body !== entry && [...body.headingAnchors.values()].includes(anchor)) {
    return `#${NOTE_PREFIX}${anchor}`;
  }
  const isThere =
    anchor !== '' && (anchorsOf(target, catalog).has(anchor) || goneAnchorsOf(target, catalog).includes(anchor));
  return (id === undefined ? '' : ENTRY_ROOT + urlOf(target)) + (isThere ? `#${anchor}` : '');
}

/** A link, or its text and address as plain text when it is unsafe or leads nowhere. */
export function linkTo(url: string, children: RootContent[], scope: Scope): RootContent[] {
  const { entry, catalog, assets } = scope;
  const to = (href: string | undefined, hProperties?: Record<string, string>): RootContent[] =>
    href
      ? [{ type: 'link', url: href, children: children as PhrasingContent[], data: { hProperties } }]
      : [...children, text(url && ` (${url})`)];
  const link = readLink(url);
  if (link.type === 'asset' && assets.has(link.path)) return to(ENTRY_ROOT + addressOfAsset(link.path));
  if (link.type !== 'entry') return to(link.type === 'web' ? link.url : undefined);
  if (link.id === undefined) return to(entryLink(link, entry, scope));
  const target = catalog.byId.get(link.id);
  if (!target) return catalog.switchedOff.has(link.id) ? children : to(undefined);
  return to(entryLink(link, target, scope), { dataRunbook: subjectOf(target) === subjectOf(entry) ? '' : 'other' });
}

/** A team's own picture. Any other becomes a link, since a page asks no other host for anything. */
export function pictureOf(url: string, alt: string, scope: Scope): RootContent[] {
  const link = readLink(url);
  const path = link.type === 'asset' ? link.path : '';
  const [bytes, { type }] = [scope.assets.get(path), publishedAsset(path)];
  if (!bytes || type === 'file') return linkTo(url, [text(alt ? `Image: ${alt}` : 'Image')], scope);
  // Inside an `img` an SVG's scripts never run, and as data it has no address of its own to be opened at.
  const src =
    type === 'svg' ? `data:image/svg+xml;base64,${bytes.toString('base64')}` : ENTRY_ROOT + addressOfAsset(path);
  return [component('Picture', { src, alt })];
}
