import { getCollection, getEntry, type CollectionEntry } from 'astro:content';
import type { Edition } from '../integration/edition.ts';

export type Runbook = CollectionEntry<'errors' | 'alerts' | 'guides'> & { pack?: Edition['packs'][number] };

export async function allRunbooks(): Promise<Runbook[]> {
  const { packs, hasGuides } = await currentEdition();
  // Astro warns of an empty collection, and most sites have no guides.
  const guides = hasGuides ? await getCollection('guides') : [];
  const entries = [...(await getCollection('errors')), ...(await getCollection('alerts')), ...guides];
  return entries.map((entry) => ({ ...entry, pack: packs.find(({ pages }) => pages.includes(entry.id)) }));
}

/** From the root of the site. */
export function addressOf({ collection, id }: Runbook): string {
  return `${collection}/${id}/`;
}

export async function currentEdition(): Promise<Edition> {
  const edition = await getEntry('edition', 'current');
  if (!edition) throw new Error('The content collections have not been loaded.');
  return edition.data;
}

/** Each address that only forwards, with the page that it opens. */
export async function movedPages(): Promise<[address: string, Runbook][]> {
  const byId = new Map((await allRunbooks()).map((entry) => [entry.id, entry]));
  return (await currentEdition()).moved.map(([address, id]) => [address, byId.get(id)!]);
}
