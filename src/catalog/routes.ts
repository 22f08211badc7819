import { ANY_CAUSE, type OutputTest, type Route } from '../outcomes/types.ts';
import { urlOf } from './entry.ts';
import { readLink } from './links.ts';
import { ownNames } from './names.ts';
import { descendants } from './nodes.ts';
import type { Catalog, Entry, Step } from './types.ts';

/** Where an outcome's `go` leads, from the root of the site. Null when that page is not published. */
export function addressOfGo(go: string | undefined, entry: Entry, { byId }: Catalog): string | null {
  const link = go === undefined ? undefined : readLink(go);
  if (link?.type !== 'entry') return null;
  const target = link.id === undefined ? entry : byId.get(link.id);
  return target ? urlOf(target) + (link.anchor && `#${link.anchor}`) : null;
}

/** A symptom's table may send the reader on to a narrower symptom, which `any-cause` then follows too. */
function listedCauses(entry: Entry): string[] {
  const nodes = entry.sections.find(({ key }) => key === 'causes')?.nodes.flatMap((node) => descendants(node)) ?? [];
  return nodes.flatMap((node) => {
    const link = node.type === 'link' ? readLink(node.url) : undefined;
    return link?.type === 'entry' && link.id !== undefined && link.id !== entry.id ? [link.id] : [];
  });
}

/** A step's outcomes as plain JSON, in their order, for `readOutcome`. */
export function routesOf(step: Step, entry: Entry, catalog: Catalog): Route[] {
  const widened = (test: OutputTest): OutputTest =>
    test.page === ANY_CAUSE ? { ...test, page: [...new Set([ANY_CAUSE, ...listedCauses(entry)])] } : test;
  const own = ownNames(entry);
  return step.outcomes.map(({ means, go, match }) => ({
    means: means.text,
    go: addressOfGo(go, entry, catalog),
    ...(match && { match: widened(match) }),
    ...(match && Object.keys(own).length > 0 && { own }),
  }));
}
