import { close, createIndex, type IndexFile } from 'pagefind';
import { urlOf } from '../catalog/entry.ts';
import { searchableHtmlOf } from '../catalog/searchable.ts';
import type { Entry } from '../catalog/types.ts';
import { compilePagefind, exporting } from './scripts.ts';

/** Pages share fragment files, which makes for fewer files to save and a smaller archive. */
const PAGES_TO_A_FRAGMENT = 4;
const DATA_FILE = /^pagefind-entry\.json$|^wasm\.en\.pagefind$|\.pf_(meta|index|fragment)$/;

function checked<Result extends { errors: string[] }>(result: Result): Result {
  if (result.errors.length > 0) throw new Error(`Pagefind failed: ${result.errors.join('; ')}`);
  return result;
}

async function indexed(entries: Entry[]): Promise<IndexFile[]> {
  const maxFragments = Math.ceil(entries.length / PAGES_TO_A_FRAGMENT);
  const index = checked(await createIndex({ forceLanguage: 'en', maxFragments })).index!;
  const adding = entries.map((entry) => index.addHTMLFile({ url: urlOf(entry), content: searchableHtmlOf(entry) }));
  (await Promise.all(adding)).forEach(checked);
  return checked(await index.getFiles()).files;
}

/** Pagefind's files, each as a script, which file:// can load. It reads the entries, so it need not wait for pages. */
export async function fullTextFiles(entries: Entry[]): Promise<[string, string][]> {
  const scripts: [string, string][] = [];
  for (const { path, content } of await indexed(entries).finally(close)) {
    const bytes = Buffer.from(content);
    if (path === 'pagefind.js') scripts.push([`pagefind/${path}`, await compilePagefind(bytes.toString())]);
    if (DATA_FILE.test(path)) scripts.push([`pagefind/${path}.js`, exporting(`"${bytes.toString('base64')}"`)]);
  }
  return scripts;
}
