import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CodeBlock, Entry } from '../catalog/types.ts';
import { PLACEHOLDER } from '../runbook/placeholders.ts';
import { PACKAGE_ROOT } from '../files/package.ts';
import { didYouMean } from '../problems/nearest.ts';
import { positionIn, type Breach, type Check } from './check.ts';
import { parseQuery, type Query } from '../catalog/promql.ts';

/** By the repository that they were read from. Each string holds names, separated by spaces. */
export type MetricVocabulary = Record<string, { commit: string; names: string[] }>;

export const METRICS_FILE = join(PACKAGE_ROOT, 'content/vocabulary/metrics.json');

function knownMetrics(): Set<string> {
  const vocabulary = JSON.parse(readFileSync(METRICS_FILE, 'utf8')) as MetricVocabulary;
  return new Set(Object.values(vocabulary).flatMap(({ names }) => names.flatMap((group) => group.split(' '))));
}

/** A placeholder may stand for a name or for a number. Its stand-in has the same length, so offsets hold. */
function parseTemplate(template: string): Query {
  const parseWith = (letter: string): Query =>
    parseQuery(template.replace(PLACEHOLDER, ({ length }) => letter.repeat(length)));
  const asName = parseWith('x');
  return asName.errorAt === undefined ? asName : parseWith('1');
}

function* checkBlock(block: CodeBlock, entry: Entry, known: Set<string>): Generator<Breach> {
  const { errorAt, metrics } = parseTemplate(block.text);
  if (errorAt !== undefined) {
    const fix = 'Check its brackets, quotes and function names. A block holds one query.';
    yield { ...positionIn(block, errorAt), message: 'This does not parse as PromQL', fix };
    return;
  }
  for (const { name, offset } of metrics) {
    const hasPlaceholder = !block.text.includes(name);
    if (hasPlaceholder || known.has(name) || entry.data.uses.metrics.includes(name)) continue;
    yield {
      ...positionIn(block, offset),
      message: `"${name}" is not a known metric`,
      fix: `${didYouMean(name, known, 'Check its spelling.')} If it is real, list it under uses.metrics.`,
      ...(entry.origin === 'team' && { warning: true }),
    };
  }
}

/** Each query parses, and selects only metrics that a real component exports or a stock rule records. */
export const promql: Check = {
  rule: 'promql',
  notes: true,
  prepare() {
    const known = knownMetrics();
    return (entry) =>
      entry.blocks.flatMap((block) => (block.language === 'promql' ? [...checkBlock(block, entry, known)] : []));
  },
};
