import type { Entry } from '../catalog/types.ts';
import { isFillable, isShell } from '../runbook/placeholders.ts';
import { parseShell } from '../runbook/shell.ts';
import { positionIn, type Breach, type Check } from './check.ts';

function* checkShell(entry: Entry): Generator<Breach> {
  for (const block of entry.blocks) {
    // A command in a block of another name would slip past every check on commands.
    if (entry.origin === 'built-in' && !isFillable(block.language) && block.language !== 'text') {
      const fix = 'Use sh, promql, yaml, json, toml, ini or text.';
      yield { ...block.position, message: `"${block.language}" is not a language for a block`, fix };
    }
    if (!isShell(block.language)) continue;
    const { commands, errors } = parseShell(block.text);
    for (const { message, offset } of errors.slice(0, 1)) {
      const fix = 'Check its quotes and brackets. A placeholder is lower case: <pod>.';
      yield { ...positionIn(block, offset), message: `This does not parse as shell: ${message}`, fix };
    }
    for (const { start } of commands.filter(({ words }) => words[0] === '$')) {
      yield { ...positionIn(block, start), message: 'This command starts with a prompt', fix: 'Remove the "$".' };
    }
  }
}

export const shell: Check = { rule: 'shell', notes: true, prepare: () => checkShell };
