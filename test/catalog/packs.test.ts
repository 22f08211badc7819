import { expect, test } from 'vitest';
import { loadCatalog } from '../../src/catalog/load.ts';
import { markdownOf } from '../../src/catalog/markdown.ts';
import { runChecks } from '../../src/checks/run.ts';
import { folderWith, LOCK, soundEntry } from '../support/content.ts';

const linking = soundEntry()
  .replace('Grit.', 'Grit, or [rust](./rusted.mdx#fix-1).')
  .replace('related: []', 'related: [rusted]');
const CONTENT = {
  'errors/jammed.mdx': linking,
  'released.json': '{ "jammed": {} }',
  'packs/oil/faultbook.yaml': 'title: Oil\ncheckedAgainst: [Oil 1.2]\n',
  'packs/oil/errors/rusted.mdx': soundEntry('rusted'),
  'packs/oil/sources.lock.json': LOCK,
};
const load = (team?, more = {}) =>
  loadCatalog({
    contentDir: folderWith({ ...CONTENT, ...more }),
    teamDir: team && folderWith({ 'faultbook.yaml': '', ...team }),
  });
const said = (catalog) => runChecks(catalog).map(({ message, warning }) => `${warning ? 'warning: ' : ''}${message}`);
const pages = ({ entries }) => entries.map(({ id, origin, pack }) => [id, pack ?? origin].join(' '));

test("a pack's pages and lock are read", () => {
  const catalog = load();
  expect(pages(catalog)).toEqual(['jammed built-in', 'rusted oil']);
  expect(catalog.packs).toMatchObject([{ id: 'oil', title: 'Oil', checkedAgainst: ['Oil 1.2'] }]);
  expect(said(catalog)).toEqual([]);
});

test('a pack says what it was checked against, and takes no id twice', () => {
  expect(said(load(undefined, { 'packs/oil/faultbook.yaml': 'title: Oil' }))).toEqual(['"checkedAgainst" is missing']);
  expect(said(load(undefined, { 'packs/oil/errors/jammed.mdx': soundEntry() }))[0]).toMatch(/^The id "jammed" is also/);
});

test('a pack that is off is left out, and links into it become text', () => {
  const catalog = load({ 'faultbook.yaml': 'packs: { oil: false, oyl: false }', 'notes/rusted.mdx': 'Ask us.' });
  expect(pages(catalog)).toEqual(['jammed built-in']);
  expect(catalog.packs).toEqual([]);
  expect(markdownOf(catalog.entries[0], catalog)).toContain('Grit, or rust.');
  expect(said(catalog)).toEqual([
    'warning: There is no pack "oyl"',
    'warning: This note is not shown, since the pack "oil" is off',
  ]);
});

test("a team's page wins over a newer built-in one, but not over a released one", () => {
  const catalog = load({ 'errors/rusted.mdx': soundEntry('brown') });
  expect(pages(catalog)).toEqual(['jammed built-in', 'rusted team']);
  expect(said(catalog)).toEqual(['warning: "rusted" is now also the id of a built-in page']);
  expect(said(load({ 'errors/jammed.mdx': soundEntry('stuck') }))).toEqual(['"jammed" is the id of a built-in page']);
});

test("so does a team page's former id", () => {
  const catalog = load({ 'errors/brown.mdx': soundEntry('brown').replace('related: []', 'formerIds: [rusted]') });
  expect(pages(catalog)).toEqual(['brown team', 'jammed built-in']);
  expect(said(catalog)).toEqual(['warning: The former id "rusted" hides a newer built-in page']);
});

test("a hidden page's own former ids lead to the page that hides it", () => {
  const renamed = (id, former) => soundEntry(id).replace('related: []', `formerIds: [${former}]`);
  const pack = { 'packs/oil/errors/rusted.mdx': renamed('rusted', 'corroded') };
  expect(load({ 'errors/brown.mdx': renamed('brown', 'rusted') }, pack).byId.get('corroded').id).toBe('brown');
});

test("a newer page that outranks a team's example only warns", () => {
  const mine = soundEntry('rusted').replace('role: cause', 'role: symptom');
  expect(said(load({ 'errors/brown.mdx': mine }))).toEqual(['warning: The example ranks "rusted" first']);
});

test("a pack's page may take a core page's example only if it explains that page", () => {
  const core = soundEntry().replace('role: cause', 'role: symptom');
  const refining = soundEntry().replace('related: []', 'explains: [jammed]');
  const rivals = (page) => said(load(undefined, { 'errors/jammed.mdx': core, 'packs/oil/errors/rusted.mdx': page }));
  const taken = 'The example ranks "rusted" first';
  expect(rivals(soundEntry())).toContain(taken);
  expect(rivals(refining)).not.toContain(taken);
});
