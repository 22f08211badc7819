import type { Root } from 'mdast';
import { mdxToMdast } from 'satteri';
import type { z } from 'zod';
import type { Problem } from '../problems/problem.ts';
import { readYaml } from '../files/yaml.ts';
import { COMPONENTS } from './components.ts';
import { readBody } from './sections.ts';
import { splitSessions } from './sessions.ts';
import type { Document } from './types.ts';

const MOST_NESTING = 64;
/** A heading or a list item as it is copied from a web page. */
export const NO_BREAK_MARKER = /^( *(?:#{1,6}|[-*+]|\d+[.)]))\u00a0/gm;

export interface ReadDocument<Data> {
  document?: Document<Data>;
  problems: Problem[];
}

/**
 * Splits off front matter. The body keeps an empty line for each line that was taken, so its line numbers hold.
 * `yaml` is absent when there is no front matter.
 */
export function splitFrontMatter(source: string): { yaml?: string; firstLine: number; body: string } | 'unclosed' {
  const opening = /^\s*---[ \t]*\n/.exec(source)?.[0];
  if (opening === undefined) return { firstLine: 1, body: source };
  const rest = source.slice(opening.length);
  const closing = /^---[ \t]*$/m.exec(rest);
  if (!closing) return 'unclosed';
  const yaml = rest.slice(0, closing.index);
  const taken = (opening + yaml).replace(/[^\n]/g, '');
  return { yaml, firstLine: opening.split('\n').length, body: taken + rest.slice(closing.index + closing[0].length) };
}

/** Code keeps every character that it was written with. */
function withPlainMarkers(body: string): string {
  if (!body.includes('\u00a0')) return body;
  const parts = body.split(/(^ *(?:```|~~~).*\n[^]*?^ *(?:```|~~~))/m);
  return parts.map((part, index) => (index % 2 === 0 ? part.replace(NO_BREAK_MARKER, '$1 ') : part)).join('');
}

function deeperThan(limit: number, node: object): boolean {
  return limit < 0 || ('children' in node && (node.children as object[]).some((child) => deeperThan(limit - 1, child)));
}

export function parseMdx(body: string, file: string): Root | Problem {
  const refusal = { file, rule: 'mdx', line: 1, column: 1 };
  try {
    const root = mdxToMdast(body, { position: true, features: { frontmatter: false } }) as Root;
    if (!deeperThan(MOST_NESTING, root)) return root;
    return { ...refusal, message: `The text is nested more than ${MOST_NESTING} deep`, fix: 'Flatten it.' };
  } catch (error) {
    const { message } = error as Error;
    const [, line = 1, column = 1, reason = message] = /^(\d+):(\d+): (.*?)( \([\w:-]+\))?$/s.exec(message) ?? [];
    const tag = /closing tag.*`<\/?(\w+)>`/.exec(reason)?.[1] ?? '';
    const fix = COMPONENTS.has(tag)
      ? `Give each <${tag}> one </${tag}>, with each tag on its own line between empty lines.`
      : 'Put text that holds "<" or "{" in backticks, or write "\\<" and "\\{".';
    return { ...refusal, line: Number(line), column: Number(column), message: `This is not MDX: ${reason}`, fix };
  }
}

/** Reads front matter and MDX into data. The MDX is only ever parsed, never compiled, so nothing in it can run. */
export function readDocument<Schema extends z.ZodObject>(
  source: string,
  file: string,
  schema: Schema,
): ReadDocument<z.output<Schema>> {
  const rule = 'front-matter';
  const parts = splitFrontMatter(source);
  if (parts === 'unclosed') {
    const fix = 'End it with a line of three hyphens.';
    return { problems: [{ file, rule, line: 1, column: 1, message: 'The front matter is never closed', fix }] };
  }
  const { data, locate, problems } = readYaml(parts.yaml ?? '', schema, { file, rule, firstLine: parts.firstLine });
  const root = parseMdx(withPlainMarkers(parts.body), file);
  if ('fix' in root) return { problems: [...problems, root] };
  const format = data?.format === 2 ? 2 : 1;
  const imported = data?.imported === true;
  splitSessions(root, imported);
  return {
    document: data && { file, data, locate, ...readBody(root, { format, file, imported }, problems) },
    problems,
  };
}
