import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseAllDocuments } from 'yaml';
import { link, linkOf, site } from './sample.ts';

const OWN = 'https://wiki.example.org/x';
const STOCK = 'https://runbooks.prometheus-operator.dev/runbooks/general/x';

/** `#` becomes a comment that must survive, `@` the old link, and `%` an anchor's name. */
const ANNOTATIONS = [
  [],
  ['annotations: #'],
  ['annotations: ~ #'],
  ['annotations: {} #'],
  ['annotations: { summary: é } #'],
  ['annotations: { runbook_url: "@", summary: s }'],
  ['annotations:', '  #', '  summary: s #'],
  ['annotations:', '    runbook_url: @ #', '    summary: "{{ $value }}"'],
  ['annotations:', "  'runbook_url': '@'"],
  ['annotations:', '  runbook_url: >-', '    @'],
  ['annotations:', '  runbook_url: #'],
  ['annotations:', '  description: |', '    {{ $labels.pod }}', '', '    runbook_url: prose', ''],
  ['annotations:', '  description: |+', '    kept', '', ''],
  ['annotations:', '  description: two', '    lines'],
  ['annotations: &%', '  summary: s'],
  ['annotations: &%', '  runbook_url: @'],
  ['annotations: *% #'],
  ['annotations:', '  <<: *%', '  more: m'],
];

const rule = fc.record({
  name: fc.constantFrom('KubePodCrashLooping', 'KubeJobFailed', 'Watchdog', 'Ours'),
  annotations: fc.constantFrom(...ANNOTATIONS),
  url: fc.constantFrom(OWN, STOCK),
  order: fc.nat(2),
});
type Rule = typeof rule extends fc.Arbitrary<infer Value> ? Value : never;

const HEADS = [
  ['groups:', '- name: g', '  rules:'],
  ['kind: PrometheusRule', 'spec:', '  groups:', '    - name: g', '      rules:'],
  ['kind: List', 'items:', '- kind: PrometheusRule', '  spec:', '    groups:', '    - name: g', '      rules:'],
];

function documentOf(head: string[], rules: Rule[]): string[] {
  const margin = ' '.repeat(head.at(-1)?.indexOf('rules') ?? 0);
  let anchors = 0;
  const lines = rules.flatMap(({ name, annotations, url, order }) => {
    if (annotations.join().includes('&%')) anchors++;
    const own = anchors === 0 && annotations.join().includes('*%') ? [] : annotations;
    const parts = [[`alert: ${name} #`], ['expr: |', '  up == 0']].toSpliced(order, 0, own).flat();
    const filled = parts.map((line) => line.replace('@', url).replace('%', `a${anchors}`));
    return filled.map((line, index) => line && `${margin}${index === 0 ? '- ' : '  '}${line}`);
  });
  return ['---', ...head, ...lines];
}

const ENCODERS: ((text: string) => Buffer)[] = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
];

const file = fc
  .tuple(
    fc.array(fc.tuple(fc.constantFrom(...HEADS), fc.array(rule, { minLength: 1, maxLength: 5 })), {
      minLength: 1,
      maxLength: 2,
    }),
    fc.constantFrom('\n', ''),
  )
  .map(([documents, last]) => {
    const lines = documents.flatMap(([head, rules]) => documentOf(head, rules));
    return lines.map((line, index) => line.replace(/#$/, `# note ${index}`)).join('\n') + last;
  });

interface Alert {
  alert: string;
  annotations?: { runbook_url?: string } | null;
}

/** A file's data as the YAML library alone reads it, with the links taken out and listed. */
function read(text: string): { data: unknown; links: [string, string | undefined][] } {
  const links: [string, string | undefined][] = [];
  const documents = parseAllDocuments(text, { merge: true });
  expect(documents.flatMap(({ errors }) => errors)).toEqual([]);
  const data: unknown = JSON.parse(JSON.stringify(documents), (_, value: Alert | null) => {
    if (!value?.alert) return value;
    const { runbook_url: url, ...annotations } = value.annotations ?? {};
    links.push([value.alert, url ?? undefined]);
    return { ...value, annotations };
  });
  return { data, links };
}

const otherLines = (text: string): string[] =>
  text.split('\n').filter((line) => !/annotations:|runbook_url|https:/.test(line));

test('alerts link changes nothing but links, in any layout and encoding, and only once', () => {
  const saved = fc.tuple(fc.constantFrom('\n', '\r\n'), fc.constantFrom(...ENCODERS));
  const property = fc.property(file, saved, (text, [newline, encode]) => {
    const { bytes, states } = link(text);
    const result = bytes?.toString() ?? text;
    const [before, after] = [read(text), read(result)];
    expect(after.data).toEqual(before.data);
    expect(result.match(/# note \d+/g)).toEqual(text.match(/# note \d+/g));
    expect(otherLines(result)).toEqual(otherLines(text));
    before.links.forEach(([name, url], index) => {
      const stays = url === OWN || !site.pageFor(name) || states[index] === 'shared';
      expect(after.links[index]).toEqual([name, stays ? url : linkOf(name)]);
    });
    if (!text.includes('*a')) expect(states).not.toContain('shared');
    expect(link(result).bytes).toBeUndefined();

    const save = (plain: string): Buffer => encode(plain.replaceAll('\n', newline));
    expect(link(save(text)).bytes).toEqual(bytes && save(result));
  });
  return fc.assert(property, { seed: 5, numRuns: 300 });
});
