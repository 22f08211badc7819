import { mdxToMdast } from 'satteri';
import { expect, test } from 'vitest';
import { assertAllowed } from '../../src/integration/mdx/allow-list.ts';

const guard = (source: string) => assertAllowed(mdxToMdast(source), 'errors/a.mdx');

test.each([
  '{1 - 2}',
  'The sum is {1 - 2}.',
  '> - | a |\n>   | - |\n>   | {1} |',
  "import fs from 'node:fs'",
  'export const a = 1',
  '<script>alert(1)</script>',
  '<>a</>',
  '<constructor />',
  '<Tab label={1 - 2} />',
  '<Tab {...process.env} />',
  '<Tab set:html="<b>" />',
  '<Tabs>\n\n<Tab label="a">\n\n{1}\n\n</Tab>\n\n</Tabs>',
  // Astro would import the file.
  '![a](./a.png)',
])('throws on %j, and names the file', (source) => {
  expect(() => guard(source)).toThrow('errors/a.mdx: An entry may not hold');
});

test('lets Markdown and the components through', () => {
  expect(() => guard('## A *b*\n\n<Tab label="{1}">\n\n- `{c}` [d](#e)\n\n</Tab>')).not.toThrow();
});
