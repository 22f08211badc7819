import { cpSync, renameSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { sealSite } from '../bundle/bundle.ts';
import { WORKER_FILE, ZIP_FILE } from '../bundle/manifest.ts';
import { replaceFolder, writeFiles } from '../bundle/output.ts';
import { urlOf } from '../catalog/entry.ts';
import { FILE_START, type Problem } from '../problems/problem.ts';
import { findDeadLinks } from './crawl.ts';
import { stopOn } from './failure.ts';
import { fullTextFiles } from './full-text.ts';
import type { Project } from './project.ts';
import { compileServiceWorker } from './scripts.ts';

type Files = [path: string, content: string | Buffer][];

/** One file to a turn of the event loop, so that the work fills the moments in which Astro waits. */
async function makeInTurns(files: Project['files']): Promise<Files> {
  const made: Files = [];
  for (const [path, make] of files) made.push([path, await setImmediate().then(make)]);
  return made;
}

/** Makes all that is not a page. */
export async function makeFiles({ files, catalog }: Project): Promise<Files> {
  return (await Promise.all([fullTextFiles(catalog.entries), makeInTurns(files)])).flat();
}

function deadLinksIn(site: string, { catalog, edition }: Project): Problem[] {
  return findDeadLinks(site, edition.base, [ZIP_FILE]).map(({ page, address }) => {
    const file = catalog.entries.find((entry) => page.startsWith(urlOf(entry)))?.file ?? page;
    const message = `The built page /${page} links to "${address}", which leads nowhere`;
    return { file, ...FILE_START, rule: 'dead-link', message, fix: 'Fix the link or remove it.' };
  });
}

function move(from: string, to: string): void {
  try {
    renameSync(from, to);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EXDEV') throw error;
    cpSync(from, to, { recursive: true });
  }
}

/** Completes the pages that Astro wrote into `site`, and swaps the result into `out` if no link is dead. */
export async function publish(project: Project, files: Files, site: string, out: string): Promise<void> {
  writeFiles(site, files);
  writeFiles(site, [[WORKER_FILE, await compileServiceWorker(site)]]);
  const zipping = sealSite(site, project.edition);
  project.report([...project.problems, ...deadLinksIn(site, project)]);
  await zipping;
  if (!project.isLenient) stopOn(project.problems);
  replaceFolder(out, 'site', (staged) => move(site, staged));
}
