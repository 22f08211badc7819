export interface Position {
  line: number;
  column: number;
}

export interface Problem extends Position {
  file: string;
  rule: string;
  message: string;
  fix: string;
  /** A warning is shown but stops nothing. */
  warning?: boolean;
}

export const FILE_START: Position = { line: 1, column: 1 };

export const isBlocking = ({ warning }: Problem): boolean => !warning;

export function formatProblem({ file, line, column, rule, message, fix, warning }: Problem): string {
  return `${file}:${line}:${column}: ${warning ? 'warning: ' : ''}${message} [${rule}]\n  ${fix}`;
}

export function byPlace(a: Problem, b: Problem): number {
  return a.file.localeCompare(b.file) || a.line - b.line || a.column - b.column;
}

/** Input that cannot be read or a call that is wrong. Its message is for the user, and says how to fix it. */
export class InputError extends Error {
  readonly fix: string;

  constructor(message: string, fix: string) {
    super(message);
    this.fix = fix;
  }

  /** The name that `fix` was released under. */
  get mend(): string {
    return this.fix;
  }
}
