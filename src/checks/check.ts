import type { Catalog, CodeBlock, Entry } from '../catalog/types.ts';
import type { Position } from '../problems/problem.ts';

/** A problem in an entry, before the runner adds the file and the rule. */
export interface Breach extends Position {
  message: string;
  fix: string;
  warning?: boolean;
}

export interface Check {
  rule: string;
  /** Runs on a team's notes too, each standing in for its entry's text. */
  notes?: boolean;
  /** Does any work that concerns the whole catalogue, and returns the check for one entry. */
  prepare(catalog: Catalog): (entry: Entry) => Iterable<Breach>;
}

/** Where an offset in a block's text is in the file. */
export function positionIn({ text, position }: CodeBlock, offset: number): Position {
  const lines = text.slice(0, offset).split('\n');
  return { line: position.line + lines.length, column: position.column + (lines.at(-1)?.length ?? 0) };
}
