import { groupBy } from '../maps/group-by.ts';
import { hostsIn } from '../diagnose/join/addresses.ts';
import { isReady, keyOf, keyOfItem, type Item } from './items.ts';

const MOST_OWNERS = 4;

function selects({ metadata, spec }: Item, other: Item): boolean {
  const wanted = Object.entries(spec?.selector ?? {});
  const labels = (other.kind === 'Pod' ? other.metadata : other.spec?.template?.metadata)?.labels ?? {};
  return (
    metadata.namespace === other.metadata.namespace &&
    wanted.length > 0 &&
    wanted.every(([key, value]) => labels[key] === value)
  );
}

function calledBy({ metadata: { namespace }, spec }: Item): string[] {
  const settings = [...(spec?.initContainers ?? []), ...(spec?.containers ?? [])].flatMap(({ env, command, args }) => [
    ...(env ?? []).map(({ name, value = '' }) => ({ name, value })),
    ...[...(command ?? []), ...(args ?? [])].map((value) => ({ name: '', value })),
  ]);
  return settings.flatMap(hostsIn).flatMap(({ host }) => {
    const [name, place = namespace] = host.split('.');
    return place === namespace ? [keyOf({ kind: 'Service', namespace, name })] : [];
  });
}

/**
 * The keys of what bears on the chosen objects: what they own, select or host, the nodes, claims, Services and
 * autoscalers of those, and whatever a failing pod among them calls.
 */
export function scopeOf(chosen: Item[], items: Item[]): Set<string> {
  const scope = new Set(chosen.map(keyOfItem));
  const byKind = groupBy(items, ({ kind }) => kind);
  const all = (kind: string): Item[] => byKind.get(kind) ?? [];
  const has = (item: Item): boolean => scope.has(keyOfItem(item));
  const hasBeside = ({ metadata: { namespace } }: Item, other?: { kind: string; name: string }): boolean =>
    scope.has(keyOf({ ...other, namespace }));
  const add = (some: Item[]): void => some.forEach((item) => scope.add(keyOfItem(item)));
  const addBehind = (services: Item[]): void => {
    add(items.filter((item) => services.some((service) => selects(service, item))));
    for (let depth = 0; depth < MOST_OWNERS; depth++)
      add(items.filter((item) => item.metadata.ownerReferences?.some((owner) => hasBeside(item, owner))));
  };
  const usedBy = ({ metadata: { namespace }, spec }: Item): string[] => [
    keyOf({ kind: 'Node', name: spec?.nodeName }),
    ...(spec?.volumes ?? []).map(({ persistentVolumeClaim: claim }) =>
      keyOf({ kind: 'PersistentVolumeClaim', namespace, name: claim?.claimName }),
    ),
  ];

  add(all('Pod').filter((pod) => usedBy(pod).some((key) => scope.has(key))));
  addBehind(all('Service').filter(has));
  const own = items.filter(has);
  const called = new Set(own.filter((item) => item.kind === 'Pod' && !isReady(item)).flatMap(calledBy));
  const callees = all('Service').filter((service) => called.has(keyOfItem(service)));
  addBehind(callees);
  add([...callees, ...all('Service').filter((service) => own.some((item) => selects(service, item)))]);
  add(all('HorizontalPodAutoscaler').filter((scaler) => hasBeside(scaler, scaler.spec?.scaleTargetRef)));
  for (const key of all('Pod').filter(has).flatMap(usedBy)) scope.add(key);
  return scope;
}
