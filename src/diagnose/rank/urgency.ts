import { groupBy } from '../../maps/group-by.ts';
import { remembered } from '../../maps/remembered.ts';
import { isDown } from '../judge/health.ts';
import { hasEnded } from '../judge/pod.ts';
import type { KubeObject } from '../objects.ts';
import type { Scene } from '../rules/rule.ts';
import { ROLE_SCORE, SPECIFIC_SCORE, type Ranked } from './pages.ts';

/** The trouble of one workload or other object. With no home, that of the text which is about none. */
export interface Group {
  home: KubeObject | undefined;
  /** Its pages, the cause first. */
  pages: [Ranked, ...Ranked[]];
  isOdd: boolean;
}

/** Where a group stands among others. A page's own score, which is a cause's 2,000 or more, orders each tier. */
const TIER = {
  lostNode: 900,
  failingObject: 300,
  /** Between a symptom that is the workload's own, and one that may be another's doing. */
  emptyService: ROLE_SCORE.symptom + SPECIFIC_SCORE - 40,
  downstream: ROLE_SCORE.symptom,
  uncalled: ROLE_SCORE.symptom - 100,
  leftOver: -1500,
  odd: -3000,
};
const MOST_DEPTH = 8;
/** Without these on its node, a pod neither starts nor reaches anything. */
const NETWORK_AGENT =
  /^(calico-node|canal|cilium|kube-flannel(-ds.*)?|weave-net|aws-node|kube-router|antrea-agent|kindnet|kube-proxy)(-\w{5})?$/;
const BEFORE_NETWORK = ['scheduling', 'sandbox'];

/** Orders groups: a cause before what it brings down, and what is failing before what is left over or odd. */
export function byUrgency(groups: Group[], scene: Scene, homeOf: (object: KubeObject) => KubeObject): Group[] {
  const { cluster, health, addressesOf, wordsOf, backingOf } = scene;
  const isPrinted = ({ pages: [{ hits }] }: Group): boolean =>
    hits.some(({ about }) => about?.object?.name && about.source !== 'output');
  const hasCompany = groups.filter(isPrinted).length > 1;
  const byHome = new Map(groups.map((group) => [group.home, group]));

  /** The groups that a pod's settings or logs name, through a Service. */
  const calledBy = (pod: KubeObject): Group[] => {
    const named = wordsOf(pod).flatMap((at) => cluster.reading.text(at).match(/[a-z][a-z0-9-]+(?=[:."'])/g) ?? []);
    const places = [...addressesOf(pod), ...named.map((service) => ({ service, namespace: pod.namespace }))];
    const services = new Set(
      places.flatMap(({ service, namespace }) => cluster.reading.find('Service', service, namespace) ?? []),
    );
    return [...services]
      .flatMap((service) => [service, ...backingOf(service).workloads])
      .flatMap((object) => byHome.get(homeOf(object)) ?? []);
  };
  const callers = new Map<Group, Set<KubeObject>>();
  let hasAddresses = false;
  for (const pod of hasCompany ? cluster.all('Pod') : []) {
    hasAddresses ||= addressesOf(pod).length > 0;
    for (const called of calledBy(pod)) callers.set(called, (callers.get(called) ?? new Set()).add(homeOf(pod)));
  }

  function ownScore(group: Group): number {
    const {
      home,
      pages: [{ entry, score, hits }],
      isOdd,
    } = group;
    const objects = hits.flatMap(({ about }) => about?.object ?? []);
    if (isOdd) return score + TIER.odd;
    if (!home || !isPrinted(group)) return score;
    if (home.kind === 'Node' && isDown(home)) return Math.max(score, ROLE_SCORE.cause) + TIER.lostNode;
    if (!hasCompany) return score;
    const isEmpty = home.kind === 'Service' ? home.states.length === 0 : home.replicas?.desired === 0;
    if (isEmpty) return (hasAddresses && !callers.has(group) ? TIER.uncalled : TIER.emptyService) + score / 1000;
    const isLeftOver =
      objects.every((object) => object.kind === 'Pod' && hasEnded(object)) &&
      cluster.podsOf(home).some((pod) => health.of(pod) === 'well');
    if (isLeftOver && entry.downstream) return score + TIER.leftOver;
    const isFailing = objects.some((object) => health.of(object) === 'failing');
    if (entry.downstream) return TIER.downstream + (isFailing ? 50 : 0) + score / 100;
    return score + (isFailing && entry.role === 'cause' && !isLeftOver ? TIER.failingObject : 0);
  }

  const own = remembered(ownScore);
  const bestOfPage = new Map(
    Array.from(
      groupBy(
        groups.filter(({ isOdd }) => !isOdd),
        ({ pages }) => pages[0].entry.id,
      ),
      ([id, all]) => [id, all.reduce((a, b) => (own(b) > own(a) ? b : a))],
    ),
  );
  const isAgent = ({ home, pages }: Group): boolean =>
    NETWORK_AGENT.test(home?.name ?? '') && pages.every(({ entry }) => entry.id !== 'pending');
  const waiting = groups
    .filter((group) => !group.isOdd && !isAgent(group))
    .filter(({ pages: [{ entry }] }) => entry.role === 'symptom' && BEFORE_NETWORK.includes(entry.stage ?? ''))
    .sort((a, b) => own(b) - own(a))
    .slice(0, 1);
  /** The groups that this one may have brought about. */
  const broughtDown = remembered((group: Group): Group[] => {
    const clients = [...(callers.get(group) ?? [])]
      .flatMap((home) => byHome.get(home) ?? [])
      .filter(({ pages }) => pages[0].entry.downstream);
    const explained = (group.pages[0].entry.explains ?? []).flatMap((id) => bestOfPage.get(id) ?? []);
    // One workload's crash explains its own back-off, and not a neighbour's.
    const isShared = !hasCompany || !group.pages[0].entry.downstream;
    const stranded = isAgent(group) ? waiting : [];
    return group.isOdd
      ? []
      : [...clients, ...stranded, ...(isShared ? explained : [])].filter((other) => other !== group);
  });
  let scores = new Map(groups.map((group) => [group, own(group)]));
  for (let depth = 0; depth < MOST_DEPTH && groups.length > 1; depth++) {
    const before = scores;
    const lifted = (group: Group): number =>
      broughtDown(group).reduce((most, other) => Math.max(most, (before.get(other) ?? 0) + 0.001), own(group));
    scores = new Map(groups.map((group) => [group, lifted(group)]));
  }
  const firstLine = ({ pages }: Group): number => pages[0].hits[0]?.line ?? 0;
  return groups.toSorted(
    (a, b) => (scores.get(b) ?? 0) - (scores.get(a) ?? 0) || own(b) - own(a) || firstLine(a) - firstLine(b),
  );
}
