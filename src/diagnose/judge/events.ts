import { groupBy } from '../../maps/group-by.ts';
import { remembered } from '../../maps/remembered.ts';
import type { Cluster } from '../join/cluster.ts';
import type { Event, KubeObject } from '../objects.ts';
import type { HealthCheck } from './health.ts';
import { isScheduled, MILESTONES, milestonesOf, type Milestone } from './pod.ts';
import type { Verdict } from './verdict.ts';

/** What an event is trouble with: a milestone of a pod's start, making pods, binding a PVC, or a node's condition. */
type Topic = Milestone | 'pods' | 'binding' | 'node';

/** The reasons of each topic's warnings, and of the events which show that it has since gone well. */
const TOPICS: [Topic, trouble: RegExp, progress: RegExp][] = [
  ['schedule', /^(FailedScheduling|NotTriggerScaleUp)$/, /^(Scheduled|Pulling|Pulled|Started)$/],
  ['mount', /^Failed(Mount|AttachVolume|MapVolume)$/, /^(Pulling|Pulled|Created|Started)$/],
  ['sandbox', /^(FailedCreatePodSandBox|NetworkNotReady|SandboxChanged)$/, /^(Pulling|Pulled|Created|Started)$/],
  ['pull', /^(ErrImageNeverPull|InspectFailed|FailedToRetrieveImagePullSecret)$/, /^(Created|Started)$/],
  ['create', /^Failed$/, /^Started$/],
  ['run', /^(Unhealthy|BackOff|Killing|FailedPostStartHook)$/, /^$/],
  ['pods', /^FailedCreate$/, /^SuccessfulCreate$/],
  [
    'binding',
    /^(ProvisioningFailed|FailedBinding|ExternalProvisioning|WaitFor\w+|VolumeMismatch)$/,
    /^ProvisioningSucceeded$/,
  ],
  ['node', /^(NodeNotReady|NodeHas(Disk|Insufficient)\w+|NodeNotSchedulable)$/, /^NodeReady$/],
];
const ABOUT_IMAGE = /(pull(ing)?|unpack|inspect) image|ErrImage|ImagePull|InvalidImageName|ImageInspect/i;
/** Each of these restates the whole trouble, so only the newest counts. */
const RESTATED = /^(FailedScheduling|FailedCreate)$/;
/** A cluster passes on a repeated event at least every five minutes. */
const QUIET = 660;

export function topicOf({ reason, message }: Event): Topic | undefined {
  if (/^(Failed|BackOff)$/.test(reason) && ABOUT_IMAGE.test(message)) return 'pull';
  return TOPICS.find(([, trouble]) => trouble.test(reason))?.[0];
}

/** Where two ages are the same or unknown, a table's order decides. A list in YAML or JSON has no order. */
function isAfter(age: number | undefined, event: Event, other: Event): boolean {
  if (age !== undefined && other.age !== undefined && age !== other.age) return age < other.age;
  return event.times !== undefined || event.at > other.at;
}

const newest = (events: Event[]): Event | undefined =>
  events.reduce<Event | undefined>(
    (best, event) => (!best || isAfter(event.age, event, best) ? event : best),
    undefined,
  );

const isOngoing = ({ count, age = Infinity, firstAge = 0 }: Event): boolean =>
  count >= 4 && age <= 300 && firstAge >= 600;

/** Returns a function that says whether an event's trouble is still there. */
export function eventJudge(cluster: Cluster, health: HealthCheck): (event: Event, object: KubeObject) => Verdict {
  const historyOf = remembered((object: KubeObject) =>
    remembered((topic: Topic) => {
      const trouble = newest(object.events.filter((event) => topicOf(event) === topic));
      const pattern = TOPICS.find(([name]) => name === topic)?.[2];
      // A pod that is already running can fail to refresh a volume, and goes on restarting beside that.
      const ageOf = (event: Event): number | undefined => (topic === 'mount' ? event.firstAge : event.age);
      const isPassed = object.events.some(
        (event) => trouble && pattern?.test(event.reason) && isAfter(ageOf(event), event, trouble),
      );
      return { trouble, isPassed };
    }),
  );
  const hasCompany = cluster.reading.objects.filter(({ events }) => events.length > 0).length > 1;
  const freshest = cluster.reading.objects
    .flatMap(({ events }) => events)
    .reduce((least, { age = Infinity }) => Math.min(least, age), Infinity);

  function ofPod(event: Event, topic: Topic | undefined, pod: KubeObject): Verdict | undefined {
    const milestone = MILESTONES.indexOf(topic as Milestone);
    if (topic === 'schedule' && isScheduled(pod)) return 'over';
    const milestones = milestonesOf(pod, cluster.clock).map((each) => MILESTONES.indexOf(each));
    if (milestone < 0 || milestones.length === 0) return undefined;
    if (milestones.includes(milestone)) return 'live';
    // A container that cannot be started counts as crashing.
    if (topic === 'create' && milestones.includes(MILESTONES.indexOf('run'))) return undefined;
    return topic === 'mount' || topic === 'sandbox'
      ? isOngoing(event) || event.count >= 4
        ? undefined
        : 'over'
      : 'over';
  }

  /** A ReplicaSet that the paste lacks is judged by its Deployment. */
  function hasAllPods(object: KubeObject): boolean | undefined {
    const holder = object.replicas ? object : cluster.workloadOf(object);
    if (holder.kind === 'Job' || holder.kind === 'CronJob')
      return cluster.podsOf(object).length > 0 ? undefined : health.of(object) === 'well' || undefined;
    if (!holder.replicas) return undefined;
    const { desired, current, updated } = holder.replicas;
    const made = holder.kind === 'Deployment' ? (updated ?? current) : (current ?? updated);
    return made === undefined
      ? cluster.podsOf(holder).length >= desired || health.of(holder) === 'well' || undefined
      : made >= desired;
  }

  const lastCreation = remembered(() => {
    const byWorkload = groupBy(cluster.all('ReplicaSet'), cluster.workloadOf);
    return remembered((workload: KubeObject) =>
      (byWorkload.get(workload) ?? [])
        .map((set) => ({ set, event: newest(set.events.filter(({ reason }) => reason.endsWith('Create'))) }))
        .toSorted((a, b) => (a.event?.age ?? Infinity) - (b.event?.age ?? Infinity))
        .at(0),
    );
  });
  /** The Deployment has since moved on to another ReplicaSet. */
  function isSuperseded({ age = 0 }: Event, object: KubeObject): boolean {
    if (object.kind !== 'ReplicaSet' || object.replicas) return false;
    const last = lastCreation(undefined)(cluster.workloadOf(object));
    return last !== undefined && last.set !== object && (last.event?.age ?? Infinity) < age;
  }

  return (event, object) => {
    const topic = topicOf(event);
    const { trouble, isPassed } = topic ? historyOf(object)(topic) : { trouble: undefined, isPassed: false };
    if (RESTATED.test(event.reason) && trouble?.reason === event.reason && (trouble.age ?? Infinity) < (event.age ?? 0))
      return 'over';
    if (topic === 'pods') return (hasAllPods(object) ?? isPassed) || isSuperseded(event, object) ? 'over' : 'live';

    const state = health.of(object);
    if (state === 'well') {
      if (isOngoing(event) && !isPassed && topic !== 'schedule' && topic !== 'binding') return 'odd';
      // Being ready does not disprove every warning: a node can kill a process, and a bound PVC can fail to grow.
      return topic || (object.kind === 'Pod' && (event.age ?? 0) > QUIET) ? 'over' : 'odd';
    }
    const byState = object.kind === 'Pod' && state === 'failing' ? ofPod(event, topic, object) : undefined;
    if (byState) return byState;
    if (isPassed) return 'over';
    if (state === 'failing') return 'live';
    const isStale = hasCompany && (event.age ?? 0) > freshest + QUIET;
    if (isStale) return topic ? 'over' : 'odd';
    return object.shown && !topic && event.count < 4 ? 'odd' : 'live';
  };
}
