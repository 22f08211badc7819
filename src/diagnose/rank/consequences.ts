import { remembered } from '../../maps/remembered.ts';
import { containerHealth, statusOf } from '../judge/pod.ts';
import { WORKLOAD_KINDS } from '../kinds.ts';
import type { Event, KubeObject } from '../objects.ts';
import { isKilledByProbe, lastExitOf, probeTypeOf, wasStopped } from '../rules/probes.ts';
import type { Scene } from '../rules/rule.ts';
import type { Hit } from '../signatures.ts';

/** A probe has to fail this often, by default, before anything comes of it. */
const FAILURE_THRESHOLD = 3;
const WHILE_AGO = 60;

/** Returns a function that marks, among one workload's hits, those that only follow from the others. */
export function consequenceMarker({ cluster }: Scene): (hits: Hit[], home: KubeObject | undefined) => Hit[] {
  /** Every probe fails on a container that has died by itself. */
  const crashes = remembered((pod: KubeObject): 'surely' | 'maybe' | undefined => {
    if (isKilledByProbe(pod)) return undefined;
    const failing = pod.containers.filter((container) => containerHealth(container, pod, cluster.clock) === 'failing');
    const hasDied = failing.map((container) => {
      const exit = lastExitOf(container);
      return (
        exit !== undefined &&
        !wasStopped(exit) &&
        (container.state?.phase !== 'running' || (container.restarts ?? 0) > 1)
      );
    });
    if (failing.length > 0) return hasDied.every(Boolean) ? 'surely' : undefined;
    return /CrashLoop|Error|OOMKilled/.test(statusOf(pod) ?? '') ? 'maybe' : undefined;
  });
  const newestProbe = remembered(({ events }: KubeObject) =>
    Math.min(
      ...events
        .slice(-200)
        .filter(probeTypeOf)
        .map(({ age = Infinity }) => age),
    ),
  );

  function isProbeEcho(event: Event, pod: KubeObject): boolean {
    const type = probeTypeOf(event);
    if (!type) return false;
    if (crashes(pod) === 'surely' || (crashes(pod) && (type === 'readiness' || event.count < FAILURE_THRESHOLD)))
      return true;
    // One that missed a few times at the start, and killed nothing, is not why another probe fails now.
    const killed = pod.events.some(({ message }) => message.includes(`failed ${type} probe`));
    return (
      type !== 'readiness' &&
      !killed &&
      pod.shown &&
      ((event.age ?? 0) > newestProbe(pod) + WHILE_AGO ||
        (event.count < FAILURE_THRESHOLD &&
          pod.events.some((other) => other.count > event.count && probeTypeOf(other))))
    );
  }

  return (hits, home) => {
    const hasPodTrouble = hits.some(({ about }) => about?.object?.kind === 'Pod');
    // A pod that answers its readiness probe with an error has said why in its log.
    const hasOwnWords = hits.some(({ about, entry }) => about?.source === 'log' && entry.role === 'cause');
    const follows = ({ about, entry }: Hit): boolean => {
      const { object, event } = about ?? {};
      if (!object || !home) return false;
      if (home.kind === 'Node') return object !== home;
      if (object.kind === 'Service') return object !== home;
      if (WORKLOAD_KINDS.includes(object.kind)) return entry.role === 'symptom' && hasPodTrouble;
      return event !== undefined && (isProbeEcho(event, object) || (hasOwnWords && probeTypeOf(event) === 'readiness'));
    };
    return hits.map((hit) => (follows(hit) ? { ...hit, follows: true } : hit));
  };
}
