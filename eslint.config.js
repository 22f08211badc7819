import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Each folder of src, and the earlier ones that it may import. docs/architecture.md has the same table. */
export const LAYERS = {
  maps: [],
  problems: [],
  runbook: ['maps'],
  toolchain: [],
  diagnose: ['maps', 'problems', 'runbook'],
  search: ['diagnose'],
  outcomes: ['problems', 'runbook', 'diagnose'],
  collect: ['maps', 'problems', 'diagnose'],
  files: ['problems'],
  client: ['problems', 'runbook', 'diagnose', 'outcomes', 'search'],
  styles: [],
  catalog: ['problems', 'runbook', 'diagnose', 'outcomes', 'search', 'files'],
  checks: ['problems', 'runbook', 'diagnose', 'outcomes', 'files', 'catalog'],
  prometheus: ['problems', 'runbook', 'files', 'catalog'],
  bundle: ['problems', 'files'],
  team: ['problems', 'runbook', 'files', 'catalog', 'checks', 'prometheus'],
  integration: ['problems', 'runbook', 'diagnose', 'outcomes', 'files', 'catalog', 'checks', 'bundle'],
  components: ['maps', 'runbook', 'outcomes', 'catalog', 'integration'],
  pages: ['catalog', 'components'],
};
const RUNS_IN_BROWSER = ['maps', 'runbook', 'diagnose', 'outcomes', 'search'];

const layerRules = Object.entries(LAYERS).map(([layer, allowed]) => {
  const forbidden = [...Object.keys(LAYERS), 'cli'].filter((other) => other !== layer && !allowed.includes(other));
  const patterns = [
    { regex: `^(\\.\\./)+(${forbidden.join('|')})/`, message: `src/${layer} may import only: ${allowed.join(', ')}.` },
  ];
  const inBrowser = RUNS_IN_BROWSER.includes(layer);
  if (inBrowser) patterns.push({ regex: '^(node:|zod$)|/schemas/', message: 'This code also runs in the browser.' });
  return {
    files: [`src/${layer}/**`],
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      ...(inBrowser && { 'no-restricted-globals': ['error', 'process', 'Buffer', 'window', 'document'] }),
    },
  };
});

export default defineConfig(
  globalIgnores(['dist', 'lib', '.astro', '.tools', '.faultbook', 'test-results', 'test/fixtures']),
  js.configs.recommended,
  typescript.configs.recommended,
  astro.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['{src,schemas,scripts}/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'max-lines': ['error', 300],
    },
  },
  layerRules,
);
