import type { Nodes } from 'mdast';
import type { MdxJsxFlowElement } from 'satteri';
import { COMPONENTS, DIAGRAMS, isComponent, propertyOf, type Properties } from '../catalog/components.ts';
import { isTag } from '../catalog/markup.ts';
import { descendants, positionOf } from '../catalog/sections.ts';
import { didYouMean } from '../problems/nearest.ts';
import type { Breach, Check } from './check.ts';

type Wording = Pick<Breach, 'message' | 'fix'>;

const AS_TEXT = 'Put it in backticks to show it as text.';

function* componentFaults(
  node: MdxJsxFlowElement,
  { needed, optional = [], flags = [] }: Properties,
): Generator<Wording> {
  const known = [...needed, ...optional, ...flags];
  for (const property of node.attributes) {
    if (property.type === 'mdxJsxAttribute' && flags.includes(property.name)) {
      if (property.value === null || property.value === undefined) continue;
      yield { message: `"${property.name}" takes no value`, fix: `Write just ${property.name}, or remove it.` };
    } else if (property.type !== 'mdxJsxAttribute' || typeof property.value !== 'string') {
      yield { message: `<${node.name}> has a property that is not literal text`, fix: 'Write it as name="text".' };
    } else if (!known.includes(property.name)) {
      yield {
        message: `<${node.name}> has no property "${property.name}"`,
        fix: didYouMean(property.name, known, 'Remove it.'),
      };
    }
  }
  for (const name of needed.filter((each) => propertyOf(node, each).trim() === '')) {
    yield { message: `<${node.name}> needs "${name}"`, fix: `Add ${name}="...".` };
  }
  const diagram = propertyOf(node, 'name');
  if (node.name === 'Diagram' && diagram !== '' && !DIAGRAMS.some((known) => known === diagram)) {
    yield { message: `There is no diagram "${diagram}"`, fix: `Use ${DIAGRAMS.join(' or ')}.` };
  }
  if (node.name === 'Tabs' && !node.children.every((child) => isComponent(child, 'Tab'))) {
    yield { message: '<Tabs> may hold only <Tab>', fix: 'Move the rest into a <Tab>, with each tag on its own line.' };
  }
}

function faultsOf(node: Nodes): Iterable<Wording> {
  switch (node.type) {
    case 'mdxjsEsm':
      return [
        { message: 'An entry may not import or export', fix: 'Remove it. The built-in components need no import.' },
      ];
    case 'mdxFlowExpression':
    case 'mdxTextExpression':
      return [{ message: 'An entry may not hold an {expression}', fix: AS_TEXT }];
    case 'mdxJsxFlowElement':
    case 'mdxJsxTextElement': {
      if (isTag(node)) return [];
      const wanted = COMPONENTS.get(node.name ?? '');
      if (!wanted) return [{ message: `<${node.name ?? ''}> is raw HTML or an unknown component`, fix: AS_TEXT }];
      if (node.type === 'mdxJsxFlowElement') return componentFaults(node, wanted);
      return [{ message: `<${node.name}> is inside a paragraph`, fix: 'Put it on its own line, between empty lines.' }];
    }
    default:
      return [];
  }
}

export const onlyData: Check = {
  rule: 'only-data',
  notes: true,
  prepare: () => (entry) =>
    descendants(entry.root).flatMap((node) =>
      Array.from(faultsOf(node), (fault) => ({ ...positionOf(node), ...fault })),
    ),
};
