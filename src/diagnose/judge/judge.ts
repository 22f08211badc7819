import { remembered } from '../../maps/remembered.ts';
import type { Cluster } from '../join/cluster.ts';
import { hasStatus, type About, type Container, type KubeObject, type Run } from '../objects.ts';
import type { Hit } from '../signatures.ts';
import { eventJudge } from './events.ts';
import type { HealthCheck } from './health.ts';
import { logJudge } from './logs.ts';
import { containerHealth, isScheduled, isStarting } from './pod.ts';
import { judgeRestarts } from './restarts.ts';
import type { Verdict } from './verdict.ts';

/** A ready pod has been through all of these, whatever an older line says of it. */
const BEFORE_RUNNING = ['admission', 'scheduling', 'volumes', 'sandbox', 'image', 'start'];

/** Returns a function that says whether a hit is failing now. `subject` is the object that its line speaks of. */
export function createJudge(
  cluster: Cluster,
  health: HealthCheck,
): (hit: Hit, subject: KubeObject | undefined) => Verdict {
  const ofEvent = eventJudge(cluster, health);
  const ofLog = logJudge(cluster);
  const rowsByLine = remembered(({ rows }: KubeObject) => new Map(rows.map((row) => [row.at, row])));
  const containersByRun = remembered(
    ({ containers }: KubeObject) =>
      new Map(containers.flatMap((container) => [container.state, container.last].map((run) => [run, container]))),
  );

  function ofRun(run: Run, container: Container, pod: KubeObject): Verdict {
    const { state } = container;
    const isWell = containerHealth(container, pod, cluster.clock) === 'well';
    if (run === state || !state) return isWell || (health.of(pod) === 'well' && pod.rows.length > 0) ? 'over' : 'live';
    if (state.phase === 'waiting') return /Image|Config/.test(state.reason?.value ?? '') ? 'over' : 'live';
    if (state.phase === 'terminated') return isWell ? 'over' : 'live';
    const restarts = judgeRestarts(container, pod, cluster.clock);
    return restarts === 'odd' && container.ready !== true ? 'live' : restarts;
  }

  function ofStatus({ run }: About, object: KubeObject, { line }: Hit): Verdict {
    if (object.kind !== 'Pod') return 'live';
    const container = run && containersByRun(object).get(run);
    if (run && container) return ofRun(run, container, object);
    if (health.of(object) === 'well') return 'over';
    // A watch shows each state that a pod went through.
    const row = rowsByLine(object).get(line);
    const isPassed =
      row !== undefined &&
      row !== object.rows.at(-1) &&
      /^(Pending|ContainerCreating|PodInitializing|Init:\d)/.test(row.status);
    return isPassed ? 'over' : 'live';
  }

  /** A PVC may wait for its first pod for ever, and hold nothing up. */
  const isUnusedClaim = remembered(
    (object: KubeObject): boolean =>
      object.kind === 'PersistentVolumeClaim' &&
      hasStatus(object, /^Pending$/) &&
      object.events.every(({ reason }) => reason === 'WaitForFirstConsumer') &&
      cluster.usersOf(object).length === 0 &&
      cluster.beside(object, 'Pod').every((pod) => isScheduled(pod) || object.events.length > 0 || pod.labels),
  );

  return (hit, subject) => {
    const { about, entry } = hit;
    const object = about?.object;
    if (hit.verdict) return hit.verdict;
    if (object && isUnusedClaim(object)) return 'odd';
    if (!about || !object || about.source === 'output' || (about.source === 'log' && subject !== object)) {
      return subject?.kind === 'Pod' &&
        BEFORE_RUNNING.includes(entry.stage ?? '') &&
        about?.source !== 'output' &&
        health.of(subject) === 'well'
        ? 'over'
        : 'live';
    }
    if (about.source === 'log')
      return health.of(object) === 'well'
        ? ofLog(about, hit.line)
        : object.shown && health.isHistory(object)
          ? 'over'
          : 'live';
    if (health.isHistory(object)) return 'over';
    const verdict = about.event ? ofEvent(about.event, object) : ofStatus(about, object, hit);
    if (verdict !== 'live' || object.kind !== 'Pod') return verdict;
    // Pods come and go in every rollout. Only a workload's own counts can show that nothing more is going on.
    const workload = cluster.workloadOf(object);
    const isRoutine =
      isStarting(object) ||
      (health.isLeaving(object) &&
        health.of(workload) === 'well' &&
        hit.signature.state !== undefined &&
        !isOverdue(object));
    return isRoutine && workload.replicas ? 'odd' : 'live';
  };

  function isOverdue(pod: KubeObject): boolean {
    const stopped = pod.events.findLast(({ reason }) => reason === 'Killing');
    return (stopped?.firstAge ?? Infinity) > 45;
  }
}
