import { expect, test } from 'vitest';
import { stepsOf } from '../../src/catalog/entry.ts';
import { loadCatalog } from '../../src/catalog/load.ts';
import { fingerprintOf, goneAnchorsOf } from '../../src/catalog/released.ts';
import { runChecks } from '../../src/checks/run.ts';
import { folderWith, LOCK } from '../support/content.ts';
import { guidedEntry } from '../support/guided.ts';

const load = (text, more = {}) =>
  loadCatalog({ contentDir: folderWith({ 'sources.lock.json': LOCK, 'errors/widget.mdx': text, ...more }) });
const said = (catalog) => runChecks(catalog).map(({ rule, message }) => `${rule}: ${message}`);
const MATCH = /match: .*/;

test('a sound guided page passes, however its lines end', () => {
  expect(said(load(guidedEntry()))).toEqual([]);
  expect(said(load(guidedEntry().replaceAll('\n', '\r\n')))).toEqual([]);
});

test.each([
  ['title="Look at it"', 'title=" "', 'only-data: <Step> needs "title"'],
  [' confirms', ' confirms="no"', 'only-data: "confirms" takes no value'],
  ['title="Look at it"', 'title={1}', 'only-data: <Step> has a property that is not literal text'],
  ['format: 2\n', '', 'steps: <Step> needs entry format 2'],
  [/ when=".*"/, '', 'steps: This fix does not say when to choose it'],
  ['changes-state', 'changes', 'steps: "changes" is not a risk'],
  [' confirms', ' place="node" confirms', 'steps: "node" is not a place'],
  [' confirms', '', 'steps: No step checks that a fix worked'],
  ['title="Look at it"', '$& confirms', 'steps: Only the last fix step confirms'],
  [' confirms', ' risk="destructive" confirms', 'steps: A confirmation may not change anything'],
  [/~~~outcomes[^]*?~~~/, '', 'steps: This diagnosis step has no outcomes'],
  [/~~~outcomes[^]*?~~~/, '$&\n\n$&', 'steps: This step has two outcomes blocks'],
  ['- Grit.', '<Undo>\n\nNo.\n\n</Undo>', 'steps: <Undo> is out of place'],
  ['id="fix-2"', 'id="fix-1"', 'anchors: The id "fix-1" is given twice'],
  ['id="fix-2"', 'id="done"', 'anchors: "done" is no id for a step in this section'],
  ["'#fix-1'", "'#fix-9'", 'links: "widget" has no anchor #fix-9'],
  ["'#fix-1'", 'https://example.org', 'links: An outcome cannot go to "https://example.org"'],
  ["  go: '#fix-1'\n", '', 'dead-ends: This outcome leads nowhere'],
  ["'#fix-1'", "'#how-to-diagnose-it'", "dead-ends: This step's outcomes only lead round in a loop"],
  [
    'status <workload>',
    'status deployment/<deployment>',
    'workload: "deployment/<deployment>" is wrong for a StatefulSet, DaemonSet or Job',
  ],
  ['web-0   Error', 'web-0   Running', 'outcomes: The example picks no outcome'],
  [
    '~~~outcomes',
    "$&\n- { shows: a, means: b, go: '#fix-1', match: { text: Error } }",
    'outcomes: The example picks outcome 1, not this one',
  ],
  [MATCH, 'match: { none: Running }', 'outcomes: This match would hold for unrelated output too'],
  [MATCH, 'match: { line: <a> <b> }', 'outcomes: "<a> <b>" fits unrelated lines too'],
  [MATCH, 'match: { text: <pod> }', 'outcomes: "<pod>" has no letter or digit to look for'],
  [MATCH, 'match: { text: a <b>, where: { c: 1 } }', 'outcomes: There is no hole <c> in each wording'],
  [MATCH, 'match: { row: { A: { over: lots } } }', 'outcomes: "over: lots" cannot be compared'],
  [MATCH, 'match: { row: { A: b }, take: { path: A } }', 'outcomes: Output cannot fill <path>'],
  [MATCH, 'match: { page: gadget }', 'outcomes: There is no entry "gadget"'],
  [MATCH, 'match: { txt: a }', 'outcomes: Unknown key "txt"'],
])('%s changed to %j', (from, to, problem) => {
  expect(said(load(guidedEntry().replace(from, to)))).toContain(problem);
});

test('a page that cannot be read is not also blamed on an outcome that leads to it', () => {
  const broken = { 'errors/gadget.mdx': guidedEntry('gadget').replace(/^summary:.*\n/m, '') };
  const catalog = load(guidedEntry().replace(MATCH, 'match: { page: gadget }'), broken);
  expect(said(catalog)).toEqual(['front-matter: "summary" is missing']);
});

test('a problem in an outcome names its own line', () => {
  const text = guidedEntry().replace('#fix-1', '#fix-9');
  expect(runChecks(load(text)).map(({ line }) => text.split('\n')[line - 1])).toEqual(["  go: '#fix-9'"]);
});

test('two pages may not only send the reader to each other', () => {
  const to = (id, word) => guidedEntry(word).replace("'#fix-1'", `./${id}.mdx`);
  expect(said(load(to('gadget'), { 'errors/gadget.mdx': guidedEntry('bent') }))).toEqual([]);
  expect(said(load(to('gadget'), { 'errors/gadget.mdx': to('widget', 'bent') }))).toHaveLength(2);
});

test('a page about Deployments only may name one', () => {
  const text = guidedEntry()
    .replaceAll('<workload>', 'deployment/<deployment>')
    .replace('All versions', 'Deployments only');
  expect(said(load(text))).toEqual([]);
});

test('a released anchor stays with its step, or opens its section', () => {
  const steps = stepsOf(load(guidedEntry()).entries[0]).map((step) => [step.anchor, fingerprintOf(step)]);
  const released = { 'released.json': JSON.stringify({ widget: { ...Object.fromEntries(steps), 'fix-3': '' } }) };
  const kept = load(guidedEntry(), released);
  expect(said(kept)).toEqual([]);
  expect(goneAnchorsOf(kept.entries[0], kept)).toEqual(['fix-3']);
  expect(said(load(guidedEntry().replace('fix-2', 'fix-3'), released))).toEqual([
    'anchors: This step was released as #fix-2',
  ]);
});

test('a note holds no steps', () => {
  const contentDir = folderWith({ 'sources.lock.json': LOCK, 'errors/widget.mdx': guidedEntry() });
  const note = (text) => said(loadCatalog({ contentDir, teamDir: folderWith({ 'notes/widget.mdx': text }) }));
  expect(note('Ask us.')).toEqual([]);
  expect(note('<Undo>\n\nNo.\n\n</Undo>')).toEqual(['steps: A note cannot hold steps']);
});
