import type { AstroConfig } from 'astro';
import type { Features, MdastPluginEntry, PluginFactoryContext } from 'satteri';
import { MODULE_PATH } from '../modules.ts';
import type { Project } from '../project.ts';
import { assertAllowed } from './allow-list.ts';
import { pageDataOf } from './page-data.ts';
import { treeOf } from './tree.ts';

/** MDX compiles the very tree that the checks have read, with its steps and code blocks turned into components. */
function documentPlugin({ catalog, assets, isLenient }: Project, isNote: boolean, id: string): MdastPluginEntry {
  const entry = catalog.byId.get(id);
  const document = isNote ? entry?.note : entry;
  if (!entry || !document) throw new Error(`There is no ${isNote ? 'note' : 'page'} "${id}".`);
  return {
    name: 'faultbook:components',
    before(root, context) {
      const tree = treeOf({
        body: document,
        entry,
        catalog,
        assets,
        showsCodeAsText: isLenient || document.data.imported,
      });
      assertAllowed(tree, document.file);
      context.replaceNode(root, tree);
      if (!isNote) context.data.astro = { ...context.data.astro!, frontmatter: { page: pageDataOf(entry, catalog) } };
    },
  };
}

/** Adds Faultbook's plugins to Sätteri, Astro's own Markdown processor. */
export function configureMdx({ markdown: { processor } }: AstroConfig, project: Project): void {
  if (processor.name !== 'satteri') throw new Error(`Faultbook cannot guard MDX under "${processor.name}".`);
  const { features, mdastPlugins } = processor.options as { features: Features; mdastPlugins: MdastPluginEntry[] };
  // A curled quote or a joined dash in a flag would not survive being typed.
  features.smartPunctuation = false;
  features.gfm = { footnotes: { clobberPrefix: 'text:' } };
  mdastPlugins.push(({ fileURL }: PluginFactoryContext) => {
    const [, collection, id] = MODULE_PATH.exec(fileURL?.pathname ?? '') ?? [];
    return id === undefined ? undefined : documentPlugin(project, collection === 'notes', id);
  });
}
