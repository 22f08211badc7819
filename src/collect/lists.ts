import { groupBy } from '../maps/group-by.ts';
import { itemsIn, type Item } from './items.ts';
import type { Ask, Reply } from './kubectl.ts';
import { isCompared, type Resource } from './resources.ts';

/** One `kubectl get`, with its items or the reason that it has none. */
export interface Listing {
  resources: Resource[];
  /** What follows the kinds in the call: a name, a namespace, a selector. */
  words: string[];
  items: Item[];
  failure?: Reply;
}

export type Get = (resources: Resource[], words: string[]) => Promise<Listing[]>;

export const callOf = ({ resources, words }: Pick<Listing, 'resources' | 'words'>): ['get', ...string[]] => [
  'get',
  resources.map(({ name }) => name).join(),
  ...words,
  '--output=json',
];

/** Starting kubectl costs more than a short list does, so only the long ones get a call of their own. */
export function inCalls(resources: Resource[]): Resource[][] {
  const callFor = (resource: Resource): string =>
    ['Pod', 'Event'].includes(resource.kind) ? resource.kind : `${resource.namespaced} ${isCompared(resource)}`;
  return [...groupBy(resources, callFor).values()];
}

/** A call that failed may have printed part of a list, and a part must never pass for the whole. */
export function getWith(kubectl: Ask): Get {
  const get: Get = async (resources, words) => {
    const reply = await kubectl(callOf({ resources, words }));
    const items = reply.error === undefined ? itemsIn(reply.stdout) : undefined;
    if (items) return [{ resources, words, items }];
    if (resources.length > 1 && !reply.timedOut)
      return (await Promise.all(resources.map((resource) => get([resource], words)))).flat();
    const error = reply.error ?? 'kubectl printed something other than JSON objects.';
    return [{ resources, words, items: [], failure: { ...reply, stdout: '', error } }];
  };
  return get;
}
