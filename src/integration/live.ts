import type { HookParameters } from 'astro';
import { lookup } from 'mrmime';
import { join, relative, sep } from 'node:path';
import { unescape } from 'node:querystring';
import { setTimeout as sleep } from 'node:timers/promises';
import { PACKAGE_ROOT } from '../files/package.ts';
import { MODULE_PATH } from './modules.ts';
import type { Project } from './project.ts';

/** One save is often several writes. */
const QUIET_MS = 40;
const PATIENCE_MS = 10_000;
/** Astro's own, which gains a line with each new entry. */
const LIST_OF_MODULES = '/content-modules.mjs';
const IN_A_TEAM_FOLDER = /^(errors|alerts|guides|notes|assets)\b|^(faultbook\.yaml|sources\.lock\.json)$/;
/** Editors write these beside the file that is open. */
const EDITOR_FILE = /(^|[\\/])[.#][^\\/]*$|~$|\.(tmp|swp)$/;

/** Under `dev`: serves the generated files, and reads the content again when it changes. */
export function serveLive(
  project: Project,
  { server, refreshContent, logger }: HookParameters<'astro:server:setup'>,
): void {
  // A page that renders during a refresh can leave old content in Vite's cache, so the two take turns.
  let refreshing = Promise.resolve();
  const answering = new Set<Promise<unknown>>();
  server.middlewares.use(async (request, response, next) => {
    const answered = new Promise((closed) => response.once('close', closed));
    await refreshing;
    answering.add(answered);
    void answered.then(() => answering.delete(answered));
    const path = unescape((request.url ?? '').replace(/^\/|\?.*/gs, ''));
    const make = project.files.get(path);
    if (!make) return next();
    try {
      const content = await make();
      response.writeHead(200, { 'Content-Type': `${lookup(path) ?? 'text/plain'}; charset=utf-8` }).end(content);
    } catch (error) {
      next(error);
    }
  });

  const refresh = async (): Promise<void> => {
    await Promise.all(answering);
    await project.read();
    // Astro reloads its content config after a save, and until it is done it drops a refresh without a word.
    const context = { hasLoaded: false };
    for (let waited = 0; ; waited += await sleep(QUIET_MS, QUIET_MS)) {
      await refreshContent?.({ context });
      if (context.hasLoaded) break;
      if (waited > PATIENCE_MS) throw new Error('The change is not shown, since src/content.config.ts did not load.');
    }
    // A page also shows its neighbours' titles, so all that were opened are compiled again.
    for (const { moduleGraph } of Object.values(server.environments)) {
      for (const [id, module] of moduleGraph.idToModuleMap) {
        if (MODULE_PATH.test(id) || id.endsWith(LIST_OF_MODULES)) moduleGraph.invalidateModule(module);
      }
    }
  };

  const { contentDir, teamDir } = project.catalog;
  const folders = [contentDir, join(PACKAGE_ROOT, 'src', 'styles'), join(PACKAGE_ROOT, 'src', 'client')];
  const matters = (path: string): boolean =>
    folders.some((folder) => path.startsWith(folder + sep)) ||
    (teamDir !== undefined && IN_A_TEAM_FOLDER.test(relative(teamDir, path)));
  let timer: NodeJS.Timeout | undefined;
  server.watcher.add(teamDir ?? folders).on('all', (_event, path) => {
    if (!matters(path) || EDITOR_FILE.test(path)) return;
    clearTimeout(timer);
    timer = setTimeout(() => {
      refreshing = refreshing.then(refresh).catch((error: Error) => logger.error(error.message));
    }, QUIET_MS).unref();
  });
}
