import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { diffOf } from '../../src/prometheus/diff.ts';
import { folderWith } from '../support/content.ts';
import { BASE, group, link, linkOf, rulesIn, ruleWith } from './sample.ts';

const POD = 'KubePodNotReady';
const URL = linkOf(POD);
const STOCK = 'https://runbooks.prometheus-operator.dev/runbooks/kubernetes/kubepodnotready';
const linked = (text: string, force = false): string => link(text, force).bytes?.toString() ?? text;

test('a link carries the labels that the page uses', () => {
  expect(URL).toBe(
    `${BASE}alerts/kubepodnotready/?namespace={{ $labels.namespace | urlquery }}&pod={{ $labels.pod | urlquery }}`,
  );
  expect(linkOf('Watchdog')).toBe(`${BASE}alerts/watchdog/`);
});

describe('the edit', () => {
  test.for([
    [`annotations:\n    runbook_url: ${STOCK}  # why\n`, 'annotations:\n    runbook_url: @  # why\n'],
    [`annotations:\n    runbook_url: '${STOCK}'\n`, "annotations:\n    runbook_url: '@'\n"],
    [`annotations:\n    runbook_url: "${STOCK}"\n`, 'annotations:\n    runbook_url: "@"\n'],
    [`annotations:\n    runbook_url: >- # c\n      ${STOCK}\n\n`, 'annotations:\n    runbook_url: >- # c\n      @\n\n'],
    ['annotations:\n    runbook_url: |\n    a: b\n', 'annotations:\n    runbook_url: @\n    a: b\n'],
    ['annotations:\n    runbook_url:\n', 'annotations:\n    runbook_url: @\n'],
    ['annotations:\n    runbook_url: # soon\n', 'annotations:\n    runbook_url: @ # soon\n'],
    ['annotations:\n      a: b # c\n  for: 1m\n', 'annotations:\n      a: b # c\n      runbook_url: @\n  for: 1m\n'],
    [
      'annotations:\n    a: |\n      b\n  for: 1m\n',
      'annotations:\n    a: |\n      b\n    runbook_url: @\n  for: 1m\n',
    ],
    ['annotations:\n    a: |\n      b', 'annotations:\n    runbook_url: @\n    a: |\n      b'],
    ['annotations: # none\n  for: 1m\n', 'annotations: # none\n    runbook_url: @\n  for: 1m\n'],
    ['annotations: null\n', "annotations: { runbook_url: '@' }\n"],
    ['annotations: {}\n', "annotations: {runbook_url: '@'}\n"],
    ['annotations: { a: b, }\n', "annotations: { a: b, runbook_url: '@', }\n"],
    [`annotations: {runbook_url: ${STOCK}}\n`, "annotations: {runbook_url: '@'}\n"],
    ['expr: up', 'annotations:\n    runbook_url: @\n  expr: up'],
  ])('%j', ([before, after = '']) => {
    const text = linked(group(`- alert: ${POD}\n  ${before}`));
    expect(text).toBe(group(`- alert: ${POD}\n  ${after.replace('@', () => URL)}`));
    expect(link(text).states).toEqual(['current']);
  });

  test.for([0, 2])('keeps JSON as JSON, indented by %i', (indent) => {
    const json = (...rules: object[]): string => JSON.stringify({ groups: [{ name: 'g', rules }] }, undefined, indent);
    const text = linked(json({ alert: POD }, { alert: POD, annotations: { a: 'b' } }));
    const expected = json(
      { alert: POD, annotations: { runbook_url: URL } },
      { alert: POD, annotations: { a: 'b', runbook_url: URL } },
    );
    expect(JSON.parse(text)).toEqual(JSON.parse(expected));
  });

  test('keeps a Windows code page, and a damaged byte', () => {
    const text = `# café\n${ruleWith(POD, STOCK)}`;
    expect(link(Buffer.from(text, 'latin1')).bytes).toEqual(Buffer.from(linked(text), 'latin1'));
    const damaged = Buffer.concat([Buffer.from(`${text}# `), Buffer.from([0xff])]);
    expect(link(damaged).bytes).toEqual(Buffer.from(linked(damaged.toString('latin1')), 'latin1'));
  });
});

describe('whose link it is', () => {
  test.for([
    STOCK,
    'https://github.com/kubernetes-monitoring/kubernetes-mixin/tree/master/runbook.md#alert-name-kubepodnotready',
    'https://github.com/openshift/runbooks/blob/master/alerts/KubePodNotReady.md',
    `${BASE}runbooks/kubernetes/kubepodnotready`,
    `${BASE}alerts/KubePodNotReady/`,
    `${BASE}alerts/kubepodnotready/?old={{ $labels.old | urlquery }}#gone`,
  ])('replaces %s', (url) => {
    expect(linked(ruleWith(POD, url))).toBe(ruleWith(POD, URL));
  });

  test.for([
    'https://wiki.example.org/pods',
    'https://runbooks.prometheus-operator.dev.example.org/pods',
    `${BASE}errors/pending/`,
    `${BASE}wiki/pods`,
  ])('leaves %s unless forced', (url) => {
    expect(link(ruleWith(POD, url))).toMatchObject({ bytes: undefined, states: ['own'] });
    expect(linked(ruleWith(POD, url), true)).toBe(ruleWith(POD, URL));
  });

  test('keeps an anchor and a parameter written by hand', () => {
    const page = `${BASE}alerts/kubepodnotready/`;
    const tail = 'namespace={{ $labels.exported_namespace }}#fix-1';
    expect(linked(ruleWith(POD, `${page}?${tail}`))).toBe(
      ruleWith(POD, `${page}?pod={{ $labels.pod | urlquery }}&${tail}`),
    );
  });

  test('makes no link for an alert without a page', () => {
    expect(link(group('- alert: Ours\n'), true)).toMatchObject({ bytes: undefined, states: ['no-page'] });
  });
});

describe('anchors', () => {
  const pair = (second: string): string =>
    group(`- alert: ${POD}\n  annotations: &shared\n    a: b\n- alert: ${second}\n  annotations: *shared\n`);

  test('two severities of one alert go on sharing', () => {
    expect(link(pair(POD))).toMatchObject({ edits: { length: 1 }, states: ['linked', 'linked'] });
  });

  test('another alert gets its own link over the shared keys', () => {
    const text = linked(pair('Watchdog'));
    expect(text).toContain(`annotations: { <<: *shared, runbook_url: '${BASE}alerts/watchdog/' }`);
    expect(rulesIn(text).alerts.map((alert) => alert.link)).toEqual([URL, linkOf('Watchdog')]);
  });

  test('a link never leaks to an alert that has no page', () => {
    const { bytes, problems } = link(pair('Ours'));
    expect(bytes).toBeUndefined();
    expect(problems).toMatchObject([{ rule: 'shared-annotations', line: 4 }]);
  });

  test('annotations that are also labels stop the file', () => {
    const text = group(`- alert: ${POD}\n  annotations: &shared\n    a: b\n  labels: *shared\n`);
    expect(() => link(text)).toThrow('would change more than links');
  });
});

test.for(['\n', '\r\n'])('git applies the diff, with %j line ends', (newline) => {
  const rules = [POD, 'Watchdog', ...Array<string>(9).fill('Ours'), POD].map((name) => `- alert: ${name}`);
  const text = `\ufeff${ruleWith(POD, STOCK)}---\n${group(rules.join('\n'))}`.replaceAll('\n', newline);
  const { source, edits, bytes } = link(text);
  const cwd = folderWith({ 'rules.yaml': text });
  execFileSync('git', ['-c', 'core.autocrlf=false', 'apply', '-p0', '--whitespace=nowarn'], {
    cwd,
    input: diffOf(source, edits),
  });
  expect(readFileSync(join(cwd, 'rules.yaml'))).toEqual(bytes);
});
