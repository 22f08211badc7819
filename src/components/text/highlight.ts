import { createHighlighterCoreSync, type LanguageRegistration, type ThemedToken } from 'shiki/core';
import { createJavaScriptRegexEngine } from 'shiki/engine/javascript';
import ini from 'shiki/langs/ini.mjs';
import json from 'shiki/langs/json.mjs';
import shell from 'shiki/langs/shellscript.mjs';
import toml from 'shiki/langs/toml.mjs';
import yaml from 'shiki/langs/yaml.mjs';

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

/** The security policy allows no style attribute, so each colour of the theme is the name of a class. */
const SCOPES = {
  plain: ['string.unquoted'],
  comment: ['comment'],
  string: ['string.quoted'],
  program: ['entity.name.command', 'support.function.builtin'],
  key: ['constant.other.option', 'entity.name.tag', 'support.type.property-name', 'keyword'],
};
const settings = Object.entries(SCOPES).map(([foreground, scope]) => ({ scope, settings: { foreground } }));

const highlighter = createHighlighterCoreSync({
  engine: createJavaScriptRegexEngine(),
  langs: [shell, yaml, json, toml, ini, promql],
  themes: [{ name: 'classes', fg: 'plain', bg: 'plain', settings }],
});
const LANGUAGES = new Set(highlighter.getLoadedLanguages());

/** The coloured tokens of some code, in order. */
export function highlight(code: string, lang: string): ThemedToken[] {
  if (!LANGUAGES.has(lang) || code.length > LONGEST_BLOCK) return [];
  // A limit by time would make two builds differ.
  const limits = { tokenizeMaxLineLength: LONGEST_LINE, tokenizeTimeLimit: 0 };
  const lines = highlighter.codeToTokensBase(code, { lang, theme: 'classes', ...limits });
  return lines.flat().filter(({ color }) => color && color !== 'plain');
}
