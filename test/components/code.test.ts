import { DomUtils, parseDocument } from 'htmlparser2';
import { expect, test } from 'vitest';
import { loadCatalog } from '../../src/catalog/load.ts';
import { codeHtml } from '../../src/components/text/code.ts';

test('every block in the catalogue keeps its exact text through highlighting', () => {
  for (const { text, language } of loadCatalog().entries.flatMap(({ blocks }) => blocks)) {
    expect(DomUtils.textContent(parseDocument(codeHtml(text, language)))).toBe(text);
  }
});

test('a placeholder is one element, also inside a quoted string, and output has none', () => {
  expect(codeHtml('up{pod="<pod>"}', 'promql')).toContain(
    '<span class="string">"<var data-field="pod">&lt;pod&gt;</var>"</span>',
  );
  expect(codeHtml('<pod>', 'text')).toBe('&lt;pod&gt;');
});
