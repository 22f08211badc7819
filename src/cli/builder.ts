import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { BuildOptions } from '../integration/run-astro.ts';
import { PACKAGE_ROOT } from '../files/package.ts';
import { modernNode, runsAstro, runWith } from '../toolchain/node.mjs';
import { isBlocking } from '../problems/problem.ts';
import { print, printProblems } from './output.ts';

const MOST_WARNINGS = 10;

/** On a Node too old for Astro, makes this same call under a newer one and gives its exit status. */
export async function rerunIfNodeIsOld(): Promise<number | undefined> {
  if (runsAstro(process.version)) return undefined;
  const cache = process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
  return runWith(modernNode(join(cache, 'faultbook', 'node')), process.argv.slice(1));
}

/** Builds a site and prints its problems. Gives the number of pages, which is 0 when a problem stopped it. */
export async function buildAndReport(options: BuildOptions): Promise<number> {
  const { buildSite } = await import('../integration/run-astro.ts');
  const { problems, pages } = await buildSite(options);
  const stopping = problems.filter(isBlocking);
  // An imported collection may have a thousand warnings, which would bury what stopped the build.
  const many = problems.length - stopping.length > MOST_WARNINGS;
  printProblems(many ? stopping : problems);
  if (many) print(`"faultbook check" lists ${problems.length - stopping.length} warnings.`);
  return pages;
}

/** Gives `use` a built site: the package's own, or for a team one built afresh that lasts until the process ends. */
export async function withSite(teamDir: string | undefined, use: (site: string) => Promise<void>): Promise<number> {
  let site = join(PACKAGE_ROOT, 'dist');
  if (teamDir !== undefined || !existsSync(join(site, 'index.html'))) {
    const status = await rerunIfNodeIsOld();
    if (status !== undefined) return status;
    const scratch = mkdtempSync(join(tmpdir(), 'faultbook-site-'));
    process.once('exit', () => rmSync(scratch, { recursive: true, force: true }));
    site = join(scratch, 'site');
    if ((await buildAndReport({ teamDir, out: site })) === 0) return 1;
  }
  await use(site);
  return 0;
}
