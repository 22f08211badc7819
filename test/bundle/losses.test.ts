import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sealSite, writeBundle } from '../../src/bundle/bundle.ts';
import { replaceFolder, writeFiles } from '../../src/bundle/output.ts';
import { assertReplaceable } from '../../src/bundle/ownership.ts';
import { scratch, scratchSite } from '../support/scratch.ts';
import { contentsOf, script, started, stoppedAt, withRoomFor } from '../support/mishaps.ts';

const siteOf = (text, pages = 2) =>
  scratchSite(Object.fromEntries(Array.from({ length: pages }, (_, n) => [`errors/${n}/page.md`, text])));

const bundling = (site, out, times = 1) =>
  script(`import { writeBundle } from './src/bundle/bundle.ts';
    for (let n = 0; n < ${times}; n++) await writeBundle(${JSON.stringify({ site, out })});`);

async function bundled(site, parent = scratch()) {
  await writeBundle({ site, out: join(parent, 'out') });
  return contentsOf(join(parent, 'out'));
}

test('runs side by side all succeed, and leave the whole output of one', async () => {
  const sites = [siteOf('a', 10), siteOf('b', 11), siteOf('c', 12)];
  const parent = scratch();
  const runs = await Promise.all(sites.map((site) => started(bundling(site, join(parent, 'out'), 40))));
  expect(runs.map(({ stderr }) => stderr)).toEqual(['', '', '']);
  expect(readdirSync(parent)).toEqual(['out']);
  expect(await Promise.all(sites.map((site) => bundled(site)))).toContainEqual(contentsOf(join(parent, 'out')));
});

test.each(['SIGKILL', 'SIGINT'])('%s at any stage loses nothing, even when the next run fails', async (signal) => {
  const [old, fresh] = [siteOf('old', 1), siteOf('new', 1)];
  const whole = [await bundled(old), await bundled(fresh)];
  const calls = ['writeFileSync', 'renameSync', 'rmSync'];
  for (let count = 1; ; count++) {
    const parent = scratch();
    const out = join(parent, 'out');
    await bundled(old, parent);
    const run = await stoppedAt(count, signal, calls, bundling(fresh, out));
    if (signal === 'SIGINT') expect(existsSync(out)).toBe(true);
    await expect(writeBundle({ site: scratch(), out })).rejects.toThrow('There is no built site');
    expect(whole).toContainEqual(contentsOf(out));
    expect(readdirSync(parent)).toEqual(['out']);
    if (run.signal === null) return expect(count).toBeGreaterThan(6);
  }
});

test.each(['out', 'out.zip'])('a full disk leaves the old %s, and no litter', async (name) => {
  const parent = scratch();
  await writeBundle({ site: siteOf('old'), out: join(parent, name) });
  const before = contentsOf(parent);
  const { status, stderr } = withRoomFor(8, bundling(siteOf(randomBytes(20_000).toString('hex')), join(parent, name)));
  expect([status, stderr]).toEqual([1, expect.stringContaining('cannot be written: it is over the limit')]);
  expect([readdirSync(parent), contentsOf(parent)]).toEqual([[name], before]);
});

test('a foreign file at any depth is refused, also one that comes during the build', () => {
  const out = siteOf('old');
  const build = (staged) => {
    writeFiles(staged, [['index.html', 'new']]);
    writeFiles(out, [['errors/0/mine.txt', 'mine']]);
  };
  expect(() => replaceFolder(out, 'site', build)).toThrow('holds errors/0/mine.txt, which Faultbook did not');
  expect(contentsOf(out)).toMatchObject({ 'errors/0/mine.txt': 'mine', 'errors/0/page.md': 'old' });
});

test.each(['site', 'bundle'])('a %s of version 0.1.0 is told from foreign files by its checksums', async (kind) => {
  const site = scratch({ 'errors/a/index.html': '<html >', 'sw.js': '' });
  await sealSite(site, { version: '0.1.0', date: '2026-01-02', base: '/', policy: '' });
  const out = kind === 'site' ? site : join(scratch(), 'out');
  if (kind === 'bundle') await writeBundle({ site, out });
  const manifest = join(out, 'faultbook.json');
  writeFileSync(manifest, JSON.stringify({ ...JSON.parse(readFileSync(manifest, 'utf8')), files: undefined }));
  expect(() => assertReplaceable(out, kind)).not.toThrow();
  writeFiles(out, [['errors/a/mine.txt', '']]);
  expect(() => assertReplaceable(out, kind)).toThrow('holds errors/a/mine.txt');
});

test('a link to the folder stays a link, and a build that gives up changes nothing', async () => {
  const parent = scratch();
  symlinkSync('real', join(parent, 'out'));
  const before = await bundled(siteOf('old'), parent);
  await expect(writeBundle({ site: scratch(), out: join(parent, 'out') })).rejects.toThrow('There is no built site');
  expect([readdirSync(parent), contentsOf(join(parent, 'real'))]).toEqual([['out', 'real'], before]);
});
