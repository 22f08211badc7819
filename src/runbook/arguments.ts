import { remembered } from '../maps/remembered.ts';

export interface Arguments {
  /** Each flag with its value. `-sX DELETE` is `-s` and `-X`. */
  flags: { name: string; value: string; isKnown: boolean; operandsBefore: number }[];
  operands: string[];
}

export const wordsIn = (list = ''): string[] => list.split(/\s+/).filter(Boolean);

/** The lists are constants, and kubectl's is long. */
const marksOf = remembered((known: string) => {
  const marks = new Map<string, string>();
  for (const word of wordsIn(known)) {
    const [, name = '', mark = ''] = /^(.*?)([=?]?)$/.exec(word) ?? [];
    for (const flag of name.startsWith('--') ? [name] : [...name.slice(1)].map((letter) => `-${letter}`))
      marks.set(flag, mark);
  }
  return marks;
});

/**
 * Reads arguments as getopt does. `known` lists the flags, with `=` after each that takes a value and `?` after each
 * whose value can only be attached; `-abc` stands for three flags. A wrapper's own flags end at its first operand.
 */
export function readArguments(args: string[], known: string, isWrapper = false): Arguments {
  const takes = marksOf(known);
  const { flags, operands }: Arguments = { flags: [], operands: [] };
  const add = (name: string, value = ''): number =>
    flags.push({ name, value, isKnown: takes.has(name), operandsBefore: operands.length });
  const rest = [...args];
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    if (word === '--') operands.push(...rest.splice(0));
    else if (!/^-./.test(word)) operands.push(word, ...(isWrapper ? rest.splice(0) : []));
    else if (word.startsWith('--')) {
      const [name = '', value] = word.split(/=(.*)/s);
      add(name, value ?? (takes.get(name) === '=' ? rest.shift() : ''));
    } else {
      for (let at = 1; at < word.length; at++) {
        const name = `-${word[at]}`;
        const attached = word.slice(at + 1);
        const mark = takes.get(name);
        if (!mark && !attached.startsWith('=')) add(name);
        else {
          add(name, attached === '' && mark === '=' ? rest.shift() : attached.replace(/^=/, ''));
          break;
        }
      }
    }
  }
  return { flags, operands };
}
