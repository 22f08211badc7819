import { forEachChild, parse, type Command, type SyntaxNode } from 'unbash';
import { remembered } from '../maps/remembered.ts';
import { PLACEHOLDER } from './placeholders.ts';

export interface SimpleCommand {
  /** The program and its arguments, unquoted. Placeholders and expansions stay as they were written. */
  words: string[];
  /** The files that its output is redirected to. */
  writes: string[];
  /** The variables that are set before it. */
  variables: string[];
  /** Something stands on its standard input. */
  isFed?: boolean;
  /** That text, when a here-document or an `echo` gives it. */
  input?: string;
  /** It runs outside the reader's working folder: after a `cd`, in a container or on another machine. */
  isElsewhere?: boolean;
  /** It runs on another machine. */
  isRemote?: boolean;
  /** Offsets in the block. */
  start: number;
  end: number;
}

export interface ParsedShell {
  /** Every simple command, also those in pipelines, loops and substitutions. */
  commands: readonly Readonly<SimpleCommand>[];
  errors: readonly { message: string; offset: number }[];
}

// To a shell `<pod>` is two redirections. Stand-ins of the same length keep the offsets true.
export const mask = (source: string): string => source.replace(PLACEHOLDER, '\u2039$1\u203a');
const unmask = (text: string): string => text.replaceAll('\u2039', '<').replaceAll('\u203a', '>');

const WRITING = new Set(['>', '>>', '>|', '&>', '&>>', '<>', '>&']);

function simpleCommand(node: Pick<Command, 'redirects' | 'pos' | 'end'>, words: string[]): SimpleCommand {
  const command: SimpleCommand = {
    words: words.map(unmask),
    writes: [],
    variables: [],
    start: node.pos,
    end: node.end,
  };
  for (const redirect of node.redirects) {
    const target = unmask(redirect.type === 'HereDoc' ? redirect.body.text : (redirect.target?.value ?? ''));
    if (redirect.type !== 'Redirect') Object.assign(command, { isFed: true, input: target });
    else if (redirect.operator === '<')
      Object.assign(command, { isFed: true, input: target === '/dev/null' ? '' : undefined });
    else if (WRITING.has(redirect.operator) && !(redirect.operator === '>&' && /^(\d+|-)$/.test(target)))
      command.writes.push(target);
  }
  return command;
}

/** What a plain `echo` prints. */
function echoed(node: SyntaxNode | undefined): string | undefined {
  if (node?.type !== 'Command' || node.name?.value !== 'echo') return undefined;
  const text = node.args.map((word) => (word.type === 'Word' ? word.value : word.text)).join(' ');
  return /^-|\\/.test(text) ? undefined : unmask(text);
}

/** Several checks read each block, and many pages hold the same command. */
export const parseShell = remembered((source: string): ParsedShell => {
  const parsed = { commands: [] as SimpleCommand[], errors: [] as ParsedShell['errors'][number][] };
  let hasMoved = false;
  const add = (command: SimpleCommand, fed: Partial<SimpleCommand>): void => {
    parsed.commands.push({ ...fed, ...command, ...(hasMoved && { isElsewhere: true }) });
    hasMoved ||= command.words[0] === 'cd' && !/^\/tmp\/?$/.test(command.words[1] ?? '');
  };
  const visit = (node: SyntaxNode, fed: Partial<SimpleCommand>): void => {
    if (node.type === 'Script' && 'errors' in node) {
      for (const { message, pos } of node.errors ?? []) parsed.errors.push({ message, offset: pos });
    } else if (node.type === 'HereDoc' && !node.closing) {
      parsed.errors.push({ message: 'the here-document is never closed', offset: node.pos });
    } else if (node.type === 'Redirected') {
      const command = simpleCommand(node, []);
      add(command, {});
      if (command.isFed) fed = { isFed: true };
    } else if (node.type === 'Command') {
      const rest = node.args.map((word) => (word.type === 'Word' ? word.value : word.text));
      const variables = node.prefix.flatMap((word) => (word.type === 'Assignment' ? word.name : []));
      add({ ...simpleCommand(node, node.name ? [node.name.value, ...rest] : []), variables }, fed);
    }
    let previous: SyntaxNode | undefined;
    forEachChild(node, (child) => {
      visit(child, node.type === 'Pipeline' && previous ? { isFed: true, input: echoed(previous) } : fed);
      previous = child;
    });
  };
  visit(parse(mask(source)), {});
  return parsed;
});
