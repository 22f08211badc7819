import { createHighlighterCoreSync, type LanguageRegistration } from 'shiki/core';
import { createOnigurumaEngine } from 'shiki/engine/oniguruma';
import ini from 'shiki/langs/ini.mjs';
import json from 'shiki/langs/json.mjs';
import shell from 'shiki/langs/shellscript.mjs';
import toml from 'shiki/langs/toml.mjs';
import yaml from 'shiki/langs/yaml.mjs';

/** A coloured stretch of a block. */
export interface Stretch {
  start: number;
  end: number;
  className: string;
}

const LONGEST_BLOCK = 20_000;
const LONGEST_LINE = 1000;

// Shiki has no grammar for PromQL.
const promql: LanguageRegistration = {
  name: 'promql',
  scopeName: 'source.promql',
  repository: {},
  patterns: [
    { name: 'comment', match: '#.*' },
    { name: 'string.quoted', match: '"(\\\\.|[^"\\\\])*"' },
    { name: 'keyword.control', match: '\\b(by|without|on|ignoring|group_left|group_right|and|or|unless|offset)\\b' },
    { name: 'entity.name.command', match: '\\b[a-z_]+(?=\\s*(\\(|by\\b|without\\b))' },
  ],
};

/** The security policy allows no style attribute, so each colour of the theme only stands for a class. */
const CLASSES = [
  { className: '', scope: ['string.unquoted'] },
  { className: 'comment', scope: ['comment'] },
  { className: 'string', scope: ['string.quoted'] },
  { className: 'program', scope: ['entity.name.command', 'support.function.builtin'] },
  { className: 'key', scope: ['constant.other.option', 'entity.name.tag', 'support.type.property-name', 'keyword'] },
];
const colourOf = (index: number): string => `#00000${index}`;
const CLASS_OF_COLOUR = new Map(CLASSES.map(({ className }, index) => [colourOf(index), className]));

const highlighter = createHighlighterCoreSync({
  engine: await createOnigurumaEngine(import('shiki/wasm')),
  langs: [shell, yaml, json, toml, ini, promql],
  themes: [
    {
      name: 'classes',
      fg: colourOf(0),
      bg: '#ffffff',
      settings: CLASSES.map(({ scope }, index) => ({ scope, settings: { foreground: colourOf(index) } })),
    },
  ],
});
const LANGUAGES = new Set(highlighter.getLoadedLanguages());

/** The coloured stretches of some code, in order. */
export function highlight(code: string, language: string): Stretch[] {
  if (!LANGUAGES.has(language) || code.length > LONGEST_BLOCK) return [];
  const lines = highlighter.codeToTokensBase(code, {
    lang: language,
    theme: 'classes',
    tokenizeMaxLineLength: LONGEST_LINE,
    // A limit by time would make two builds differ.
    tokenizeTimeLimit: 0,
  });
  return lines.flat().flatMap(({ offset, content, color = '' }) => {
    const className = CLASS_OF_COLOUR.get(color);
    return className ? [{ start: offset, end: offset + content.length, className }] : [];
  });
}
