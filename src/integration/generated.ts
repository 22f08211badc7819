import { stepsOf, urlOf } from '../catalog/entry.ts';
import { matchIndexOf, wordIndexOf } from '../catalog/indexes.ts';
import { publishedAsset } from '../catalog/links.ts';
import { markdownBytesOf, markdownUrlOf } from '../catalog/markdown.ts';
import { subjectOf } from '../catalog/names.ts';
import { routesOf } from '../catalog/routes.ts';
import { stepsJsonOf } from '../catalog/step-data.ts';
import { reproducedOn } from '../catalog/tested.ts';
import type { Catalog, Entry, Step } from '../catalog/types.ts';
import { needsMatcher } from '../outcomes/read.ts';
import type { Assets } from './assets.ts';
import { compile, compileLazy, exporting, mermaidScript } from './scripts.ts';

type Content = string | Buffer | Promise<string>;

/** The files of the site that are not pages, by path. `dev` makes only those that are asked for. */
export type GeneratedFiles = Map<string, () => Content>;

function apiIndex({ entries }: Catalog): string {
  const rows = entries.map((entry) => ({
    id: entry.id,
    kind: entry.kind,
    pack: entry.pack ?? null,
    title: entry.data.title,
    summary: entry.data.summary,
    url: urlOf(entry),
    reproduced: reproducedOn(entry).length > 0 ? { kubernetes: reproducedOn(entry).at(-1) } : null,
  }));
  return JSON.stringify({ entries: rows });
}

function llmsText({ entries, settings }: Catalog): string {
  const lineOf = (entry: Entry): string =>
    `- [${entry.data.title.replace(/[[\]\\]/g, '\\$&')}](${markdownUrlOf(entry)}): ${entry.data.summary}`;
  const sections = Object.entries({ error: 'Errors', alert: 'Alerts', guide: 'Guides' }).flatMap(([kind, title]) => {
    const lines = entries.filter((entry) => entry.kind === kind).map((entry) => lineOf(entry).replace(/\s+/g, ' '));
    return lines.length > 0 ? [`## ${title}`, lines.join('\n')] : [];
  });
  const about = '> Runbooks for Kubernetes errors and alerts. A name in angle brackets in a command is a placeholder.';
  return `${[`# ${settings.title}`, about, ...sections].join('\n\n')}\n`;
}

const isMatched = ({ outcomes }: Step): boolean => outcomes.some(({ match }) => match);

/** Holds a `PageRoutes` of src/client/outcomes.ts. */
function routesScript(entry: Entry, catalog: Catalog): string {
  const steps = stepsOf(entry)
    .filter(isMatched)
    .map((step) => [step.anchor, routesOf(step, entry, catalog)] as const);
  const mayFindPages = steps.some(([, routes]) => needsMatcher(routes));
  const others = catalog.entries.filter(
    (other) => mayFindPages && other.kind === 'error' && subjectOf(other) !== subjectOf(entry),
  );
  return exporting(JSON.stringify({ steps: Object.fromEntries(steps), others: others.map(({ id }) => id) }));
}

export function generatedFiles(catalog: Catalog, assets: Assets): GeneratedFiles {
  const files: GeneratedFiles = new Map();
  const add = (path: string, make: () => Content): void => {
    let made: Content | undefined;
    files.set(path, () => (made ??= make()));
  };
  add('static/site.css', () => compile('styles/page.css'));
  for (const name of ['home', 'diagrams']) add(`static/${name}.css`, () => compile(`styles/${name}.css`));
  for (const name of ['arrive', 'runbook', 'home']) add(`static/${name}.js`, () => compile(`client/${name}.ts`));
  add('static/matcher.js', () =>
    compileLazy('client/matcher.ts', { MATCH_INDEX: JSON.stringify(matchIndexOf(catalog)) }),
  );
  add('static/outcomes.js', () => compileLazy('client/answer-box.ts'));
  add('static/words.js', () => compileLazy('client/words.ts', { WORD_INDEX: JSON.stringify(wordIndexOf(catalog)) }));
  const blocks = catalog.entries.flatMap((entry) => [...entry.blocks, ...(entry.note?.blocks ?? [])]);
  // Mermaid is larger than all the other scripts together, so only a site with a diagram has it.
  if (blocks.some(({ language }) => language === 'mermaid')) {
    add('static/diagrams.js', () => compile('client/diagrams.ts'));
    add('static/mermaid.js', mermaidScript);
  }
  add('api/v1/index.json', () => apiIndex(catalog));
  add('llms.txt', () => llmsText(catalog));
  // Without this, GitHub Pages would turn each Markdown page into HTML.
  add('.nojekyll', () => '');
  for (const entry of catalog.entries) {
    add(markdownUrlOf(entry), () => markdownBytesOf(entry, catalog));
    add(`api/v1/entries/${entry.id}.json`, () => Buffer.from(JSON.stringify(stepsJsonOf(entry, catalog))));
    if (stepsOf(entry).some(isMatched)) add(`static/outcomes/${entry.id}.js`, () => routesScript(entry, catalog));
  }
  for (const [path, bytes] of assets) add(publishedAsset(path).file, () => bytes);
  return files;
}
