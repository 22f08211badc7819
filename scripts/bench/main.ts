// Runs Faultbook and its peers on the same content, and prints the table that docs/benchmarks.md holds.
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { serveSite } from '../../src/integration/serve.ts';
import { matchIndexOf } from '../../src/catalog/indexes.ts';
import { loadCatalog } from '../../src/catalog/load.ts';
import { createMatcher } from '../../src/diagnose/matcher.ts';
import { findChromium } from '../chromium.ts';
import { readCases, score } from './accuracy.ts';
import { againstEarlierRows, largePasteRows, loadingRows, pagefindAccuracy, pasteRows, type Stage } from './browser.ts';
import { clusterRows, wholeTerminal } from './cluster.ts';
import { percent, type Row } from './measure.ts';
import { samplePaste } from './pastes.ts';
import { buildStarlight, preparePeers, STARLIGHT_SITE } from './peers.ts';
import { buildRows, commandRows, editRows, hugoRows, tenfoldEntryRows, tenfoldPasteRows } from './terminal.ts';

const { values, positionals } = parseArgs({
  options: { only: { type: 'string' }, rounds: { type: 'string' }, earlier: { type: 'string' } },
  allowPositionals: true,
});
const rounds = values.rounds === undefined ? undefined : Number(values.rounds);
const [corpus] = positionals;
const catalog = loadCatalog();
const scratch = mkdtempSync(join(tmpdir(), 'faultbook-bench-'));
process.once('exit', () => rmSync(scratch, { recursive: true, force: true }));

async function onStage(measure: (stage: Stage) => Promise<Row[]>): Promise<Row[]> {
  if (!existsSync(STARLIGHT_SITE)) buildStarlight();
  const [ours, starlight] = await Promise.all([
    serveSite({ root: 'dist', port: 0 }),
    serveSite({ root: STARLIGHT_SITE, port: 0 }),
  ]);
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    return await measure({ browser, ours: ours.url, starlight: starlight.url });
  } finally {
    await Promise.all([browser.close(), ours.close(), starlight.close()]);
  }
}

async function accuracyRows(): Promise<Row[]> {
  if (!corpus) return [{ measure: 'Accuracy', result: 'not run: name a folder with errors.jsonl and healthy.jsonl' }];
  const match = createMatcher(matchIndexOf(catalog));
  const errors = readCases(join(corpus, 'errors.jsonl'));
  const { rightFirst, cases, names } = score(errors, match);
  const healthy = score(readCases(join(corpus, 'healthy.jsonl')), match);
  return onStage(async (stage) => [
    {
      measure: 'The right runbook first',
      result: `${percent(rightFirst, cases)}; Pagefind alone ${await pagefindAccuracy(stage, errors)}`,
    },
    { measure: 'Stated names extracted', result: `${percent(names.right, names.stated)}, ${names.wrong} wrong` },
    { measure: 'False alarms', result: percent(healthy.cases - healthy.rightFirst, healthy.cases) },
  ]);
}

async function earlierRows(): Promise<Row[]> {
  if (!values.earlier) return [{ measure: 'An earlier site', result: 'not run: name its folder with --earlier' }];
  const site = await serveSite({ root: values.earlier, port: 0 });
  return onStage((stage) => againstEarlierRows(stage, site.url, rounds)).finally(site.close);
}

const PARTS: Record<string, () => Promise<Row[]>> = {
  build: () => buildRows(scratch, rounds),
  edit: () => editRows(scratch),
  hugo: async () => hugoRows(),
  loading: () => onStage((stage) => loadingRows(stage, samplePaste(catalog, 200), rounds)),
  earlier: earlierRows,
  paste: () => onStage((stage) => pasteRows(stage, samplePaste(catalog, 200))),
  large: () => onStage((stage) => largePasteRows(stage, wholeTerminal(catalog, 10_000_000))),
  cluster: () => clusterRows(catalog, scratch),
  command: () => commandRows(catalog, scratch),
  entries: () => tenfoldEntryRows(catalog, scratch),
  size: () => tenfoldPasteRows(catalog, scratch),
  accuracy: accuracyRows,
};
const WITH_PEERS = ['build', 'hugo', 'loading', 'earlier', 'paste', 'large', 'accuracy'];
const chosen = values.only?.split(',') ?? Object.keys(PARTS);
if (chosen.some((name) => !PARTS[name])) {
  console.error(`--only takes any of: ${Object.keys(PARTS).join(',')}`);
  process.exit(2);
}
if (rounds !== undefined && !(Number.isInteger(rounds) && rounds > 0)) {
  console.error('--rounds takes a whole number from 1.');
  process.exit(2);
}

if (chosen.some((name) => WITH_PEERS.includes(name))) preparePeers(catalog);
console.log(
  `${catalog.entries.length} pages; Node ${process.version}; ${availableParallelism()} cores of ${cpus()[0]?.model}\n`,
);
console.log('| Measure | Result | Target | Holds |\n| --- | --- | --- | --- |');
for (const name of chosen) {
  for (const { measure, result, target = '', holds } of (await PARTS[name]?.()) ?? []) {
    console.log(`| ${measure} | ${result} | ${target} | ${holds === undefined ? '' : holds ? 'yes' : '**no**'} |`);
  }
}
