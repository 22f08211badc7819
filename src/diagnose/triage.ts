import type { Fields } from '../runbook/fields.ts';
import { adviceOn } from './advice.ts';
import { labelsOfAlert } from './alerts/labels.ts';
import { groupBy } from '../maps/group-by.ts';
import { evidenceOf } from './evidence.ts';
import type { Examination } from './examine.ts';
import { isCustom } from './kinds.ts';
import { extend, namesIn } from './names.ts';
import type { KubeObject } from './objects.ts';
import type { Ranked } from './rank/pages.ts';
import type { Group } from './rank/urgency.ts';
import type { Finding, Healed, IndexedEntry, Match, ObjectName, PageLink, Triage } from './types.ts';

/** The names that say where a pod's trouble is. Another message about the same pod may add any other. */
const PLACE = /^(namespace|node|container)$/;

const linkTo = ({ id, title, role, folder, standsFor }: IndexedEntry): PageLink => ({
  id,
  title,
  url: `${standsFor?.folder ?? folder ?? (role === 'alert' ? 'alerts' : 'errors')}/${id}/`,
});

function nameOf({ kind, namespace, name = '' }: KubeObject, page?: Ranked): ObjectName {
  const spelled = isCustom(kind) ? page?.hits.find(({ signature }) => signature.kind)?.signature.kind?.[0] : undefined;
  return { kind: spelled ?? kind, ...(namespace && { namespace }), name };
}

const distinctPods = (all: Fields[]): Fields[] =>
  Array.from(
    groupBy(
      all.filter(({ pod }) => pod),
      ({ pod, namespace }) => `${namespace}/${pod}`,
    ).values(),
    ([first = {}]) => first,
  );

/** Turns an examination into the answer that the site, the terminal and the library all give. */
export function triageOf(examination: Examination): Triage {
  const { paste, scene, subjects, live, over } = examination;
  const namesOf = namesIn(scene, subjects);
  const alerts = live.flatMap(({ pages }) =>
    pages.filter(({ entry }) => entry.role === 'alert').flatMap(({ hits }) => hits),
  );
  const evidence = (hits: Ranked['hits']): Match['evidence'] => evidenceOf(hits, paste, scene.cluster.reading);

  function fieldsOf({ entry, hits }: Ranked): Fields {
    const inOrder = hits.toSorted((a, b) => a.line - b.line);
    if (entry.role === 'alert') return inOrder[0] ? labelsOfAlert(inOrder[0], alerts, paste) : {};
    const placed = hits.filter((hit) => !subjects.isRelayed(hit) || namesOf(hit).namespace || namesOf(hit).pod);
    const best = placed.find((hit) => subjects.subjectOf(hit)?.kind === 'Pod') ?? placed[0] ?? hits[0];
    // Another wording of the same error may be the one with a hole for its ConfigMap or volume.
    return inOrder.slice(0, 50).reduce(
      (fields, hit) => {
        const more = extend(fields, namesOf(hit));
        return {
          ...Object.fromEntries(Object.entries(more).filter(([name]) => name !== 'pod' && !PLACE.test(name))),
          ...fields,
        };
      },
      best ? namesOf(best) : {},
    );
  }
  const podsOf = (pages: Ranked[]): Fields[] =>
    distinctPods(
      pages.flatMap(({ entry, hits }) =>
        entry.role === 'alert' ? [] : hits.toSorted((a, b) => a.line - b.line).map(namesOf),
      ),
    );

  // Each group's cause comes before any group's symptoms. Alerts share a group, but none is another's symptom.
  const isAlert = ({ entry }: Ranked): number => Number(entry.role === 'alert');
  const ranked = [...live.map(({ pages }) => pages[0]), ...live.flatMap(({ pages }) => pages.slice(1))].sort(
    (a, b) => isAlert(b) - isAlert(a),
  );
  const matches = Array.from(groupBy(ranked, ({ entry }) => entry.id).values()).flatMap((pages): Match[] => {
    if (!pages[0]) return [];
    const { entry } = pages[0];
    const fields = fieldsOf(pages[0]);
    const pods = distinctPods([fields, ...podsOf(pages)]).map(({ pod = '', namespace }) =>
      namespace ? { pod, namespace } : { pod },
    );
    return [
      {
        ...linkTo(entry),
        role: entry.role,
        evidence: evidence(pages.flatMap(({ hits }) => hits.slice(0, 8))),
        fields,
        pods,
      },
    ];
  });

  const findings = live.flatMap(({ home, pages }): Finding[] => {
    const [cause, ...symptoms] = pages;
    if (!home?.name || home.kind === '') return [];
    const fields = fieldsOf(cause);
    const pods = distinctPods([fields, ...podsOf(pages)]);
    return [
      {
        object: nameOf(home, cause),
        ...linkTo(cause.entry),
        symptoms: symptoms.map(({ entry }) => entry.id),
        evidence: evidence(cause.hits),
        fields,
        pods,
      },
    ];
  });

  const stillFailing = new Map(live.map(({ home, pages }) => [home, pages.map(({ entry }) => entry)]));
  const healedOf = ({ home, pages }: Group): Healed[] =>
    pages
      .filter(
        ({ entry, hits }, index) =>
          (index === 0 || (entry.role === 'cause' && !hits[0]?.weak)) && !stillFailing.get(home)?.includes(entry),
      )
      .map((page) => ({
        ...(home?.name && { object: nameOf(home) }),
        ...linkTo(page.entry),
        evidence: evidence(page.hits),
        fields: fieldsOf(page),
      }));

  return {
    matches,
    findings,
    healed: over.flatMap(healedOf),
    healthy: examination.well.length,
    unexplained: examination.unexplained.map((object) => nameOf(object)),
    ...(matches.length === 0 && adviceOn(examination)),
  };
}
