import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { jsonDocumentsIn } from '../../src/diagnose/read/json.ts';
import { partAt } from '../../src/diagnose/read/part.ts';

const awkward = fc.string({ unit: fc.constantFrom('{', '}', '[', ']', '"', '\\', ',', ':', '\n', 'a') });
const clutter = fc.jsonValue({ maxDepth: 4, stringUnit: fc.constantFrom('{', ']', '"', '\\', ',', 'a') });

test('a value deep in a list is quoted from its own line, whatever stands before it', async () => {
  await fc.assert(
    fc.property(fc.array(fc.tuple(awkward, clutter), { minLength: 1, maxLength: 4 }), (rows) => {
      const items = rows.map(([note, spec], nth) => ({ spec, status: { note, spec, reason: `Wanted${nth}` } }));
      const text = JSON.stringify({ kind: 'List', items }, null, 4);
      const [found] = jsonDocumentsIn(`${text}\n$ kubectl get pods`);
      expect(found.to).toBe(text.length);
      const lines = partAt(found.root, 'items').children.map((item) => partAt(item, 'status', 'reason').quote().line);
      const wanted = rows.map((_, nth) => text.split('\n').findIndex((line) => line.includes(`Wanted${nth}`)) + 1);
      expect(lines).toEqual(wanted);
    }),
    { seed: 7, numRuns: 200 },
  );
});
