import type { PhrasingContent, RootContent, Table, TableRow } from 'mdast';
import { stepsOf } from '../../catalog/entry.ts';
import { readLink } from '../../catalog/links.ts';
import { goneAnchorsOf } from '../../catalog/released.ts';
import type { Section, Step } from '../../catalog/types.ts';
import { isShell } from '../../runbook/placeholders.ts';
import { editsLiveObject, REVERT_WARNING } from '../../runbook/reverts.ts';
import type { Scope } from './links.ts';
import { component, element, text } from './nodes.ts';
import { isChoice, nameOf } from './shown-steps.ts';

type Convert = (nodes: RootContent[]) => RootContent[];

const rowOf = (...cells: PhrasingContent[][]): TableRow => ({
  type: 'tableRow',
  children: cells.map((children) => ({ type: 'tableCell', children })),
});

/** The way on from an outcome, under the name of the step or page that it leads to. */
function wayOn(go: string | undefined, { entry, catalog }: Scope): PhrasingContent[] {
  const link = readLink(go ?? '');
  if (go === undefined || link.type !== 'entry') return [];
  const target = link.id === undefined ? entry : catalog.byId.get(link.id);
  const step = target === entry ? stepsOf(entry).find(({ anchor }) => anchor === link.anchor) : undefined;
  const section = target === entry ? entry.sections.find(({ anchor }) => anchor === link.anchor) : undefined;
  const stepName = step && [nameOf(step, entry), step.title ?? []].flat().join(': ');
  const name = stepName ?? section?.title ?? target?.data.title ?? link.id ?? '';
  return [{ type: 'link', url: go, children: [text(name)] }];
}

function outcomesOf({ outcomes }: Step, scope: Scope): Table[] {
  if (outcomes.length === 0) return [];
  const head = rowOf([text('If it shows')], [text('It means')], [text('Go to')]);
  const rows = outcomes.map(({ shows, means, go }) => rowOf(shows.nodes, means.nodes, wayOn(go, scope)));
  return [{ type: 'table', children: [head, ...rows], data: { hProperties: { class: 'outcomes' } } }];
}

/** What stands above a step's own text: when it applies, and that Helm or a controller may revert it. */
function leadOf({ when, blocks }: Step): RootContent[] {
  const mayBeReverted = blocks.some((block) => isShell(block.language) && editsLiveObject(block.text));
  return [
    ...(when ? [element('p', [element('strong', [text('When:')]), text(' '), ...when.nodes], { class: 'when' })] : []),
    ...(mayBeReverted ? [element('p', [text(REVERT_WARNING)], { class: 'note' })] : []),
  ];
}

function stepOf(step: Step, convert: Convert, scope: Scope): RootContent {
  const undo = step.undo ? [component('Undo', {}, convert(step.undo.content))] : [];
  const { anchor } = step;
  return component('Step', { anchor }, [
    ...convert([...leadOf(step), ...step.content]),
    component('Outcomes', { anchor }, convert(outcomesOf(step, scope))),
    ...undo,
  ]);
}

/** What stands under a section's heading, with list items (format 1) and `<Step>` (format 2) alike as steps. */
export function sectionContent({ key, nodes, steps }: Section, convert: Convert, scope: Scope): RootContent[] {
  const runs: (RootContent | Step[])[] = [];
  for (const node of nodes) {
    const own = steps.filter(
      (step) => step.node === node || (node.type === 'list' && node.children.some((item) => item === step.node)),
    );
    const last = runs.at(-1);
    if (own.length > 0 && Array.isArray(last)) last.push(...own);
    else runs.push(own.length > 0 ? own : node);
  }
  // Old links to a released step that is gone open its section.
  const gone = goneAnchorsOf(scope.entry, scope.catalog).filter((anchor) => anchor.startsWith(`${key}-`));
  return [
    ...gone.map((anchor) => element('div', [], { id: anchor })),
    ...runs.flatMap((run) => {
      if (!Array.isArray(run)) return convert([run]);
      const opensChoice = run.some((step) => step.ordinal === 1 && isChoice(step, scope.entry));
      const children = run.map((step) => stepOf(step, convert, scope));
      return component(opensChoice ? 'Alternatives' : 'Steps', {}, children);
    }),
  ];
}
