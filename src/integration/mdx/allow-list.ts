import type { Nodes } from 'mdast';
import { descendants } from '../../catalog/nodes.ts';

const MARKDOWN = new Set<string>([
  ...['root', 'paragraph', 'heading', 'blockquote', 'list', 'listItem', 'thematicBreak'],
  ...['table', 'tableRow', 'tableCell', 'footnoteDefinition', 'footnoteReference'],
  ...['text', 'emphasis', 'strong', 'delete', 'inlineCode', 'break', 'link'],
]);

/** The components of src/components/text, and the properties that each takes. */
export const RENDERED = {
  Steps: [],
  Alternatives: [],
  Step: ['anchor'],
  Outcomes: ['anchor'],
  Undo: [],
  Command: ['code', 'language'],
  Tabs: [],
  Tab: ['label'],
  Diagram: ['name'],
  Mermaid: ['source'],
  Picture: ['src', 'alt'],
  Recording: [],
} satisfies Record<string, string[]>;

const PROPERTIES = new Map<unknown, string[]>(Object.entries(RENDERED));

function isAllowed(node: Nodes): boolean {
  if (node.type !== 'mdxJsxFlowElement' && node.type !== 'mdxJsxTextElement') return MARKDOWN.has(node.type);
  const known = PROPERTIES.get(node.name);
  return (
    known !== undefined &&
    node.attributes.every(
      (it) => it.type === 'mdxJsxAttribute' && known.includes(it.name) && typeof it.value === 'string',
    )
  );
}

/** MDX runs whatever it compiles, so this throws: a guard that only reported would let the code run. */
export function assertAllowed(tree: Nodes, file: string): void {
  const node = descendants(tree).find((each) => !isAllowed(each));
  const what = node && ('name' in node ? `this <${node.name ?? ''}>` : `a node of type ${node.type}`);
  if (what) throw new Error(`${file}: An entry may not hold ${what}. "faultbook check" gives the line.`);
}
