export function append<Key, Value>(map: Map<Key, Value[]>, key: Key, value: Value): void {
  if (!map.get(key)?.push(value)) map.set(key, [value]);
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Key, Value>(values: Iterable<Value>, keyOf: (value: Value) => Key): Map<Key, Value[]> {
  const groups = new Map<Key, Value[]>();
  for (const value of values) append(groups, keyOf(value), value);
  return groups;
}

/** The one distinct value, leaving out the unknown ones. With several, it is in doubt which is meant. */
export function only<Value>(values: Iterable<Value | undefined>): Value | undefined {
  let found: Value | undefined;
  for (const value of values) {
    if (value === undefined || value === found) continue;
    if (found !== undefined) return undefined;
    found = value;
  }
  return found;
}
