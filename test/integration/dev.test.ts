import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeFiles } from '../../src/bundle/output.ts';
import { QUEUE_STUCK } from '../support/sample.ts';
import { scratch } from '../support/scratch.ts';
import { startServer } from '../system/processes.ts';

/** Asking without a pause is what makes a save collide with Astro's own reloading. */
const BUSILY = { timeout: 30_000, interval: 1 };

test('under `dev`, a page that is added, retitled, deleted and written again shows', { timeout: 240_000 }, async () => {
  const team = scratch({ 'faultbook.yaml': 'builtIn: false\n', 'errors/queue-stuck.mdx': QUEUE_STUCK });
  const dev = [process.execPath, 'src/cli/main.ts', 'dev', team, '--port', '0'];
  const address = await startServer(dev, { env: { PATH: process.env.PATH } });
  const get = async (path: string) => (await fetch(address + path)).text();
  expect(await get('errors/queue-stuck/')).toContain('marzipan');
  for (const word of ['nougat', 'praline', 'toffee']) {
    const text = QUEUE_STUCK.replaceAll('queue', 'oven').replace('marzipan', word);
    writeFiles(team, [['errors/oven-stuck.mdx', text]]);
    await expect.poll(() => get('errors/oven-stuck/'), BUSILY).toContain(word);
    expect(await get('errors/oven-jam/')).toContain('data-moved="../../errors/oven-stuck/"');
    writeFiles(team, [['errors/oven-stuck.mdx', text.replace('title: oven', `title: ${word}`)]]);
    await expect.poll(() => get('errors/oven-stuck/'), BUSILY).toContain(`<h1>${word} is stuck`);
    rmSync(join(team, 'errors/oven-stuck.mdx'));
    await expect.poll(() => get('errors/oven-stuck/'), BUSILY).toContain('Page not found');
  }
});
