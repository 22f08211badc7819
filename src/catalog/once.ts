import type { Entry } from './types.ts';

/** Does `work` once for each entry. Each reading of the content makes new entries, so no result outlives an edit. */
export function oncePerEntry<Rest extends unknown[], Result>(
  work: (entry: Entry, ...rest: Rest) => Result,
): typeof work {
  const done = new WeakMap<Entry, Result>();
  return (entry, ...rest) => {
    if (!done.has(entry)) done.set(entry, work(entry, ...rest));
    return done.get(entry) as Result;
  };
}
