import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { Problem } from '../problems/problem.ts';
import { readJson } from './folder.ts';
import type { Catalog, Entry, Step } from './types.ts';

/** The pages of release 0.1.0, and for each of their step anchors the step's `fingerprintOf`. */
const releasedSchema = z.record(z.string(), z.record(z.string(), z.string()));

export type Released = Map<string, Record<string, string>>;

export function readReleased(contentDir: string, problems: Problem[]): Released | undefined {
  const path = join(contentDir, 'released.json');
  const pages = existsSync(path) && readJson(path, releasedSchema, 'Restore the file from git.', problems);
  return pages ? new Map(Object.entries(pages)) : undefined;
}

/** The placeholders that each page had in 0.1.0, by id. Each was a flag of `show`, and scripts may still pass it. */
export function readReleasedFlags({ contentDir, problems }: Catalog): Map<string, string[]> {
  const path = join(contentDir, 'released-flags.json');
  const schema = z.record(z.string(), z.array(z.string()));
  return new Map(
    Object.entries((existsSync(path) && readJson(path, schema, 'Restore the file from git.', problems)) || {}),
  );
}

/** Whether a built-in page came after teams could first choose ids, so that a team may have had its id first. */
export function isNewer({ id, origin }: Entry, { released }: Catalog): boolean {
  return origin === 'built-in' && released !== undefined && !released.has(id);
}

/** Tells a step by its code, however that is wrapped and whichever way it names the workload. Empty with no code. */
export function fingerprintOf({ blocks }: Step): string {
  const code = blocks.map(({ text }) => text).join('');
  const plain = code.replace(/deployment[/ ]<deployment>/g, '<workload>').replace(/[\s\\]+/g, '');
  return plain && createHash('sha256').update(plain).digest('hex').slice(0, 6);
}

/** Released anchors whose steps are gone. Old links to them must open their section. */
export function goneAnchorsOf(entry: Entry, { released }: Catalog): string[] {
  const present = entry.sections.flatMap(({ steps }) => steps.map(({ anchor }) => anchor));
  const anchors = entry.origin === 'built-in' ? Object.keys(released?.get(entry.id) ?? {}) : [];
  return anchors.filter((anchor) => !present.includes(anchor));
}
