import type { ViteUserConfig } from 'astro';
import { fileURLToPath } from 'node:url';
import type { Project } from './project.ts';

export type Collection = 'errors' | 'alerts' | 'guides' | 'notes';

export const MODULES_PLUGIN = 'faultbook:modules';
export const MODULE_PATH = /(?:^|\/)\.entries\/(errors|alerts|guides|notes)\/([\w-]+)\.mdx(?=\?|$)/;

/** The name under which Vite knows a document. Its real file may be anywhere, in UTF-16, and called `What now?.MDX`. */
export function modulePath(collection: Collection, id: string): string {
  return `.entries/${collection}/${id}.mdx`;
}

/** Gives each document a module. Its source is empty, since MDX gets the tree that was checked in its place. */
export function modulesPlugin(project: Project, root: URL): NonNullable<ViteUserConfig['plugins']>[number] {
  const filter = { id: MODULE_PATH };
  return {
    name: MODULES_PLUGIN,
    api: project,
    enforce: 'pre',
    resolveId: {
      filter,
      handler(id) {
        const [, collection, name = ''] = MODULE_PATH.exec(id) ?? [];
        // The query names a second module, for styles that no entry has. A build is faster without it, but under `dev`
        // it is what stops Astro from compiling every entry in search of them.
        const query = project.isLive ? id.replace(/^[^?]*/, '') : '';
        return fileURLToPath(new URL(modulePath(collection as Collection, name), root)).replaceAll('\\', '/') + query;
      },
    },
    load: { filter, handler: () => '' },
  };
}
