import { append } from '../../maps/group-by.ts';
import { remembered } from '../../maps/remembered.ts';
import { WORKLOAD_KINDS } from '../kinds.ts';
import type { KubeObject, Labels } from '../objects.ts';
import type { Cluster } from './cluster.ts';

export interface Backing {
  /** The pods whose labels the Service's selector matches. */
  pods: KubeObject[];
  /** The workloads that it stands for, whether they have pods or not. */
  workloads: KubeObject[];
}

const labelsOf = (object: KubeObject): Labels | undefined => (object.kind === 'Pod' ? object.labels : object.podLabels);

/** The names that a Service's own workload usually has. */
export const workloadNamesFor = (service: string): string[] => [service, service.replace(/-(svc|service)$/, '')];

/** Returns a function that finds what a Service sends its traffic to. */
export function backingIn(cluster: Cluster): (service: KubeObject) => Backing {
  const byLabel = remembered(() => {
    const index = new Map<string, KubeObject[]>();
    for (const object of ['Pod', ...WORKLOAD_KINDS].flatMap((kind) => cluster.all(kind))) {
      for (const [key, value] of Object.entries(labelsOf(object) ?? {})) {
        append(index, `${object.namespace} ${key}=${value}`, object);
      }
    }
    return index;
  });

  return remembered(({ selector, namespace, name = '' }: KubeObject): Backing => {
    const wanted = Object.entries(selector?.value ?? {});
    const [fewest = []] = wanted
      .map(([key, value]) => byLabel(undefined).get(`${namespace} ${key}=${value}`) ?? [])
      .sort((a, b) => a.length - b.length);
    // An old ReplicaSet keeps the labels that its Deployment has given up.
    const selected = fewest
      .filter((object) => object.replicas?.desired !== 0 || object.kind !== 'ReplicaSet')
      .filter((object) => wanted.every(([key, value]) => labelsOf(object)?.[key] === value));
    const workloads = [...new Set(selected.map(cluster.workloadOf))];
    if (workloads.length > 0 || selector === null)
      return { pods: selected.filter(({ kind }) => kind === 'Pod'), workloads };

    // A table gives no labels, or only some of them. There a Service is taken to serve the workload of its name.
    const namesakes = workloadNamesFor(name).flatMap((each) =>
      WORKLOAD_KINDS.flatMap((kind) => cluster.reading.find(kind, each, namespace) ?? []),
    );
    const mayFit = (workload: KubeObject): boolean =>
      wanted.length === 0 ||
      (workload.containers.length === 0 &&
        !cluster.podsOf(workload).some(({ labels }) => labels) &&
        wanted.every(([key, value]) => (workload.podLabels?.[key] ?? value) === value));
    return { pods: [], workloads: namesakes.filter(mayFit).slice(0, 1) };
  });
}
