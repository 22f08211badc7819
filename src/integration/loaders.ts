import type { AstroConfig } from 'astro';
import type { Loader } from 'astro/loaders';
import { MODULES_PLUGIN, modulePath, type Collection } from './modules.ts';
import type { Project } from './project.ts';

/** Astro loads content.config.ts apart from the integration. A Vite plugin's `api` is the usual bridge. */
function projectOf({ vite }: AstroConfig): Project {
  const plugins = (vite.plugins ?? []) as { name?: string; api?: Project }[];
  const project = plugins.find(({ name }) => name === MODULES_PLUGIN)?.api;
  if (!project) throw new Error('Add faultbook() to the integrations in astro.config.mjs.');
  return project;
}

/** Loads the built-in pages, the packs' and the team's into one collection. */
export function documentLoader(collection: Collection): Loader {
  return {
    name: `faultbook-${collection}`,
    async load({ config, store, parseData, generateDigest }): Promise<void> {
      const gone = new Set(store.keys());
      for (const entry of projectOf(config).catalog.entries) {
        const document = collection === 'notes' ? entry.note : `${entry.kind}s` === collection ? entry : undefined;
        if (!document) continue;
        const data = await parseData({ id: entry.id, data: document.data, filePath: document.file });
        // Astro waits half a second after any entry is stored, and the digest lets it pass over an unchanged one.
        const digest = generateDigest(data);
        store.set({ id: entry.id, data, digest, filePath: modulePath(collection, entry.id), deferredRender: true });
        gone.delete(entry.id);
      }
      gone.forEach((id) => store.delete(id));
    },
  };
}

export function editionLoader(): Loader {
  return {
    name: 'faultbook-edition',
    async load({ config, store, refreshContextData }): Promise<void> {
      store.set({ id: 'current', data: projectOf(config).edition });
      if (refreshContextData) refreshContextData.hasLoaded = true;
    },
  };
}
