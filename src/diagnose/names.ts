import { travellingFields, withWorkload, type Fields } from '../runbook/fields.ts';
import { only } from '../maps/group-by.ts';
import { remembered } from '../maps/remembered.ts';
import type { Subjects } from './join/subjects.ts';
import { containerHealth } from './judge/pod.ts';
import { fieldOfKind } from './kinds.ts';
import type { KubeObject } from './objects.ts';
import type { Scene } from './rules/rule.ts';
import type { Hit } from './signatures.ts';

type Pair = [field: string, value: string | null | undefined];

const NAMES_CONTAINER = /restarting failed container (\S+) in pod|^Container (\S+) failed \w+ probe/;

const assignedNode = ({ events }: KubeObject): string | undefined =>
  only(events.map(({ reason, message }) => (reason === 'Scheduled' ? / to (\S+)$/.exec(message)?.[1] : undefined)));

const assignedNamespace = ({ events, name }: KubeObject): string | undefined =>
  only(
    events.map(({ message }) => {
      const [, namespace, pod] = /Successfully assigned (\S+)\/(\S+) to /.exec(message) ?? [];
      return pod === name ? namespace : undefined;
    }),
  );

const differ = (a: Fields, b: Fields, name: string): boolean =>
  a[name] !== undefined && b[name] !== undefined && a[name] !== b[name];

/** Adds what `more` knows, unless it is about another pod or another namespace. */
export function extend(fields: Fields, more: Fields): Fields {
  if (differ(fields, more, 'namespace')) return fields;
  if (differ(fields, more, 'pod')) return more.namespace ? { namespace: more.namespace, ...fields } : fields;
  return { ...more, ...fields };
}

/** Returns a function that gives a hit's names. They come from its own object, and one in doubt is left out. */
export function namesIn({ cluster, health, backingOf }: Scene, subjects: Subjects): (hit: Hit) => Fields {
  const { reading } = cluster;
  const identity = (object: KubeObject | undefined): Pair[] =>
    (object ? [object, ...cluster.ownersOf(object)] : []).map(({ kind, name }) => [fieldOfKind(kind), name]);

  /** The one container that is failing, leaving out those that only wait for an init container. */
  function containerOf(pod: KubeObject): string | undefined {
    const failing = pod.containers.filter(
      (container) =>
        containerHealth(container, pod, cluster.clock) === 'failing' &&
        container.state?.reason?.value !== 'PodInitializing',
    );
    if (pod.containers.length > 0)
      return only(failing.length > 0 ? failing : pod.containers.filter(({ init }) => !init))?.name;
    return only(pod.events.map(({ message }) => NAMES_CONTAINER.exec(message)?.slice(1).find(Boolean)));
  }

  const pairsOf = remembered((object: KubeObject): Pair[] => {
    const pairs: Pair[] = [['namespace', object.namespace ?? assignedNamespace(object)], ...identity(object)];
    if (object.kind === 'Pod')
      return [
        ...pairs,
        ['node', object.node ?? assignedNode(object)],
        ['container', containerOf(object)],
        ['pvc', only(object.linked)],
      ];
    if (object.kind === 'PersistentVolumeClaim')
      return [...pairs, ...identity(only(cluster.usersOf(object))), ['storageclass', object.storage?.storageClass]];
    if (object.kind === 'Service') {
      const workload = only(backingOf(object).workloads);
      const pods = workload ? cluster.podsOf(workload) : [];
      return [...pairs, ...identity(pods.find((pod) => health.of(pod) === 'well') ?? workload)];
    }
    return object.target ? [...pairs, [fieldOfKind(object.target.kind), object.target.name]] : pairs;
  });

  const valid = (pairs: Pair[], { entry }: Hit): Fields =>
    travellingFields(
      pairs.filter((pair): pair is [string, string] => !!pair[1]),
      entry.names,
    );
  const namespace = remembered(() =>
    only([
      ...reading.pieces.map(({ command }) => command?.namespace),
      ...reading.objects.map((object) => object.namespace),
    ]),
  );

  return remembered((hit: Hit): Fields => {
    const { about, signature } = hit;
    const subject = subjects.subjectOf(hit);
    const object = about?.object;
    const stated = subjects.statedBy(hit);
    if (subjects.isRelayed(hit)) {
      const isReporter = subject === object && stated.pod !== object?.name;
      return withWorkload(subject && !isReporter ? extend(stated, valid(pairsOf(subject), hit)) : stated);
    }
    const isOwn = !subject || !object?.name || subject === object;
    // A table says nothing of a custom kind's spelling, which the signature has.
    const spelled: Pair[] = signature.kind?.[0] ? [[signature.kind[0].toLowerCase(), object?.name]] : [];
    const pairs: Pair[] = [
      ['container', isOwn ? about?.container : undefined],
      ...(hit.about?.event ? [['container', stated.container] as Pair] : []),
      ...spelled,
    ];
    const own = valid(
      [...pairs, ...(object && isOwn ? pairsOf(object) : []), ...(subject ? pairsOf(subject) : [])],
      hit,
    );
    const isPrinted = object?.name !== undefined && (about?.source === 'status' || about?.source === 'event');
    let fields = isPrinted ? { ...stated, ...own } : extend(stated, own);
    if (isPrinted && differ(own, stated, 'pod')) fields = { ...fields, ...valid([['container', own.container]], hit) };

    if (!isPrinted || !object.shown) {
      const around = subjects
        .statedAround(hit)
        .filter((other) => !differ(fields, other, 'pod') && !differ(fields, other, 'namespace'));
      const closest = around.filter(({ pod }) => pod === fields.pod || pod === undefined);
      for (const name of ['namespace', 'node', 'container']) {
        const value = fields[name] ?? only((name === 'namespace' ? around : closest).map((other) => other[name]));
        if (value) fields[name] = value;
      }
      // A journal gives the host's short name, and a cloud's node goes by the full one.
      const fullName = around.find(({ node }) => node?.startsWith(`${fields.node}.`))?.node;
      if (fullName) fields.node = fullName;
    }
    const known = isPrinted ? undefined : namespace(undefined);
    const isReporters = subjects.reportersFor(hit).some((reporter) => reporter.namespace === known);
    const fills = known && !isReporters && !fields.namespace && !subject?.shown;
    return withWorkload(fills ? { ...fields, namespace: known } : fields);
  });
}
