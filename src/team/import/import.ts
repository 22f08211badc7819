import { existsSync, realpathSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { loadCatalog } from '../../catalog/load.ts';
import { runChecks } from '../../checks/run.ts';
import { shownPath } from '../../files/read.ts';
import { SETTINGS_FILE } from '../../files/team-folder.ts';
import { byPlace, isBlocking, type Problem } from '../../problems/problem.ts';
import { createFiles, finishKilledRuns, isTaken, type NewFiles } from '../create.ts';
import { scaffolding } from '../init.ts';
import { assetCopier } from './assets.ts';
import { alertsOfRules } from './evidence.ts';
import { relinker } from './links.ts';
import { readOriginals, remark } from './originals.ts';
import { comparable, readPage } from './page.ts';
import { placePages, type Place } from './places.ts';
import { entryText } from './write.ts';

const WIKI_FURNITURE = /(^|\/)_(sidebar|footer|header|navbar)\.\w+$/i;

export interface ImportOptions {
  from: string;
  into: string;
  /** A page that has a built-in alert's name becomes a note on it, not its replacement. */
  asNotes?: boolean;
  /** Rule files, or folders of them. A page that one of their alerts names is that alert's. */
  rules?: string[];
}

export interface ImportedPage extends Pick<Place, 'id' | 'outcome'> {
  original: string;
  file: string;
  /** What the checks still ask of it. */
  needs: Problem[];
}

export interface ImportReport {
  /** Empty when a problem stopped the import, which then wrote nothing. */
  pages: ImportedPage[];
  /** The number of pictures and files copied. */
  assets: number;
  /** About the originals. */
  problems: Problem[];
}

/** Turns a folder of Markdown into entries. The originals are only read, and no file is written over. */
export function importMarkdown({ from, into, asNotes = false, rules = [] }: ImportOptions): ImportReport {
  const teamDir = existsSync(into) ? realpathSync(into) : resolve(into);
  const problems: Problem[] = [];
  const [root, originals] = readOriginals(from, teamDir, problems);
  finishKilledRuns(teamDir);
  const catalog = loadCatalog({ teamDir });
  // The settings say whether there are built-in pages to clash with.
  problems.push(...catalog.problems.filter(({ rule }) => rule === 'settings'));

  const builtIn = catalog.entries.filter(({ kind, origin }) => kind === 'alert' && origin === 'built-in');
  const known = [
    ...alertsOfRules(rules, statSync(from).isDirectory() ? root : undefined),
    ...builtIn.map(({ data }) => data.title),
    ...catalog.entries.flatMap(({ otherAlerts = [] }) => otherAlerts.map(({ name }) => name)),
  ];
  const alerts = new Map(known.map((name) => [comparable(name), name]));
  const pages = originals.flatMap((original) => {
    if (WIKI_FURNITURE.test(original.path)) {
      problems.push(remark(original.file, "This is a wiki's navigation, so it makes no page", 'Nothing needs doing.'));
      return [];
    }
    const page = readPage(original, problems, alerts);
    if (!page.isBlankIndex) return [page];
    problems.push(remark(original.file, 'This index has no text, so it makes no page', 'Nothing needs doing.'));
    return [];
  });
  const places = placePages(pages, catalog, asNotes, problems);
  const assets = assetCopier(root, teamDir);
  const relink = relinker(root, places, assets);
  const entries: NewFiles = new Map();
  for (const place of places.filter(({ outcome }) => outcome !== 'earlier' && outcome !== 'copy')) {
    problems.push(...relink(place));
    entries.set(place.path, entryText(place, problems));
  }
  const stoppers = problems.filter(isBlocking);
  if (stoppers.length > 0) return { pages: [], assets: 0, problems: stoppers.sort(byPlace) };

  const start = isTaken(join(teamDir, SETTINGS_FILE)) ? [] : scaffolding(teamDir);
  createFiles(teamDir, new Map([...start, ...assets.files, ...entries]));

  const found = runChecks(loadCatalog({ teamDir })).filter(({ rule }) => rule !== 'sources');
  return {
    pages: places.map(({ page, id, path, outcome }) => {
      const file = shownPath(join(teamDir, path));
      const needs = outcome === 'copy' ? [] : found.filter((problem) => problem.file === file);
      return { original: page.original.file, file, id, outcome, needs };
    }),
    assets: assets.files.size,
    problems: problems.sort(byPlace),
  };
}
