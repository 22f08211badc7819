import { only } from '../../maps/group-by.ts';
import { remembered } from '../../maps/remembered.ts';
import { isDown } from '../judge/health.ts';
import type { KubeObject } from '../objects.ts';
import type { Scene } from '../rules/rule.ts';

/** Returns a function that gives the row in which an object's trouble belongs: that of whatever has to be fixed. */
export function homesIn({ cluster, health, backingOf }: Scene): (object: KubeObject) => KubeObject {
  const homeOf = remembered((object: KubeObject): KubeObject => {
    const { kind, target, namespace } = object;
    const node = kind === 'Pod' ? cluster.nodeOf(object) : undefined;
    if (node && isDown(node)) return node;
    if (kind === 'PersistentVolumeClaim') {
      return (
        only(
          cluster
            .usersOf(object)
            .filter((pod) => health.of(pod) !== 'well')
            .map(cluster.workloadOf),
        ) ?? object
      );
    }
    if (kind === 'Service' && object.endpoints?.value === 0) {
      const { workloads } = backingOf(object);
      const isEmpty = (workload: KubeObject): boolean =>
        health.of(workload) === 'failing' || workload.replicas?.desired === 0;
      const [workload] = workloads;
      if (workload && workloads.every(isEmpty)) return homeOf(cluster.podsOf(workload)[0] ?? workload);
    }
    // A workload whose pods are all on one lost node has nothing else wrong with it.
    const lost =
      kind === 'Pod'
        ? undefined
        : only(
            cluster
              .podsOf(cluster.workloadOf(object))
              .filter((pod) => health.of(pod) !== 'well' || homeOf(pod).kind === 'Node')
              .map(homeOf),
          );
    if (lost?.kind === 'Node') return lost;
    return (target && cluster.reading.find(target.kind, target.name, namespace)) ?? cluster.workloadOf(object);
  });
  return homeOf;
}
