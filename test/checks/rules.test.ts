import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseMdx } from '../../src/catalog/document.ts';
import { loadCatalog } from '../../src/catalog/load.ts';
import { runChecks } from '../../src/checks/run.ts';
import { folderWith, LOCK, soundEntry, SOURCE } from '../support/content.ts';

const load = (files) => loadCatalog({ contentDir: folderWith({ 'sources.lock.json': LOCK, ...files }) });
const check = (files) => runChecks(load(files));

const PROSE = 'It will not turn.';
const LOOK = 'kubectl get pod <pod> -n <namespace>';
const FIX = 'kubectl rollout restart deployment/<deployment> -n <namespace>';
const SIGNATURE = `  - text: 'widget "<pod>" is jammed'\n`;

/** The rule, what is replaced, by what, the line that is reported, and part of the message. */
const FIXTURES: [string, string | RegExp, string, number, string][] = [
  ['sections', /## Most common causes\n\n- Grit.\n\n/, '', 20, '"Most common causes" is missing'],
  ['sections', '- Grit.', '', 20, '"Most common causes" is empty'],
  ['sections', '## What it means', '## Notes\n\nFirst.\n\n## What it means', 20, 'out of order'],
  ['sections', '## What it means', '## What it meens\n\nA.\n\n## What it means', 16, 'not one of the sections'],
  ['sections', '1. Look.', 'Look.', 24, 'has no numbered steps'],
  ['front-matter', 'related:', 'realted:', 10, 'Unknown key "realted"'],
  ['front-matter', 'Widget jammed', 'x509: jammed', 2, 'holds ": " but has no quotes'],
  ['front-matter', '#jams\n---', '#jams', 1, 'never closed'],
  ['front-matter', /summary.*\n/, '', 2, '"summary" is missing'],
  ['front-matter', /.*example:.*\n/, '', 8, '"signatures.0.example" is missing'],
  ['front-matter', SIGNATURE, '  - state: pod is sad\n', 8, 'not a state'],
  ['front-matter', `${SOURCE}#jams`, 'javascript:alert(1)', 13, 'not an http or https address'],
  ['front-matter', 'related: []', `related: ${'['.repeat(100)}`, 10, 'nested more than 64 deep'],
  ['mdx', PROSE, 'Delete <pod> now.', 18, 'This is not MDX'],
  ['only-data', PROSE, "import x from 'node:fs'", 18, 'may not import'],
  ['only-data', PROSE, 'It is {1-2}.', 18, 'may not hold an {expression}'],
  ['only-data', PROSE, '<script>alert(1)</script>', 18, 'raw HTML'],
  ['only-data', PROSE, '<Diagram name={process.exit()} />', 18, 'not literal text'],
  ['only-data', PROSE, '<Diagram name="owner-chain" onclick="x" />', 18, 'no property "onclick"'],
  ['only-data', PROSE, '<Diagram name="cat" />', 18, 'no diagram "cat"'],
  ['links', PROSE, '[a](javascript:alert(1))', 18, 'is refused'],
  ['links', PROSE, '[a](JaVa&#x53;cript:alert(1))', 18, 'is refused'],
  ['links', PROSE, '[a][b]\n\n[b]: data:text/html,x', 20, 'is refused'],
  ['links', PROSE, '[a](./gone.mdx)', 18, 'no entry "gone"'],
  ['links', PROSE, '[a](./widget.mdx#fix-2)', 18, 'no anchor #fix-2'],
  ['related', 'related: []', 'related: [gone]', 10, 'no entry "gone"'],
  ['sources', /sources:\n.*\n.*\n/, '', 2, 'There is no source'],
  ['sources', 'widgets/#jams', 'gadgets/', 13, 'not in the lock'],
  ['sources', '#jams', '#jam', 13, '#jam was not seen'],
  ['sources', PROSE, '[a](https://example.org/unread)', 18, 'not in the lock'],
  ['shell', LOOK, "kubectl get pod 'web", 29, 'does not parse'],
  ['shell', LOOK, `$ ${LOOK}`, 29, 'starts with a prompt'],
  ['shell', '```sh', '```shell-script', 28, 'not a language'],
  ['risk', LOOK, 'kubectl delete pod <pod>', 29, 'in a diagnosis'],
  ['risk', LOOK, 'kubectl run probe --rm -i --image=busybox', 29, 'starts a probe, but it has no label'],
  ['risk', LOOK, 'frobnicate --all', 29, 'do not know what "frobnicate" does'],
  ['risk', '1. Look.', '1. **Changes state:** look.', 26, 'diagnosis step is labelled'],
  ['risk', FIX, 'kubectl delete pvc <pvc>', 37, 'is destructive, but its step says "Changes state"'],
  ['risk', '**Changes state:** ', '', 37, 'changes state, but it has no label'],
  ['risk', PROSE, '```sh\nrm -r /data\n```', 19, 'is destructive'],
  ['signatures', 'web-0" is jammed', 'web-0" is fine', 9, 'does not match its example'],
  ['signatures', /signatures:\n.*\n.*\n/, '', 2, 'There is no signature'],
];

test('a sound entry has no problem', () => {
  expect(check({ 'errors/widget.mdx': soundEntry() })).toEqual([]);
});

test.each(FIXTURES)('%s: %s -> %s', (rule, from, to, line, message) => {
  const problems = check({ 'errors/widget.mdx': soundEntry().replace(from, () => to) });
  expect(problems.filter(({ warning }) => !warning)).toContainEqual(
    expect.objectContaining({
      file: expect.stringMatching(/widget\.mdx$/),
      rule,
      line,
      column: expect.any(Number),
      message: expect.stringContaining(message),
      fix: expect.stringMatching(/\w/),
    }),
  );
});

describe('across entries', () => {
  test('all problems come in one run', () => {
    const problems = check({
      'errors/a.mdx': soundEntry('bent').replace('related: []', 'colour: red').replace(PROSE, '[a](./gone.mdx)'),
      'errors/b.mdx': soundEntry().replace(LOOK, 'reboot'),
    });
    expect(problems.map(({ file, rule }) => `${basename(file)} ${rule}`)).toEqual([
      'a.mdx front-matter',
      'a.mdx links',
      'b.mdx risk',
    ]);
  });

  test('a repeated id', () => {
    const problems = check({ 'errors/a.mdx': soundEntry(), 'errors/old/a.mdx': soundEntry('bent') });
    expect(problems).toMatchObject([{ rule: 'repeated-id', message: expect.stringContaining('errors/a.mdx') }]);
  });

  test('an example that ranks another entry first', () => {
    const general = soundEntry().replace(SIGNATURE, '  - text: is jammed\n');
    const problems = check({ 'errors/general.mdx': general, 'errors/specific.mdx': soundEntry() });
    expect(problems).toMatchObject([{ line: 9, message: 'The example ranks "specific" first' }]);
  });

  test('a sentence may stand in two pages, but not in three', () => {
    const filler = (word) =>
      soundEntry(word).replace(PROSE, 'Check the logs and then contact the developers of the app.');
    const two = { 'errors/a.mdx': filler('bent'), 'errors/b.mdx': filler('worn') };
    expect(check(two)).toEqual([]);
    const rules = check({ ...two, 'errors/c.mdx': filler('cracked') }).map(({ rule }) => rule);
    expect(rules).toEqual(['repeated-prose', 'repeated-prose', 'repeated-prose']);
  });
});

test('nothing in an entry runs', () => {
  const marker = join(folderWith({}), 'ran');
  const code = `process.getBuiltinModule('fs').writeFileSync(${JSON.stringify(marker)}, '')`;
  const problems = check({ 'errors/widget.mdx': soundEntry().replace(PROSE, `export const a = ${code}\n\n{${code}}`) });
  expect(problems.map(({ rule }) => rule)).toEqual(['only-data', 'only-data']);
  expect(existsSync(marker)).toBe(false);
});

test.each([
  ['a byte-order mark', (text) => `\ufeff${text}`],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['other case and a colon in a heading', (text) => text.replace('How to fix it', 'HOW TO FIX IT:')],
])('an entry saved with %s reads the same', (_, save) => {
  const catalog = load({ 'errors/widget.mdx': save(soundEntry()) });
  expect(runChecks(catalog)).toEqual([]);
  expect(catalog.entries[0].sections.at(-1)).toMatchObject({ key: 'fix', anchor: 'how-to-fix-it' });
  expect(catalog.entries[0].blocks.map(({ text }) => text)).toEqual([LOOK, FIX]);
});

test("a note may link to its own headings and its page's, and to no others", () => {
  const contentDir = folderWith({ 'sources.lock.json': LOCK, 'errors/widget.mdx': soundEntry() });
  const teamDir = folderWith({ 'notes/widget.mdx': '## Rota\n\n[a](#rota) [b](#fix-1) [c](#gone)\n' });
  expect(runChecks(loadCatalog({ contentDir, teamDir }))).toMatchObject([{ message: '"widget" has no anchor #gone' }]);
});

test.each([
  ['<Step id="a">\n\nLook.', 'Give each <Step> one </Step>'],
  ['<Step>\n\n<Tabs>\n\nLook.\n\n</Step>', 'Give each <Tabs> one </Tabs>'],
  ['Look.\n\n</Undo>', 'Give each <Undo> one </Undo>'],
  ['Delete <pod> now.', 'in backticks'],
])('unpaired tags in %j get the fix %j', (text, fix) => {
  expect(parseMdx(text, 'a.mdx')).toMatchObject({ fix: expect.stringContaining(fix) });
});
