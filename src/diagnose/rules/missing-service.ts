import { distance } from 'fastest-levenshtein';
import { remembered } from '../../maps/remembered.ts';
import type { Address } from '../join/addresses.ts';
import { workloadNamesFor } from '../join/services.ts';
import { containerHealth } from '../judge/pod.ts';
import type { At, KubeObject } from '../objects.ts';
import { squeeze } from '../scan/stream.ts';
import { lastExitOf, wasStopped } from './probes.ts';
import type { Rule, Scene } from './rule.ts';

const NOT_RESOLVED =
  /no such host|bad address|resolve|not known|ENOTFOUND|NXDOMAIN|UnknownHost|translate host|not found in upstream|zero addresses/i;
const HOST_WORDS = /(service|svc)?(addr(ess)?|host(name)?|url|uri|endpoint|server)?s?$/;

/** The address was plainly meant for this Service: it is a slip away from its name, or its variable is named for it. */
function isMeantFor({ service, port, setting }: Address, { name = '', servicePorts }: KubeObject): boolean {
  if (port !== undefined && servicePorts?.length && !servicePorts.some((each) => each.port === port)) return false;
  const stem = (text: string): string => squeeze(text).replace(HOST_WORDS, '');
  const isSlip = distance(service, name) <= (name.length > 8 ? 2 : 1) && !/\d$/.test(service);
  return isSlip || stem(service) === stem(name) || stem(setting.name) === stem(name);
}

/** The container gives up by itself or waits without end, as one does that cannot reach what it needs. */
function isHeldUp({ container }: Address, pod: KubeObject, { cluster }: Scene): boolean {
  if (containerHealth(container, pod, cluster.clock) !== 'failing') return false;
  const exit = lastExitOf(container);
  if (exit) return !wasStopped(exit) && exit.reason?.value === 'Error' && (exit.exitCode?.value ?? 0) < 126;
  return (
    container.state?.phase === 'running' &&
    (container.init || pod.events.some(({ message }) => /statuscode: 5/.test(message)))
  );
}

/** A pod is pointed at a name that no Service has. Many apps carry such a name for a part that is switched off. */
export const missingService: Rule = function* (scene) {
  const { cluster, health, addressesOf, wordsOf } = scene;
  const { reading } = cluster;
  const serviceAt = ({ service, namespace }: Address): KubeObject | undefined =>
    reading.find('Service', service, namespace);
  const harmless = remembered((workload: KubeObject) => {
    const well = cluster.podsOf(workload).filter((pod) => health.of(pod) === 'well');
    return new Set(well.flatMap((pod) => addressesOf(pod).map(({ service }) => service)));
  });

  for (const object of cluster.all('Pod')) {
    if (!cluster.listsAll('Service', object) || health.isHistory(object)) continue;
    const addresses = addressesOf(object);
    const called = addresses.map(serviceAt);
    const hasOtherReason = called.some((service) => service && health.of(service) === 'failing');
    for (const [index, address] of addresses.entries()) {
      const { container, service, setting, namespace } = address;
      const hasRun = container.state?.phase === 'running' || lastExitOf(container)?.reason?.value === 'Error';
      if (called[index] || namespace !== object.namespace || !hasRun) continue;
      const complaint: At | undefined = wordsOf(object).findLast(
        (at) => reading.text(at).includes(service) && NOT_RESOLVED.test(reading.text(at)),
      );
      const meant = cluster
        .beside(object, 'Service')
        .find((other) => !called.includes(other) && isMeantFor(address, other));
      const isToBlame =
        isHeldUp(address, object, scene) && !hasOtherReason && !harmless(cluster.workloadOf(object)).has(service);
      const hasLostService = ['Deployment', 'StatefulSet'].some((kind) =>
        workloadNamesFor(service).some((name) => reading.find(kind, name, namespace)),
      );
      const isSure =
        meant !== undefined ||
        hasLostService ||
        isToBlame ||
        (complaint !== undefined && health.of(object) === 'failing');
      if (!isSure) continue;
      yield {
        name: 'address without service',
        object,
        at: setting.at,
        against: complaint,
        container: container.name,
        fields: { service },
        verdict: 'live',
      };
    }
  }
};
