import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { alertSchema, errorSchema, guideSchema } from '../../schemas/entry.ts';
import { lockSchema, type SourceLock } from '../../schemas/lock.ts';
import { settingsSchema } from '../../schemas/team.ts';
import { PACKAGE_ROOT } from '../files/package.ts';
import { FILE_START, type Problem } from '../problems/problem.ts';
import { readFolder, readJson, type Parsed } from './folder.ts';
import { attachOtherAlerts } from './other-alerts.ts';
import { readPacks, switchOffPacks } from './packs.ts';
import { attachQueryTests } from './query-tests.ts';
import { attachRecordings } from './recordings.ts';
import { isNewer, readReleased } from './released.ts';
import { addTeamEntries, attachNotes, readSettings } from './team.ts';
import type { Catalog, Entry } from './types.ts';

export const LOCK_FILE = 'sources.lock.json';

export interface CatalogOptions {
  /** The built-in content. */
  contentDir?: string;
  /** A team's folder, whose entries and notes are added. */
  teamDir?: string;
  /** Filled by one reading, and spares the next the files that are unchanged. */
  parsed?: Parsed;
}

function readEntries(folder: string, origin: Entry['origin'], { problems, unreadable, parsed }: Catalog): Entry[] {
  const errors = readFolder(join(folder, 'errors'), errorSchema, problems, parsed);
  const alerts = readFolder(join(folder, 'alerts'), alertSchema, problems, parsed);
  const guideProblems: Problem[] = [];
  // Before guides were a kind, a team may have kept Markdown of its own in a folder of that name.
  const guides = readFolder(join(folder, 'guides'), guideSchema, guideProblems, parsed);
  problems.push(
    ...guideProblems.map((problem) => (/\.md$/i.test(problem.file) ? { ...problem, warning: true } : problem)),
  );
  for (const { id, document } of [...errors, ...alerts, ...guides]) if (!document) unreadable.add(id);
  return [
    ...errors.flatMap(({ id, document }) => (document ? [{ ...document, id, origin, kind: 'error' as const }] : [])),
    ...alerts.flatMap(({ id, document }) => (document ? [{ ...document, id, origin, kind: 'alert' as const }] : [])),
    ...guides.flatMap(({ id, document }) => (document ? [{ ...document, id, origin, kind: 'guide' as const }] : [])),
  ];
}

function withoutRepeats(all: Entry[], problems: Problem[]): Entry[] {
  const first = new Map<string, Entry>();
  for (const entry of all) {
    const taken = first.get(entry.id);
    if (!taken) first.set(entry.id, entry);
    else {
      const message = `The id "${entry.id}" is also that of ${taken.file}`;
      problems.push({
        file: entry.file,
        ...FILE_START,
        rule: 'repeated-id',
        message,
        fix: 'Rename one of the files.',
      });
    }
  }
  return [...first.values()];
}

export function readLock(folder: string, problems: Problem[]): SourceLock {
  const path = join(folder, LOCK_FILE);
  return (existsSync(path) && readJson(path, lockSchema, 'Restore the file from git.', problems)) || {};
}

/** Two folders may have opened the same source, and seen different anchors in it. */
function readLocks(folders: string[], problems: Problem[]): SourceLock {
  const lock: SourceLock = {};
  for (const [address, record] of folders.flatMap((folder) => Object.entries(readLock(folder, problems)))) {
    lock[address] = { ...record, anchors: [...new Set([...(lock[address]?.anchors ?? []), ...record.anchors])] };
  }
  return lock;
}

function addFormerIds(catalog: Catalog): void {
  const { entries, byId, problems } = catalog;
  const hiddenBy = new Map<Entry, Entry>();
  for (const entry of entries) {
    entry.data.formerIds.forEach((id, index) => {
      const taken = byId.get(id);
      if (!taken) return void byId.set(id, entry);
      const where = { file: entry.file, ...entry.locate('formerIds', index), rule: 'repeated-id' };
      const fix = 'Remove it from formerIds.';
      if (entry.origin === 'team' && isNewer(taken, catalog)) {
        problems.push({ ...where, message: `The former id "${id}" hides a newer built-in page`, fix, warning: true });
        byId.set(id, entry);
        hiddenBy.set(taken, entry);
      } else problems.push({ ...where, message: `The former id "${id}" is in use by ${taken.file}`, fix });
    });
  }
  catalog.entries = entries.filter((entry) => !hiddenBy.has(entry));
  for (const [id, entry] of byId) byId.set(id, hiddenBy.get(entry) ?? entry);
}

function addBuiltIn(catalog: Catalog): void {
  const core = readEntries(catalog.contentDir, 'built-in', catalog);
  const packed = catalog.packs.flatMap(({ id, folder }) =>
    readEntries(folder, 'built-in', catalog).map((entry) => ({ ...entry, pack: id })),
  );
  for (const entry of withoutRepeats([...core, ...packed], catalog.problems)) catalog.byId.set(entry.id, entry);
  attachRecordings(catalog);
  attachQueryTests(catalog);
  if (catalog.teamDir !== undefined) switchOffPacks(catalog, catalog.teamDir);
}

/** Reads the content. This is the one parser behind the site, the checks and the terminal. */
export function loadCatalog({
  contentDir = join(PACKAGE_ROOT, 'content'),
  teamDir,
  parsed,
}: CatalogOptions = {}): Catalog {
  const problems: Problem[] = [];
  const packs = readPacks(contentDir, problems);
  const team = teamDir === undefined ? undefined : readSettings(teamDir, problems);
  const catalog: Catalog = {
    entries: [],
    byId: new Map(),
    unreadable: new Set(),
    packs,
    switchedOff: new Map(),
    released: readReleased(contentDir, problems),
    lock: readLocks(
      [contentDir, ...packs.map(({ folder }) => folder), ...(teamDir === undefined ? [] : [teamDir])],
      problems,
    ),
    settings: team?.settings ?? settingsSchema.parse({}),
    contentDir,
    teamDir,
    parsed,
    problems,
  };
  if (catalog.settings.builtIn) addBuiltIn(catalog);
  else catalog.packs = [];
  if (teamDir !== undefined) addTeamEntries(catalog, withoutRepeats(readEntries(teamDir, 'team', catalog), problems));
  catalog.entries = [...catalog.byId.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
  addFormerIds(catalog);
  attachOtherAlerts(catalog, team?.locate);
  if (teamDir !== undefined) attachNotes(catalog, teamDir);
  return catalog;
}
