import { unzipSync } from 'fflate';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { Worker } from 'node:worker_threads';
import { PACKAGE_ROOT } from '../files/package.ts';
import { shownPath } from '../files/read.ts';
import { explainWriteFailure, writeAtomically } from '../files/write.ts';
import { InputError } from '../problems/problem.ts';
import {
  CHECKSUMS_FILE,
  filesUnder,
  formatManifest,
  MANIFEST_FILE,
  NEEDS_A_SERVER,
  noSiteAt,
  parseManifest,
  readManifest,
  ZIP_FILE,
  type Edition,
} from './manifest.ts';
import { OTHER_PLACE, replaceFolder, targetOf, writeFiles } from './output.ts';
import { ownFiles } from './ownership.ts';
import { pageForBundle } from './pages.ts';

function bundleFiles(site: string): Map<string, Buffer> {
  const manifest = readManifest(site);
  if (manifest?.kind !== 'site') throw noSiteAt(site);
  const files = new Map<string, Buffer>();
  for (const path of [...ownFiles(site, 'site')].sort()) {
    if (NEEDS_A_SERVER.includes(path)) continue;
    const bytes = readFileSync(join(site, path));
    files.set(path, path.endsWith('.html') ? Buffer.from(pageForBundle(bytes.toString(), path)) : bytes);
  }
  const written = [...files.keys(), CHECKSUMS_FILE];
  files.set(MANIFEST_FILE, Buffer.from(formatManifest('bundle', { ...manifest, base: '/' }, written)));
  const sums = [...files].map(([path, bytes]) => `${createHash('sha256').update(bytes).digest('hex')}  ${path}\n`);
  return files.set(CHECKSUMS_FILE, Buffer.from(sums.join('')));
}

/** The bundle as an archive. The same site gives the same bytes, in any time zone and on any version of Node. */
async function zipOf(site: string): Promise<Uint8Array> {
  const files = Object.fromEntries(bundleFiles(site));
  // A zip holds local times, and a date with a time but no zone is read as local.
  const workerData = { files, mtime: new Date(`${readManifest(site)?.date}T12:00:00`) };
  const worker = new Worker(join(PACKAGE_ROOT, 'src/bundle/zip-worker.mjs'), { workerData, execArgv: [] });
  return (await once(worker, 'message'))[0];
}

/** The last step of a build: lists the site's files in its manifest, and adds its zip. */
export async function sealSite(site: string, edition: Edition): Promise<void> {
  writeFileSync(join(site, MANIFEST_FILE), formatManifest('site', edition, [...filesUnder(site), ZIP_FILE]));
  writeFileSync(join(site, ZIP_FILE), await zipOf(site));
}

function isOwnArchive(path: string): boolean {
  try {
    const found = unzipSync(readFileSync(path), { filter: ({ name }) => name === MANIFEST_FILE })[MANIFEST_FILE];
    return parseManifest(new TextDecoder().decode(found))?.kind === 'bundle';
  } catch {
    return false;
  }
}

/** Writes a built site as a folder or a .zip whose index.html opens with no server. */
export async function writeBundle({ site, out }: { site: string; out: string }): Promise<void> {
  if ((targetOf(out) + sep).startsWith(targetOf(site) + sep)) {
    throw new InputError(`${shownPath(out)} is inside the built site`, 'Give --out a place outside it.');
  }
  if (!/\.zip$/i.test(out)) {
    replaceFolder(out, 'bundle', (staged) => writeFiles(staged, bundleFiles(site)));
    return;
  }
  if (existsSync(out) && !(statSync(out).isFile() && isOwnArchive(out))) {
    throw new InputError(`${shownPath(out)} exists, and is not a Faultbook bundle`, 'Give --out another name.');
  }
  const zip = await zipOf(site);
  try {
    mkdirSync(dirname(out), { recursive: true });
    writeAtomically(out, zip);
  } catch (error) {
    throw explainWriteFailure(error, out, OTHER_PLACE);
  }
}
