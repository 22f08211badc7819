import { LOCK_FILE } from '../catalog/load.ts';
import { descendants, positionOf } from '../catalog/sections.ts';
import type { Catalog, Entry } from '../catalog/types.ts';
import { didYouMean } from '../problems/nearest.ts';
import type { Position } from '../problems/problem.ts';
import type { Breach, Check } from './check.ts';

export interface Citation {
  address: string;
  anchor: string;
  locate: () => Position;
}

/** An entry's sources and, for a built-in one, the web links in its text: none of those may go dead unseen. */
export function citationsOf(entry: Entry): Citation[] {
  const inText = descendants(entry.root).flatMap((node) =>
    entry.origin === 'built-in' && 'url' in node && /^https?:/.test(node.url)
      ? [{ url: node.url, locate: (): Position => positionOf(node) }]
      : [],
  );
  const listed = entry.data.sources.map(({ url }, index) => ({
    url,
    locate: (): Position => entry.locate('sources', index, 'url'),
  }));
  return [...listed, ...inText].map(({ url, locate }) => {
    const [address = '', anchor = ''] = url.split('#');
    return { address, anchor, locate };
  });
}

function* checkSources(entry: Entry, { lock }: Catalog): Generator<Breach> {
  const warning = entry.origin === 'team';
  const online = warning ? 'faultbook check --online' : 'npm run check -- --online';
  if (!warning && entry.data.sources.length === 0) {
    yield { ...entry.locate('sources'), message: 'There is no source', fix: 'Cite the docs or code that you opened.' };
  }
  for (const { address, anchor, locate } of citationsOf(entry)) {
    const record = Object.hasOwn(lock, address) ? lock[address] : undefined;
    if (!record) {
      const fix = `Run "${online}" to open it, or add where you read it to ${LOCK_FILE}.`;
      yield { ...locate(), message: `${address} is not in the lock of opened sources`, fix, warning };
    } else if (anchor !== '' && !record.anchors.includes(anchor)) {
      const fix = didYouMean(anchor, record.anchors, `Remove the anchor, or run "${online}".`);
      yield { ...locate(), message: `#${anchor} was not seen in ${address}`, fix, warning };
    }
  }
}

export const sources: Check = { rule: 'sources', prepare: (catalog) => (entry) => checkSources(entry, catalog) };
