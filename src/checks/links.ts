import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { stepsOf } from '../catalog/entry.ts';
import { anchorsOf, readLink } from '../catalog/links.ts';
import { goneAnchorsOf } from '../catalog/released.ts';
import { descendants, positionOf } from '../catalog/sections.ts';
import type { Catalog, Entry } from '../catalog/types.ts';
import { didYouMean } from '../problems/nearest.ts';
import type { Breach, Check } from './check.ts';

type Fault = Pick<Breach, 'message' | 'fix'> | undefined;

export function missingEntry(id: string, { byId, unreadable, switchedOff }: Catalog): Fault {
  if (byId.has(id) || unreadable.has(id) || switchedOff.has(id)) return undefined;
  return { message: `There is no entry "${id}"`, fix: didYouMean(id, byId.keys(), 'Remove it, or write that entry.') };
}

function faultOf(url: string, from: Entry, catalog: Catalog): Fault {
  const link = readLink(url);
  if (link.type === 'web') return undefined;
  if (link.type === 'refused') {
    const fix = 'Link to an http or https address, to ./<id>.mdx, or to a file under ../assets/.';
    return { message: `The link "${url}" is refused`, fix };
  }
  if (link.type === 'asset') {
    if (catalog.teamDir !== undefined && existsSync(join(catalog.teamDir, link.path))) return undefined;
    return { message: `There is no file ${link.path}`, fix: 'Add the file to the team folder, or fix the path.' };
  }
  // A note may link to its own headings as well as to its page's.
  if (link.id === undefined && [...from.headingAnchors.values()].includes(link.anchor)) return undefined;
  const target = catalog.byId.get(link.id ?? from.id);
  if (!target) return missingEntry(link.id ?? '', catalog);
  // A team's replacement need not keep the anchors that built-in pages link to.
  if (link.anchor === '' || (from.origin === 'built-in' && target.origin === 'team')) return undefined;
  const anchors = anchorsOf(target, catalog);
  if (anchors.has(link.anchor)) return undefined;
  // A team's link to a released step goes on working: it opens that step's section.
  if (from.origin === 'team' && goneAnchorsOf(target, catalog).includes(link.anchor)) return undefined;
  const fix = didYouMean(link.anchor, anchors, `It has: ${[...anchors].join(', ')}.`);
  return { message: `"${target.id}" has no anchor #${link.anchor}`, fix };
}

function* checkLinks(entry: Entry, catalog: Catalog): Generator<Breach> {
  for (const node of descendants(entry.root)) {
    const fault = 'url' in node ? faultOf(node.url, entry, catalog) : undefined;
    if (fault) yield { ...positionOf(node), ...fault };
  }
  for (const { go, locate } of stepsOf(entry).flatMap(({ outcomes }) => outcomes)) {
    if (go === undefined) continue;
    const elsewhere = { message: `An outcome cannot go to "${go}"`, fix: "Write '#anchor' or ./<id>.mdx." };
    const fault = readLink(go).type === 'entry' && go !== '#' ? faultOf(go, entry, catalog) : elsewhere;
    if (fault) yield { ...locate('go'), ...fault };
  }
}

export const links: Check = { rule: 'links', notes: true, prepare: (catalog) => (entry) => checkLinks(entry, catalog) };

export const related: Check = {
  rule: 'related',
  prepare: (catalog) => (entry) =>
    Object.entries({
      related: entry.data.related,
      explains: entry.kind === 'error' ? entry.data.explains : [],
    }).flatMap(([key, ids]) =>
      ids.flatMap((id, index) => {
        const itself = { message: `"${id}" is this entry`, fix: 'Remove it.' };
        const fault = id === entry.id ? itself : missingEntry(id, catalog);
        return fault ? [{ ...entry.locate(key, index), ...fault }] : [];
      }),
    ),
};
