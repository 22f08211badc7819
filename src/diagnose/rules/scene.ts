import { append } from '../../maps/group-by.ts';
import { remembered } from '../../maps/remembered.ts';
import { addressesOf } from '../join/addresses.ts';
import { Cluster } from '../join/cluster.ts';
import { backingIn } from '../join/services.ts';
import { HealthCheck } from '../judge/health.ts';
import type { At, KubeObject } from '../objects.ts';
import type { Reading } from '../read/reading.ts';
import type { Scene } from './rule.ts';

/** What a program says last is what it died of. */
const MOST_WORDS = 200;

export function sceneOf(reading: Reading): Scene {
  const cluster = new Cluster(reading);
  const words = remembered(() => {
    const lines = new Map<KubeObject, At[]>();
    reading.about.forEach((about, at) => {
      if (about?.object && (about.source === 'log' || about.run)) append(lines, about.object, at);
    });
    return lines;
  });
  return {
    cluster,
    health: new HealthCheck(cluster),
    backingOf: backingIn(cluster),
    addressesOf: remembered((pod: KubeObject) => addressesOf(pod, cluster)),
    wordsOf: (pod) => words(undefined).get(pod)?.slice(-MOST_WORDS) ?? [],
  };
}
