import { contextSlots } from './context.ts';
import { isValid, withWorkload, type Fields } from './fields.ts';
import { holesOf } from './holes.ts';
import { isShell } from './placeholders.ts';
import { quote } from './quote.ts';
import type { Types } from './value-types.ts';
import { variantFor } from './variants.ts';

export interface FilledBlock {
  /** Empty when the block has no counterpart for the workload's kind. */
  text: string;
  /** What the reader must know about this kind of workload. */
  notes: string[];
  /** Each value that was given and not used, with the reason. */
  refusals: Record<string, string>;
}

/** Fills a code block: the variant for the workload's kind, the context, and each value quoted for its place. */
export function fillBlock(template: string, language: string, given: Fields, types?: Types): FilledBlock {
  const fields = new Map(Object.entries(withWorkload(given)));
  if (fields.size === 0) return { text: template, notes: [], refusals: {} };
  const valid = (field: string): string | undefined => {
    const value = fields.get(field);
    return isShell(language) && value !== undefined && isValid(field, value) ? value : undefined;
  };
  const kind = valid('workload')?.split('/')[0];
  const { text, notes } = kind ? variantFor(template, kind) : { text: template, notes: [] };

  const refusals: FilledBlock['refusals'] = {};
  const edits = holesOf(text, language).flatMap((hole) => {
    const value = fields.get(hole.field);
    if (value === undefined) return [];
    const quoted = quote(hole, value, types);
    if ('text' in quoted) return [{ start: hole.start, end: hole.end, text: quoted.text }];
    refusals[hole.field] = quoted.refusal;
    return [];
  });
  const context = valid('context');
  for (const { at, flag } of context ? contextSlots(text) : [])
    edits.push({ start: at, end: at, text: ` ${flag}=${context}` });

  const filled = edits
    .sort((a, b) => b.start - a.start)
    .reduce((whole, edit) => whole.slice(0, edit.start) + edit.text + whole.slice(edit.end), text);
  return { text: filled, notes, refusals };
}
