import { groupBy } from '../maps/group-by.ts';
import { isReady, type ContainerStatus, type Item } from './items.ts';

/** A crash that is older than this says nothing of a container that is ready. */
const RECENT_MS = 60 * 60 * 1000;
const TAIL = ['--tail=60', '--limit-bytes=200000'];

export interface WantedLog {
  call: ['logs', ...string[]];
  /** `namespace/pod`. */
  pod: string;
}

/** The runs worth reading. For a container that waits to restart, the current log is that of its last run. */
function runsOf({ ready, state, lastState }: ContainerStatus, now: number): ('current' | 'previous')[] {
  const last = lastState?.terminated;
  if (state?.terminated) return state.terminated.exitCode !== 0 || last ? ['current'] : [];
  if (!state?.running) return last ? ['current'] : [];
  const crashed = last && now - Date.parse(last.finishedAt ?? '') < RECENT_MS;
  return [...(crashed ? (['previous'] as const) : []), ...(ready ? [] : (['current'] as const))];
}

function logsOf({ metadata, status }: Item, now: number): (WantedLog & { trouble: string; urgency: number })[] {
  const { name, namespace, ownerReferences } = metadata;
  // An init container that has succeeded is done, however often it failed first.
  const inits = (status?.initContainerStatuses ?? []).filter(({ state }) => state?.terminated?.exitCode !== 0);
  return [...inits, ...(status?.containerStatuses ?? [])].flatMap((container) => {
    const exit = (container.state?.terminated ?? container.lastState?.terminated)?.exitCode;
    return runsOf(container, now).map((run) => ({
      call: [
        'logs',
        name,
        `--namespace=${namespace}`,
        `--container=${container.name}`,
        ...(run === 'previous' ? ['--previous'] : []),
        ...TAIL,
      ],
      pod: `${namespace}/${name}`,
      trouble: [namespace, ownerReferences?.[0]?.name ?? name, container.name, exit, run].join(),
      urgency: container.ready ? 0 : status?.phase === 'Failed' ? 1 : 2,
    }));
  });
}

/** The logs of failing containers, most urgent first. The newest pod speaks for the replicas that fail as it does. */
export function logsToRead(pods: Item[], nodes: Item[], now: number): WantedLog[] {
  // Asking a kubelet that is gone only uses up the time limit.
  const lost = new Set(nodes.filter((node) => !isReady(node)).map(({ metadata }) => metadata.name));
  const created = ({ metadata }: Item): number => Date.parse(metadata.creationTimestamp ?? '') || 0;
  const logs = pods
    .filter(({ spec, status }) => status?.phase !== 'Succeeded' && !lost.has(spec?.nodeName ?? ''))
    .sort((a, b) => created(b) - created(a))
    .flatMap((pod) => logsOf(pod, now));
  return [...groupBy(logs, ({ trouble }) => trouble).values()]
    .flatMap((alike) => alike.slice(0, 1))
    .sort((a, b) => b.urgency - a.urgency);
}
