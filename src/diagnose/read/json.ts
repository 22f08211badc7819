import { parse } from 'jsonc-parser';
import type { Evidence } from '../types.ts';
import { countBelow } from '../scan/paste.ts';
import { excerpt } from '../scan/clean.ts';
import type { Part } from './part.ts';

/** A line that opens an API object, a list of them, or an array of them. A JSON log line opens with other keys. */
const OPENING = /^[ \t']{0,8}(?=(?:\[\s{0,40})?\{\s{0,40}"(?:apiVersion|kind|items|metadata)"\s?:)/gm;
/** Indented JSON has only such lines, so any other shows where a document was cut off. */
const FOREIGN_LINE = /\n(?![ \t]*["{}[\]]|[ \t]+(?:[\d-]|true|false|null))|\n\{/g;
const MOST_NESTING = 200;
/** All up to the next bracket or awkward string. Deep in a document only brackets count, and this finds them sooner. */
const BRACKETLESS = /(?:[^"{}[\]]+|"[^"\\\n]*"){0,1000}/y;

const [QUOTE, BACKSLASH, COMMA, NEWLINE] = [34, 92, 44, 10];
const opens = (code: number): boolean => code === 123 || code === 91;
const closes = (code: number): boolean => code === 125 || code === 93;

interface Outline {
  /** Where each member starts. */
  starts: number[];
  /** The same within each member, so that the long `items` of a list are walked only once. */
  inner?: number[][];
}

/** Walks one mapping or list, for where each member starts and where it ends. `JSON.parse` keeps no positions. */
function outline(text: string, from: number): Outline & { end: number } {
  const limit = text.length;
  const starts: number[] = [];
  const inner: number[][] = [];
  let depth = 0;
  let awaited = false;
  for (let at = from; at < limit && depth <= MOST_NESTING; at++) {
    if (depth > 2) {
      BRACKETLESS.lastIndex = at;
      if (BRACKETLESS.test(text)) at = BRACKETLESS.lastIndex;
    }
    const code = text.charCodeAt(at);
    if (code <= 32) continue;
    if (awaited && !closes(code)) (depth === 1 ? starts : (inner[starts.length - 1] ??= [])).push(at);
    awaited = false;
    if (code === QUOTE) {
      for (let next; ++at < limit && (next = text.charCodeAt(at)) !== QUOTE && next !== NEWLINE;) {
        if (next === BACKSLASH) at++;
      }
    } else if (opens(code)) awaited = ++depth <= 2;
    else if (code === COMMA) awaited = depth === 1 || depth === 2;
    else if (closes(code) && --depth === 0) return { starts, inner, end: at + 1 };
  }
  return { starts: depth > MOST_NESTING ? [] : starts, inner, end: limit };
}

export class JsonDocument {
  readonly text: string;
  readonly outline: Outline;
  /** The number of its first line in the paste. */
  firstLine = 1;
  #breaks: number[] | undefined;

  constructor(text: string, members: Outline) {
    this.text = text;
    this.outline = members;
  }

  get breaks(): number[] {
    if (this.#breaks) return this.#breaks;
    this.#breaks = [];
    for (let at = this.text.indexOf('\n'); at >= 0; at = this.text.indexOf('\n', at + 1)) this.#breaks.push(at);
    return this.#breaks;
  }

  quote(offset: number): Evidence {
    const index = countBelow(this.breaks, offset);
    const start = (this.breaks[index - 1] ?? -1) + 1;
    return { line: this.firstLine + index, text: excerpt(this.text.slice(start, this.breaks[index]), offset - start) };
  }
}

/** Works out its children and its place only when asked, since most of a long list is never looked at. */
class JsonPart implements Part {
  readonly key: string;
  readonly #value: unknown;
  readonly #document: JsonDocument;
  readonly #parent: JsonPart | undefined;
  /** Its place among its parent's children, if it was not reached by its key. */
  readonly #index: number | undefined;
  #children: JsonPart[] | undefined;
  #outline: Outline | undefined;

  constructor(key: string, value: unknown, document: JsonDocument, parent?: JsonPart, index?: number) {
    this.key = key;
    this.#value = value;
    this.#document = document;
    this.#parent = parent;
    this.#index = index;
  }

  get text(): string {
    return typeof this.#value === 'object' ? '' : String(this.#value);
  }

  get children(): JsonPart[] {
    const value = this.#value;
    if (typeof value !== 'object' || value === null) return [];
    const part = (key: string, child: unknown, index: number): JsonPart =>
      new JsonPart(key, child, this.#document, this, index);
    return (this.#children ??= Array.isArray(value)
      ? value.map((child, index) => part('', child, index))
      : Object.keys(value).map((key, index) => part(key, (value as Record<string, unknown>)[key], index)));
  }

  child(key: string): JsonPart | undefined {
    const value = this.#value;
    if (typeof value !== 'object' || value === null || Array.isArray(value) || !Object.hasOwn(value, key)) return;
    return new JsonPart(key, (value as Record<string, unknown>)[key], this.#document, this);
  }

  #place(parent: JsonPart): number {
    return this.#index ?? Object.keys(parent.#value as object).indexOf(this.key);
  }

  #outlined(): Outline {
    const parent = this.#parent;
    const { text } = this.#document;
    if (!parent) return this.#document.outline;
    if (this.#outline) return this.#outline;
    const starts = parent.#outlined().inner?.[this.#place(parent)];
    const from = (): number => (this.key === '' ? this.#offset() : text.indexOf(':', this.#offset()) + 1);
    return (this.#outline = starts ? { starts } : outline(text, from()));
  }

  #offset(): number {
    const parent = this.#parent;
    return parent ? (parent.#outlined().starts[this.#place(parent)] ?? parent.#offset()) : 0;
  }

  quote(): Evidence {
    return this.#document.quote(this.#offset());
  }
}

function valueOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // This parser keeps what it could read of a document that was cut off.
    return parse(text);
  }
}

export interface FoundJson {
  from: number;
  to: number;
  document: JsonDocument;
  root: Part;
}

/** The documents of a paste that may hold API objects, in order. */
export function* jsonDocumentsIn(paste: string): Generator<FoundJson> {
  for (let end = 0; ;) {
    OPENING.lastIndex = end;
    const opening = OPENING.exec(paste);
    if (!opening) return;
    const from = opening.index + opening[0].length;
    FOREIGN_LINE.lastIndex = from + 2;
    const rest = paste.slice(from, FOREIGN_LINE.exec(paste)?.index);
    const whole = outline(rest, 0);
    end = from + whole.end;
    if (whole.starts.length === 0) continue;
    const document = new JsonDocument(paste.slice(from, end), whole);
    yield { from, to: end, document, root: new JsonPart('', valueOf(document.text) ?? null, document) };
  }
}
