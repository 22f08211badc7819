import { testsIn } from '../outcomes/read.ts';
import { fieldOfLabel, travels, typeOf } from '../runbook/fields.ts';
import { isFillable, placeholdersIn } from '../runbook/placeholders.ts';
import { VALUE_TYPES, type Types } from '../runbook/value-types.ts';
import { oncePerEntry } from './once.ts';
import type { Entry } from './types.ts';

/** The alerts of these components carry the component's own pod and namespace, and not an application's. */
const OWN_PODS = new Set('alertmanager etcd grafana kube-state-metrics prometheus prometheus-operator'.split(' '));

/** The placeholders of an entry and its note, in order of first use. */
export function placeholdersOf(entry: Entry): string[] {
  const blocks = [...(entry.note?.blocks ?? []), ...entry.blocks].filter(({ language }) => isFillable(language));
  return placeholdersIn(blocks.map(({ text }) => text).join('\n'));
}

/** The types that a page and its note declare. */
export function declaredTypes(entry: Entry): Types {
  return { ...entry.note?.data.placeholders, ...entry.data.placeholders };
}

function namedByOutcomes({ sections }: Entry): string[] {
  const outcomes = sections.flatMap(({ steps }) => steps).flatMap((step) => step.outcomes);
  const tests = outcomes.flatMap(({ match }) => (match ? testsIn(match) : []));
  return tests.flatMap(({ text, line, take = {} }) => [...placeholdersIn([text, line].join()), ...Object.keys(take)]);
}

/** The page's own placeholders that a paste or a link may fill, beyond those that travel to every page. */
export const ownNames = oncePerEntry((entry): Types => {
  const declared = declaredTypes(entry);
  const labels = [
    ...(entry.kind === 'alert' ? entry.data.labels : []),
    ...(entry.otherAlerts ?? []).flatMap((other) => Object.values(other.labels)),
  ];
  const signatures = entry.kind === 'error' ? entry.data.signatures : [];
  const named = [
    ...labels.flatMap((label) => [label, fieldOfLabel(label), label.toLowerCase()]),
    ...placeholdersIn(JSON.stringify(signatures.map((signature) => ({ ...signature, example: '' })))),
    ...namedByOutcomes(entry),
  ];
  const own: Types = {};
  for (const field of placeholdersOf(entry).filter((name) => !travels(name))) {
    const isDeclared = Object.hasOwn(declared, field);
    const known = typeOf(field, declared);
    const type = known === 'text' && !isDeclared ? 'name' : known;
    if ((isDeclared || named.includes(field)) && VALUE_TYPES[type].travels) own[field] = type;
  }
  return own;
});

/** Whose pod and namespace a page's commands name. */
export function subjectOf({ kind, data }: Entry): string {
  return data.about ?? (kind === 'alert' && OWN_PODS.has(data.component) ? data.component : 'workload');
}
