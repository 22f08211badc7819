import type { List, RootContent } from 'mdast';
import type { CompiledCatalog, Page } from '../catalog/compiled.ts';
import { remembered } from '../maps/remembered.ts';
import { rowsOf, summaryOf, titleOf, type Row } from '../diagnose/rows.ts';
import { printable } from '../diagnose/scan/clean.ts';
import type { Diagnosis, Evidence, PageLink } from '../diagnose/types.ts';
import { queryOfNames } from '../runbook/fields.ts';
import { colours, width } from './output.ts';
import { pageText } from './page-text.ts';
import { wrap } from './wrap.ts';

const FIRST_STEPS = 2;
const ROLES = { cause: 'Cause', symptom: 'Symptom', alert: 'Alert' };

/** A paste has lines to point at. What was collected from a cluster has none, and each of its rows gets a step. */
export type Source = 'paste' | 'cluster';
const SOURCES: Record<Source, string> = { paste: 'this text', cluster: 'what was read' };

function firstSteps({ nodes }: Page): List[] {
  const heading = nodes.findIndex(
    (node) =>
      node.type === 'heading' && node.children.some((part) => 'value' in part && /^how to diagnose/i.test(part.value)),
  );
  const steps = nodes
    .slice(heading + 1)
    .find((node) => node.type === 'heading' || (node.type === 'list' && node.ordered));
  return heading >= 0 && steps?.type === 'list' ? [{ ...steps, children: steps.children.slice(0, FIRST_STEPS) }] : [];
}

/** The first step as far as its command. With its outcomes, a few rows would fill the screen. */
function nextStep(page: Page): RootContent[] {
  const nodes = firstSteps(page)[0]?.children[0]?.children ?? [];
  return nodes.slice(0, nodes.findIndex(({ type }) => type === 'code') + 1 || undefined);
}

const detail = (label: string, text: string): string => wrap(`${colours.dim(`${label}:`)} ${text}`, '    ', '  ');
/** A line of JSON that the reader never saw reads better without its quotes. */
const unquoted = (text: string): string =>
  text.replace(
    /^"(\w+)": "?(.*?)"?,?$/,
    (_, key: string, value: string) =>
      `${key === 'message' ? '' : `${key}: `}${value.replace(/\\(["\\n])/g, (_, escaped: string) => (escaped === 'n' ? ' ' : escaped))}`,
  );
const quoted = ({ file, line, text }: Evidence, source: Source): string =>
  source === 'cluster'
    ? detail('proof', unquoted(text))
    : detail(`${file ? `${printable(file)}, ` : ''}line ${line}`, text);
const named = ({ id, title }: PageLink): string => `${colours.bold(printable(title))} ${colours.dim(`(${id})`)}`;
const rule = (heading: string): string => colours.dim(`${heading} `.padEnd(width(), '-'));

export function pageList(pages: PageLink[]): string {
  return pages.map((page) => wrap(named(page), '    ', '  ')).join('\n');
}

function proof({ evidence, pods, symptoms }: Row, most: number, source: Source): string[] {
  const names = pods.map(({ pod, namespace }) => (namespace ? `${namespace}/${pod}` : pod));
  return [
    ...evidence.slice(0, most).map((each) => quoted(each, source)),
    ...(names.length > 0 ? [detail('pods', names.join(', '))] : []),
    ...(symptoms.length > 0 ? [detail('also shows as', symptoms.map(({ id }) => id).join(', '))] : []),
  ];
}

function waysIn({ id, url, fields }: Row, page: Page | undefined, baseUrl: string): string {
  const used = Object.entries(fields).filter(([field]) => field === 'context' || page?.placeholders.includes(field));
  const flags = used.map(([field, value]) => ` --${field} ${value}`).join('');
  return `  faultbook show ${id}${flags}\n  ${baseUrl}${url}${queryOfNames(fields)}`;
}

function firstRow(row: Row, page: Page | undefined, baseUrl: string, source: Source): string[] {
  const steps = page ? firstSteps(page) : [];
  const heading = [
    ...(row.object ? [colours.bold(titleOf(row.object))] : []),
    wrap(`${ROLES[row.role]}: ${named(row)}`),
  ];
  return [
    [...heading, wrap(printable(page?.summary ?? ''))].join('\n'),
    proof(row, 3, source).join('\n'),
    ...(steps.length > 0
      ? [colours.bold('First steps'), pageText(steps, { fields: row.fields, types: page?.types })]
      : []),
    `${colours.bold('The whole runbook')}\n${waysIn(row, page, baseUrl)}`,
  ];
}

function laterRow(row: Row, page: Page | undefined, baseUrl: string, source: Source): string {
  const heading = wrap(`${row.object ? `${colours.bold(titleOf(row.object))}: ` : ''}${named(row)} ${row.role}`);
  const steps = page && source === 'cluster' ? nextStep(page) : [];
  const step = steps.length > 0 ? [`\n${pageText(steps, { fields: row.fields, types: page?.types }, '  ')}\n`] : [];
  return [heading, ...proof(row, 1, source), ...step, ...(row.object ? [waysIn(row, page, baseUrl)] : [])].join('\n');
}

function rest({ healed, unexplained, suggestions, next }: Diagnosis, source: Source): string[] {
  const over = healed.map((each) =>
    [
      wrap(`${each.object ? `${titleOf(each.object)}: ` : ''}${named(each)}`),
      ...each.evidence.slice(0, 1).map((line) => quoted(line, source)),
    ].join('\n'),
  );
  return [
    ...(unexplained.length > 0
      ? [wrap(`Not well, though ${SOURCES[source]} does not show why: ${unexplained.map(titleOf).join(', ')}`)]
      : []),
    ...(over.length > 0 ? [rule('Healed, and not the cause'), over.join('\n')] : []),
    ...(suggestions.length > 0 ? [`Guesses from its words, not a diagnosis:\n${pageList(suggestions)}`] : []),
    ...(next ? [`This would tell more:\n  ${next} | faultbook diagnose`] : []),
  ];
}

export function diagnosisText(
  diagnosis: Diagnosis,
  catalog: CompiledCatalog,
  baseUrl: string,
  source: Source = 'paste',
): string {
  const [first, ...others] = rowsOf(diagnosis);
  const hasSummary = !first || diagnosis.healthy > 0 || diagnosis.findings.length > 1;
  const pageOf = remembered((id: string) => catalog.page(id));
  return [
    ...(hasSummary ? [wrap(summaryOf(diagnosis, SOURCES[source]))] : []),
    ...(first ? firstRow(first, pageOf(first.id), baseUrl, source) : []),
    ...(others.length > 0
      ? [rule(`Also in ${SOURCES[source]}`), ...others.map((row) => laterRow(row, pageOf(row.id), baseUrl, source))]
      : []),
    ...rest(diagnosis, source),
  ].join('\n\n');
}
