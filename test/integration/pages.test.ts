import { DomUtils, parseDocument } from 'htmlparser2';
import { mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { writeFiles } from '../../src/bundle/output.ts';
import { loadCatalog } from '../../src/catalog/load.ts';
import { usedAssets } from '../../src/integration/assets.ts';
import { startBuild, writeSample } from '../support/sample.ts';
import { scratch } from '../support/scratch.ts';

const FENCE = '```';
const AWKWARD = `echo "&amp;  <b>\t" '{a}' \\\n\n    import.meta.env.MODE process.env.NODE_ENV $& \${x} é`;
const GUIDED = `---
format: 2
title: guided
summary: A page with every part of a step, and “quotes”.
---

## How to diagnose it

<Step id="diagnose-7" title="Read the log">

Use --previous, "twice"...[^a]

${FENCE}sh
${AWKWARD}
${FENCE}

${FENCE}outcomes
- shows: '\`locked\`'
  means: It is *held*.
  go: '#fix-2'
- shows: Anything else
  means: Another fault.
  go: ./queue-stuck.mdx
${FENCE}

</Step>

## How to fix it

<Step id="fix-2" title="Drop the lock" risk="destructive" place="on the node" when="It is \`held\`.">

<Tabs>

<Tab label="a &amp; b">

Inside.

</Tab>

</Tabs>

<Undo>

${FENCE}sh
touch <path>
${FENCE}

</Undo>

</Step>

<Step id="fix-1" title="Wait" when="It is free." notRun="the lab has no clock">

Wait, or [restart it](./queue-stuck.mdx#fix-9).

</Step>

[^a]: A footnote.
`;

const folder = mkdtempSync(join(tmpdir(), 'faultbook-test-'));
beforeAll(async () => {
  const utf16 = Buffer.from(`\uFEFF${GUIDED.replaceAll('\n', '\r\n')}`, 'utf16le');
  writeFiles(folder, [
    ['team/errors/100% #1/Guided?.MDX', utf16],
    ['content/released.json', '{ "queue-stuck": { "fix-9": "" } }'],
  ]);
  await startBuild({ ...writeSample(folder), out: join(folder, 'site'), despiteProblems: true }).result;
}, 120_000);
afterAll(() => rmSync(folder, { recursive: true }));

const exactTextOf = (html: string): string => DomUtils.textContent(parseDocument(html));
const textOf = (html: string): string => exactTextOf(html).replace(/\s+/g, ' ');
const pageOf = (id: string): string =>
  readFileSync(join(folder, 'site', id === 'imported' ? 'alerts' : 'errors', id, 'index.html'), 'utf8');
/** The entry's own text, without what the page adds around it. */
const render = (id: string): string => /<div class="text">(.*?)<(div class="hand-over|section)/s.exec(pageOf(id))![1]!;

test('a UTF-16 file with an awkward name renders, and its text and code stay as they were typed', () => {
  expect(textOf(pageOf('guided'))).toContain('and “quotes”.');
  expect(exactTextOf(render('guided'))).toContain(AWKWARD);
  expect(textOf(render('guided'))).toContain('Use --previous, "twice"...');
  expect(pageOf('guided')).toContain('id="text:fn-a"');
});

test('a guided step shows its position, title, outcomes, condition and undo', () => {
  const html = render('guided');
  expect(html).toMatch(/id="diagnose-7".*?aria-label="Step 1".*?<h3>Read the log/s);
  expect(html).toMatch(
    /<td><code>locked<\/code><\/td>\s*<td>It is <em>held<\/em>.<\/td>\s*<td><a href="#fix-2">Fix A: Drop the lock/,
  );
  expect(html).toMatch(/href="..\/..\/errors\/queue-stuck\/"[^>]*>queue is stuck/);
  expect(textOf(html)).toMatch(
    /alternatives.*A Drop the lock Destructive on the node How to get a shell When: It is held\..*a & b Inside\..*undo this touch <path>/,
  );
  expect(textOf(html)).toContain('B Wait Read-only When: It is free.');
});

test('a step shows its risk, its place and what the lab did with it', () => {
  const text = textOf(render('queue-stuck'));
  expect(text).toContain('1 Read-only in your terminal Run in the lab');
  expect(text).toContain(
    '1 Destructive on the node How to get a shell Not run in the lab: the lab has no lease file Remove the lease.',
  );
  expect(text).toMatch(/What it means.*What you will see.*worker: queue is stuck.*Most common causes/s);
});

test('a link to a released step that is gone opens its section', () => {
  expect(render('guided')).toContain('href="../../errors/queue-stuck/#fix-9"');
  expect(render('queue-stuck')).toMatch(/How to fix it<\/a><\/h2>\s*<div id="fix-9">/);
});

test('an imported step with no label is not called read-only', () => {
  expect(textOf(render('imported'))).toContain('Risk not labelled');
  expect(render('imported')).not.toContain('Read-only');
});

test('markup, imports, expressions and refused links stay visible as text', () => {
  const html = render('imported');
  for (const written of [
    "import fs from 'node:fs'",
    '<script>',
    '{1 - 2}',
    'Click (javascript:window.ran=1)',
    '(./lost.mdx)',
  ]) {
    expect(textOf(html)).toContain(written);
  }
  expect(html).not.toContain('<script');
  expect(html.match(/(?<=<(a|img) (href|src)=")[^"#,]+/g)).toEqual([
    '../../errors/queue-stuck/',
    'https://example.invalid/a.png',
    '../../assets/caf%C3%A9%20graph.png',
    'data:image/svg+xml;base64',
    '../../assets/report.html.txt',
  ]);
  expect(html).toContain('<a href="https://example.invalid/a.png">Image: Remote</a>');
});

test("a note's anchors do not clash with its page's", () => {
  const html = pageOf('queue-stuck');
  expect(html).toContain('<h3 id="note:how-to-fix-it">');
  expect(html).toContain('<a href="#note:how-to-fix-it">first</a>');
});

test('only the assets in use are published, and none from outside their folder', () => {
  const folders = writeSample(scratch());
  rmSync(join(folders.teamDir, 'assets/report.html'));
  symlinkSync('../faultbook.yaml', join(folders.teamDir, 'assets/report.html'));
  expect([...usedAssets(loadCatalog(folders)).keys()]).toEqual(['assets/café graph.png', 'assets/drawing.svg']);
});
