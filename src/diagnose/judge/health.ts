import { remembered } from '../../maps/remembered.ts';
import type { Cluster } from '../join/cluster.ts';
import { WORKLOAD_KINDS } from '../kinds.ts';
import { conditionOf, hasStatus, type KubeObject } from '../objects.ts';
import { hasEnded, podHealth, statusOf } from './pod.ts';
import type { Health } from './verdict.ts';

/** A replacement has to last this long to show that what ended its forerunner is over. */
const LASTING = 120;
const NODE_TROUBLE = /^(\w+Pressure|NetworkUnavailable|OutOfDisk)$/;

const wellIf = (isWell: boolean): Health => (isWell ? 'well' : 'failing');

/** Their events outlive them, and nothing else speaks of one that the paste does not show. */
const DELETABLE = /^(Pod|ReplicaSet|Job|PersistentVolumeClaim|HorizontalPodAutoscaler|CronJob)$/;

export const isDown = (node: KubeObject): boolean =>
  hasStatus(node, /^NotReady$/) || /^(False|Unknown)$/.test(conditionOf(node, 'Ready')?.status ?? '');

function byConditions(object: KubeObject): Health {
  const condition = ['Ready', 'Available', 'ScalingActive'].map((type) => conditionOf(object, type)).find(Boolean);
  return condition && wellIf(condition.status === 'True');
}

/** Says how each object is doing now, and which belong to the past. */
export class HealthCheck {
  readonly #cluster: Cluster;

  constructor(cluster: Cluster) {
    this.#cluster = cluster;
  }

  readonly of = remembered((object: KubeObject): Health => {
    const { kind } = object;
    if (kind === 'Pod') return podHealth(object, this.#cluster.clock);
    if (hasStatus(object, /^Terminating$/)) return 'failing';
    if (WORKLOAD_KINDS.includes(kind)) return this.#ofWorkload(object);
    if (kind === 'Node') {
      const isTroubled = object.conditions.some(({ type, status }) => NODE_TROUBLE.test(type) && status === 'True');
      return isDown(object) || isTroubled ? 'failing' : hasStatus(object, /^Ready$/) ? 'well' : byConditions(object);
    }
    if (kind === 'PersistentVolumeClaim' && object.statuses.length > 0) return wellIf(hasStatus(object, /^Bound$/));
    if (kind === 'Service' && object.states.length === 0 && object.endpoints) return wellIf(object.endpoints.value > 0);
    return byConditions(object);
  });

  #ofJob(job: KubeObject): Health {
    const holds = (type: string): boolean =>
      hasStatus(job, new RegExp(`^${type}$`)) || conditionOf(job, type)?.status === 'True';
    const reasons = job.events.map(({ reason }) => reason);
    if (holds('Complete') || reasons.includes('Completed')) return 'well';
    if (holds('Failed') || holds('FailureTarget') || reasons.some((reason) => /Exceeded$/.test(reason)))
      return 'failing';
    const pods = this.#cluster.podsOf(job);
    if (pods.some((pod) => this.#hasSucceeded(pod))) return 'well';
    return pods.length > 0 ? wellIf(pods.every((pod) => this.of(pod) === 'well')) : undefined;
  }

  #hasSucceeded(pod: KubeObject): boolean {
    return this.of(pod) === 'well' && (statusOf(pod) === 'Completed' || hasStatus(pod, /^Succeeded$/));
  }

  #ofWorkload(workload: KubeObject): Health {
    if (workload.kind === 'Job') return this.#ofJob(workload);
    if (workload.kind === 'CronJob') {
      const newest = this.#jobsOf(workload).at(-1);
      return newest && this.of(newest);
    }
    const pods = this.#cluster.podsOf(workload).filter((pod) => !hasEnded(pod) && !this.isLeaving(pod));
    if (pods.some((pod) => this.of(pod) === 'failing')) return 'failing';
    if (!workload.replicas) return undefined;
    const {
      desired,
      current = desired,
      ready = pods.length > 0 ? pods.length : current,
      updated = desired,
    } = workload.replicas;
    const isRefused =
      conditionOf(workload, 'ReplicaFailure')?.status === 'True' ||
      conditionOf(workload, 'Progressing')?.status === 'False';
    return wellIf(Math.min(current, ready, updated) >= desired && !isRefused);
  }

  /** Oldest first. */
  readonly #jobsOf = remembered((cronJob: KubeObject): KubeObject[] =>
    this.#cluster
      .beside(cronJob, 'Job')
      .filter((job) => this.#cluster.workloadOf(job) === cronJob)
      .sort(
        (a, b) =>
          (a.created ?? 0) - (b.created ?? 0) ||
          (b.age ?? 0) - (a.age ?? 0) ||
          ((a.name ?? '') < (b.name ?? '') ? -1 : 1),
      ),
  );

  isLeaving(pod: KubeObject): boolean {
    return statusOf(pod) === 'Terminating' || hasStatus(pod, /^Terminating$/);
  }

  /** The pods that an owner's events say that it deleted. */
  readonly #deleted = remembered(
    (owner: KubeObject) =>
      new Set(owner.events.flatMap(({ message }) => /Deleted pod: (\S+)/.exec(message)?.[1] ?? [])),
  );

  readonly #isReplaced = remembered((workload: KubeObject): boolean => {
    const pods = this.#cluster.podsOf(workload);
    // Pods that are named alike and of which one has completed are a Job's.
    if (workload.kind === 'Pod') return pods.some((pod) => this.#hasSucceeded(pod));
    return (
      this.of(workload) === 'well' && pods.every((pod) => this.of(pod) !== 'well' || (pod.age ?? Infinity) >= LASTING)
    );
  });

  /** It is gone, or has ended and another has done its work since. */
  readonly isHistory = remembered((object: KubeObject): boolean => {
    const cluster = this.#cluster;
    const [owner] = cluster.ownersOf(object);
    if (object.kind === 'Job' && owner) {
      const jobs = this.#jobsOf(owner);
      if (jobs.slice(jobs.indexOf(object) + 1).some((job) => this.of(job) === 'well')) return true;
    }
    if (!object.shown && object.name && DELETABLE.test(object.kind)) {
      const isGone =
        cluster.listsAll(object.kind, object) &&
        (object.kind === 'Pod' || cluster.podsOf(object).length + cluster.usersOf(object).length === 0);
      return isGone || (owner !== undefined && this.#deleted(owner).has(object.name));
    }
    if (object.kind !== 'Pod') return false;
    if (owner?.kind === 'Job') return this.of(owner) === 'well' || this.isHistory(owner);
    return hasEnded(object) && this.#isReplaced(cluster.workloadOf(object));
  });
}
