import { build, transform, type BuildOptions } from 'esbuild';
import { createHash } from 'node:crypto';
import { readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../files/package.ts';
import { filesUnder } from '../bundle/manifest.ts';
import { addressOfFile } from './assets.ts';

// Classic scripts, because file:// refuses modules.
const OUTPUT = { format: 'iife', minify: true, target: 'es2022', legalComments: 'none', logLevel: 'silent' } as const;

export const shortHash = (content: string | Uint8Array): string =>
  createHash('sha256').update(content).digest('hex').slice(0, 16);

export async function compile(file: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles } = await build({
    ...OUTPUT,
    ...options,
    absWorkingDir: PACKAGE_ROOT,
    entryPoints: [join(PACKAGE_ROOT, 'src', file)],
    // The package's own tsconfig.json is not installed, and a host project's must not apply.
    tsconfigRaw: {},
    bundle: true,
    write: false,
  });
  return outputFiles.map(({ text }) => text.trim()).join('');
}

/** A script that hands a value to `load` in src/client/load.ts. */
export function exporting(expression: string): string {
  return `document.currentScript.exported=${expression}`;
}

/** A module as a function that starts it, so that its source can also be given to a worker. */
function startable(code: string, parameter = ''): string {
  return exporting(`function(${parameter}){${code};return exported}`);
}

export async function compileLazy(file: string, define: BuildOptions['define'] = {}): Promise<string> {
  return startable(await compile(file, { globalName: 'exported', define }));
}

/** Pagefind's own module, with `fetch` as a parameter so that the page can supply one that works under file://. */
export async function compilePagefind(source: string): Promise<string> {
  const { code } = await transform(source, {
    ...OUTPUT,
    globalName: 'exported',
    define: { 'import.meta.url': 'undefined' },
  });
  return startable(code, 'fetch');
}

export function mermaidScript(): string {
  const path = createRequire(join(realpathSync(PACKAGE_ROOT), 'package.json')).resolve(
    '@mermaid-js/tiny/dist/mermaid.tiny.js',
  );
  return `${readFileSync(path, 'utf8')};${exporting('globalThis.mermaid')}`;
}

/** The service worker lists every file with its hash, so any change to the site makes browsers update. */
export async function compileServiceWorker(site: string): Promise<string> {
  const paths = filesUnder(site).filter((path) => !path.startsWith('.'));
  const files = Object.fromEntries(
    paths.map((path) => [
      addressOfFile(path).replace(/(^|\/)index\.html$/, '$1'),
      shortHash(readFileSync(join(site, path))),
    ]),
  );
  const release = { id: shortHash(JSON.stringify(files)), files };
  return compile('client/service-worker.ts', { define: { RELEASE: JSON.stringify(release) } });
}
