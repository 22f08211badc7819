import type { Clock } from '../join/clock.ts';
import { conditionOf, hasStatus, type Container, type KubeObject } from '../objects.ts';
import { judgeRestarts, restartsOften } from './restarts.ts';
import type { Health } from './verdict.ts';

/** The milestones of a pod's start, in order. Trouble at a milestone is over once the pod is beyond it. */
export const MILESTONES = ['schedule', 'mount', 'sandbox', 'pull', 'create', 'run'] as const;
export type Milestone = (typeof MILESTONES)[number];

const STARTING = /^(Pending|ContainerCreating|PodInitializing|Init:\d+\/\d+)$/;
/** The kubelet has given the pod up for good. */
const ENDED =
  /^(Failed|Evicted|ContainerStatusUnknown|(Node)?Shutdown|Terminated|OutOf\S+|UnexpectedAdmissionError|NodeAffinity|Preempting|DeadlineExceeded)$/;
const EXITED = /^(Error|OOMKilled|Completed|StartError)$/;
/** A Job's pod retries until it succeeds, and a table does not say who owns a pod. */
const JOB_LIKE = /job|install|migrat|hook|setup|init|backup|patch|create|-\d{8,}-/;
const JUST_STARTED = 30;
/** A younger pod that is not ready yet may only be starting. */
export const SETTLED_SECONDS = 60;

export const statusOf = (pod: KubeObject): string | undefined => pod.rows.at(-1)?.status;

/** Its containers are not meant to be restarted after they succeed. */
export const runsOnce = (pod: KubeObject): boolean =>
  pod.runsOnce === true || pod.owner?.kind === 'Job' || pod.labels?.['job-name'] !== undefined;

/** A table's `Completed` may be a finished Job, or a server between two restarts. */
export function restartsAfterSuccess(pod: KubeObject): boolean {
  const isLooping = pod.rows.some(({ status }) => status === 'CrashLoopBackOff');
  return pod.rows.some(
    ({ status, restarts }) =>
      status === 'Completed' && (isLooping || (restarts >= 2 && !runsOnce(pod) && !JOB_LIKE.test(pod.name ?? ''))),
  );
}

const hasSucceeded = ({ state }: Container): boolean =>
  state?.phase === 'terminated' && (state.exitCode?.value === 0 || state.reason?.value === 'Completed');

/** A probe has condemned its first run, which still reads as running and ready during the grace period. */
const isBeingKilled = ({ name, restarts }: Container, { events }: KubeObject): boolean =>
  restarts === 0 &&
  events.some(({ reason, message }) => reason === 'Killing' && message.includes(`Container ${name} failed `));

export function containerHealth(container: Container, pod: KubeObject, clock: Clock): Health {
  const { state, ready, init } = container;
  if (!state) return container.last && ready !== true ? 'failing' : undefined;
  if (hasSucceeded(container))
    return init || runsOnce(pod) || (!container.last && !container.restarts) ? 'well' : 'failing';
  if (state.phase !== 'running' || ready === false || isBeingKilled(container, pod)) return 'failing';
  if (judgeRestarts(container, pod, clock) === 'live') return 'failing';
  return ready ? 'well' : undefined;
}

export function hasEnded(pod: KubeObject): boolean {
  const row = pod.rows.at(-1);
  const hasExited = row !== undefined && EXITED.test(row.status) && row.restarts === 0 && (pod.age ?? 0) > JUST_STARTED;
  return hasStatus(pod, ENDED) || ENDED.test(row?.status.replace('Init:', '') ?? '') || hasExited;
}

export function podHealth(pod: KubeObject, clock: Clock): Health {
  const row = pod.rows.at(-1);
  const containers = pod.containers.map((container) => containerHealth(container, pod, clock));
  const ready = conditionOf(pod, 'Ready')?.status;
  // Where the paste has both, the later of a row and a describe counts.
  const described = [...pod.statuses, ...pod.containers.map(({ state }) => state)].reduce(
    (latest, fact) => Math.max(latest, fact?.at ?? -1),
    -1,
  );
  if (row && (row.at > described || (containers.every((health) => !health) && !ready))) {
    if (row.status === 'Completed') return restartsAfterSuccess(pod) ? 'failing' : 'well';
    return row.status === 'Running' && row.ready && !restartsOften(row, pod.age) ? 'well' : 'failing';
  }
  if (hasStatus(pod, /^(Succeeded|Completed)$/)) return 'well';
  if (hasStatus(pod, /^(?!Running$)/) || containers.includes('failing') || ready === 'False') return 'failing';
  const isServing = pod.containers.some(({ init }, index) => !init && containers[index] === 'well');
  return ready === 'True' || (isServing && (pod.labels !== undefined || pod.events.every(({ warning }) => !warning)))
    ? 'well'
    : undefined;
}

function milestoneOfStatus(status: string): Milestone | undefined {
  if (/Image|Registry/.test(status)) return 'pull';
  if (status.includes('CreateContainer')) return 'create';
  return /CrashLoop|Error$|OOMKilled|Running|Completed|ExitCode|Signal/.test(status) ? 'run' : undefined;
}

/** The milestones at which a failing pod's containers stand. It is empty where its state does not tell. */
export function milestonesOf(pod: KubeObject, clock: Clock): Milestone[] {
  const failing = pod.containers.filter((container) => containerHealth(container, pod, clock) === 'failing');
  const statuses = failing.map(({ state }) => (state?.phase === 'waiting' ? (state.reason?.value ?? '') : 'Running'));
  return (statuses.length > 0 ? statuses : [statusOf(pod) ?? '']).flatMap((status) => milestoneOfStatus(status) ?? []);
}

export function isScheduled(pod: KubeObject): boolean {
  const status = statusOf(pod);
  const hasState =
    pod.containers.some(({ state }) => state) ||
    (status !== undefined && !/^(Pending|SchedulingGated|Terminating)$/.test(status));
  return typeof pod.node === 'string' || conditionOf(pod, 'PodScheduled')?.status === 'True' || hasState;
}

/** It is new, and nothing has gone wrong yet. */
export function isStarting(pod: KubeObject): boolean {
  const reasons = [statusOf(pod), ...pod.containers.map(({ state }) => state?.reason?.value)];
  const isUntroubled = reasons.every(
    (reason) => !reason || STARTING.test(reason) || /^(Running|Completed)$/.test(reason),
  );
  const hasRestarted = pod.containers.some(({ restarts }) => restarts) || pod.rows.some(({ restarts }) => restarts);
  return (
    (pod.age ?? Infinity) < JUST_STARTED && isUntroubled && !hasRestarted && pod.events.every(({ warning }) => !warning)
  );
}
