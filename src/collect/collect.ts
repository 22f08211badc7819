import pLimit from 'p-limit';
import { WORKLOAD_KINDS } from '../diagnose/kinds.ts';
import type { ObjectName } from '../diagnose/types.ts';
import { didYouMean } from '../problems/nearest.ts';
import { InputError } from '../problems/problem.ts';
import { withoutStaleEvents } from './events.ts';
import { keyOf, keyOfItem, type Item } from './items.ts';
import { ClusterError, type Ask, type CallOptions, type Kubectl, type Reply } from './kubectl.ts';
import { getWith, inCalls, type Listing } from './lists.ts';
import { logsToRead, type WantedLog } from './logs.ts';
import { isNamed, isSecret, resourcesIn, resourcesToList, type Resource } from './resources.ts';
import { scopeOf } from './scope.ts';

/** What the user asked about, in kubectl's terms. */
export interface Question {
  type?: string | undefined;
  name?: string | undefined;
  namespace?: string | undefined;
  allNamespaces?: boolean | undefined;
  selector?: string | undefined;
  /** Replaces each stage's own time limit. */
  seconds?: number | undefined;
}

export interface Collected {
  time: Date;
  /** Nothing for all of them. */
  namespace: string | undefined;
  listings: Listing[];
  logs: (WantedLog & Reply)[];
  /** How many more logs there were than the limit. */
  skippedLogs: number;
  /** Whether trouble on this object belongs in the answer. */
  isAsked: (object: Partial<ObjectName>) => boolean;
}

export interface Watcher extends Pick<CallOptions, 'onPrompt'> {
  onStage?: (doing: string) => void;
}

const SECONDS = { connect: 15, list: 30, logs: 10 };
const CALLS_AT_ONCE = 8;
export const MOST_LOGS = 40;
/** Only its owner shows that a failed pod has been made good. */
const FOR_A_NODE = ['Node', 'Pod', 'Event', 'PersistentVolumeClaim', ...WORKLOAD_KINDS];

function resourceNamed(type: string, served: Resource[]): Resource {
  const resource = served.find((each) => isNamed(each, type));
  if (!resource) {
    const plurals = served.map(({ plural }) => plural);
    throw new InputError(
      `The cluster has no type "${type}"`,
      didYouMean(type, plurals, 'See "kubectl api-resources".'),
    );
  }
  if (isSecret(resource)) throw new InputError('Faultbook never reads a Secret', 'Name the workload that uses it.');
  return resource;
}

async function currentNamespace(kubectl: Kubectl, seconds: number): Promise<string | undefined> {
  const reply = await kubectl(['config', 'view', '--minify', '--output=jsonpath={..namespace}'], { seconds });
  return reply.error === undefined ? reply.stdout.trim() || 'default' : undefined;
}

function requireSome(listings: Listing[], message: string): Item[] {
  const failure = listings.every((listing) => listing.failure) && listings[0]?.failure;
  if (failure) throw new ClusterError(message, failure);
  return listings.flatMap(({ items }) => items);
}

/** Reads a cluster. `kinds` are those that the pages name. Throws `ClusterError` when there is nothing to go by. */
export async function collect(
  question: Question,
  kinds: string[],
  direct: Kubectl,
  { onStage, onPrompt }: Watcher = {},
): Promise<Collected> {
  const { type, name, selector, seconds } = question;
  const limit = pLimit(CALLS_AT_ONCE);
  /** The calls of one stage share its time limit, however many wait their turn. */
  const within = (most: number): Ask => {
    const deadline = Date.now() + most * 1000;
    const late = { stdout: '', error: `kubectl had no answer within ${most} s.`, timedOut: true };
    return (call) =>
      limit(async () => {
        const reply = Date.now() < deadline ? await direct(call, { seconds: (deadline - Date.now()) / 1000 }) : late;
        return reply.timedOut ? late : reply;
      });
  };

  // One call goes first and alone, so that a login asks its questions once.
  onStage?.('Connecting');
  const discovery = await direct(['api-resources', '--verbs=list', '--no-headers'], {
    seconds: seconds ?? SECONDS.connect,
    onPrompt,
  });
  const served = resourcesIn(discovery.stdout);
  if (served.length === 0 || discovery.timedOut) throw new ClusterError('The cluster could not be read', discovery);

  const target = type === undefined ? undefined : resourceNamed(type, served);
  const isNamespace = target?.name === 'namespaces' && name !== undefined;
  const isNode = target?.name === 'nodes' && name !== undefined;
  const everywhere = !isNamespace && (question.allNamespaces === true || target?.namespaced === false);
  const given = isNamespace ? name : question.namespace;
  const place = everywhere ? ['--all-namespaces'] : given === undefined ? [] : [`--namespace=${given}`];
  const wordsFor = ([first]: Resource[]): string[] => [
    ...(first?.namespaced ? place : []),
    ...(isNode && first?.kind === 'Pod' ? [`--field-selector=spec.nodeName=${name}`] : []),
  ];
  const wanted = resourcesToList(served, kinds, everywhere).filter(({ kind }) => !isNode || FOR_A_NODE.includes(kind));
  const choice = [...(name === undefined ? [] : [name]), ...(selector === undefined ? [] : [`--selector=${selector}`])];
  const labelled =
    selector === undefined ? [] : wanted.filter(({ namespaced, kind }) => namespaced && kind !== 'Event');

  onStage?.('Listing objects');
  const get = getWith(within(seconds ?? SECONDS.list));
  const getAll = async (calls: Resource[][], words: string[]): Promise<Listing[]> =>
    (await Promise.all(calls.map((call) => get(call, [...words, ...wordsFor(call)])))).flat();
  const [listings, choices] = await Promise.all([
    getAll(inCalls(wanted), []),
    getAll(inCalls(target ? [target] : labelled), choice),
  ]);
  const time = new Date();
  const chosen = requireSome(choices, `${[type, ...choice].join(' ').trim()} could not be read`);
  const inNamespaces = listings.filter(({ resources }) => resources[0]?.namespaced);
  if (chosen.length === 0) requireSome(inNamespaces, 'Nothing could be listed');
  if (choices.length > 0 && chosen.length === 0)
    throw new InputError(`Nothing matches ${[type, ...choice].join(' ').trim()}`, 'Check it with "kubectl get".');
  // The user may be allowed to get an object, and not to list its kind.
  const listed = new Set(listings.flatMap(({ items }) => items.map(keyOfItem)));
  for (const { items, ...rest } of choices) {
    const added = items.filter((item) => !listed.has(keyOfItem(item)));
    if (added.length > 0) listings.push({ ...rest, items: added });
  }
  const items = listings.flatMap((listing) => listing.items);

  const seen = items.find(({ metadata }) => metadata.namespace)?.metadata.namespace;
  const namespace = everywhere ? undefined : (given ?? seen ?? (await currentNamespace(direct, SECONDS.connect)));
  const namespaces = served.filter((each) => each.name === 'namespaces');
  if (namespace !== undefined && seen === undefined && !isNamespace && namespaces.length > 0) {
    // A namespace that does not exist lists as an empty one.
    const [{ failure } = {}] = await get(namespaces, [namespace]);
    if (failure?.error?.includes('(NotFound)')) throw new ClusterError(`There is no namespace "${namespace}"`, failure);
  }

  const scope = choices.length > 0 && !isNamespace ? scopeOf(chosen, items) : undefined;
  const others = items.filter(({ spec }) => !everywhere && spec?.claimRef && spec.claimRef.namespace !== namespace);
  const foreign = new Set(others.filter(({ kind }) => kind === 'PersistentVolume').map(keyOfItem));
  const isAsked: Collected['isAsked'] = (object) => scope?.has(keyOf(object)) ?? !foreign.has(keyOf(object));

  const pods = items.filter(({ kind, metadata }) => kind === 'Pod' && isAsked({ kind, ...metadata }));
  const nodes = items.filter(({ kind }) => kind === 'Node');
  const wantedLogs = logsToRead(pods, nodes, time.getTime());
  onStage?.('Reading the logs of failing containers');
  const kubectl = within(seconds ?? SECONDS.logs);
  const logs = await Promise.all(
    wantedLogs.slice(0, MOST_LOGS).map(async (log) => ({ ...log, ...(await kubectl(log.call)) })),
  );
  return {
    time,
    namespace,
    listings: withoutStaleEvents(listings, time.getTime()),
    logs,
    skippedLogs: wantedLogs.length - logs.length,
    isAsked,
  };
}
