import type { Fields } from '../../runbook/fields.ts';
import { only } from '../../maps/group-by.ts';
import { remembered } from '../../maps/remembered.ts';
import { fieldOfKind } from '../kinds.ts';
import type { At, KubeObject, Piece } from '../objects.ts';
import { mentionsIn, messageText } from '../read/mentions.ts';
import type { Scene } from '../rules/rule.ts';
import { namesInHoles } from '../scan/holes.ts';
import { countBelow, type Paste } from '../scan/paste.ts';
import type { Hit } from '../signatures.ts';
import { relaysIn, type Relays } from './relayed.ts';

/** In a longer text, two messages are not about one thing merely for being in it. */
const LONGEST_STORY = 300;
/** What a message that names no pod may be about, the most particular first. */
const MENTIONED_KINDS = [
  'Deployment',
  'StatefulSet',
  'DaemonSet',
  'Job',
  'CronJob',
  'ReplicaSet',
  'PersistentVolumeClaim',
  'Service',
  'Ingress',
  'Node',
];
/** What these print is their own error, and nothing that a pod in the paste has. */
const OWN_ERRORS =
  /^(apply|create|install|upgrade|rollback|uninstall|template|patch|replace|edit|config|auth|version|top)$/;

/** A line from inside a describe, YAML or JSON. */
const MEMBER = /^ +(- )?"?\w+"?: /;

/** What `kubectl logs --prefix` puts before each line. */
const LOG_PREFIX = /\[pod\/[^\]\s]+\] /g;

export interface Subjects extends Relays {
  /** The names that a hit's own message states. */
  statedBy(hit: Hit): Fields;
  /** What the messages around it state. */
  statedAround(hit: Hit): Fields[];
  /** The object that a hit is about. When that is in doubt, there is none. */
  subjectOf(hit: Hit): KubeObject | undefined;
}

/** Ties text that no reader took, and objects that lost their head, to the object that they must be about. */
export function subjectsIn(paste: Paste, { cluster, health }: Scene, hits: Hit[]): Subjects {
  const { reading } = cluster;
  const starts = reading.pieces.map(({ start }) => start);
  const lineOf = (at: At): At => reading.origins.get(at)?.lines?.[0] ?? at;
  const pieceAt = (at: At): Piece | undefined => reading.pieces[countBelow(starts, lineOf(at) + 1) - 1];
  const mentioned = remembered((message: At) => mentionsIn(messageText(paste, message)));
  const relayed = remembered((message: At) => mentionsIn(messageText(paste, message).replace(LOG_PREFIX, '')));
  const relays = relaysIn(reading, hits, pieceAt);

  const statedBy = remembered((hit: Hit): Fields => {
    const { text, state, entry, message, about } = hit;
    if (!text) return state?.fields ?? {};
    const holes = namesInHoles(text.wording, text.place, paste, entry.names);
    const isRow = about?.source === 'status' && about.object?.rows.length;
    const mentions = isRow ? {} : (relays.isRelayed(hit) ? relayed : mentioned)(message);
    const disagree = ['pod', 'namespace'].some(
      (name) => holes[name] && mentions[name] && holes[name] !== mentions[name],
    );
    // A hole that disagrees about the pod still holds the name of its own kind, such as a Secret's.
    const others = Object.entries(holes).filter(([name]) => !/^(pod|namespace|node|container)$/.test(name));
    return { ...(disagree ? {} : holes), ...mentions, ...Object.fromEntries(others) };
  });

  const statedIn = remembered((piece: Piece | undefined): Fields[] => {
    const { start = 0, end = 0 } = piece ?? {};
    const stated: Fields[] = [];
    for (let at = start; at < end && end - start <= LONGEST_STORY; at++) {
      const about = reading.about[at];
      if (paste.messageOf[at] === at && about?.source !== 'quiet' && reading.text(at) !== '')
        stated.push(mentioned(at));
    }
    return stated;
  });

  const podNamed = ({ pod, namespace }: Fields, at: At): KubeObject | undefined =>
    pod ? reading.object('Pod', pod, namespace ?? pieceAt(at)?.command?.namespace, at) : undefined;
  const agreedPod = remembered((piece: Piece | undefined): KubeObject | undefined => {
    const stated = statedIn(piece).filter(({ pod }) => pod);
    const [pod, namespace] = ['pod', 'namespace'].map((name) => only(stated.map((fields) => fields[name])));
    return pod ? podNamed(namespace ? { pod, namespace } : { pod }, piece?.start ?? 0) : undefined;
  });

  const pods = cluster.all('Pod').filter(({ name }) => name);
  const failing = pods.filter((pod) => health.of(pod) === 'failing' && !health.isHistory(pod));
  const suspects = failing.length > 0 ? failing : pods.filter((pod) => pods.length === 1 || !pod.shown);
  const suspect =
    only(suspects) ??
    only(
      failing
        .map(cluster.workloadOf)
        .map((workload) => (workload.kind === 'Pod' ? { ...workload, name: undefined } : workload)),
    );

  const lastWhole = pods.findLast(({ shown, rows }) => shown && rows.length === 0);
  /** The end of an object, with whole ones after it in the same output, belongs to one that scrolled away. */
  const isCutOff = ({ about, line }: Hit): boolean =>
    lastWhole !== undefined &&
    (about ? about.source === 'status' || about.source === 'event' : MEMBER.test(reading.text(lineOf(line)))) &&
    lineOf(line) < lineOf(lastWhole.at) &&
    pieceAt(line)?.command === pieceAt(lastWhole.at)?.command;

  function mentionedObject(stated: Fields, at: At, namespace?: string): KubeObject | undefined {
    const kind = ['Pod', ...MENTIONED_KINDS].find((each) => stated[fieldOfKind(each)]);
    return kind ? reading.object(kind, stated[fieldOfKind(kind)], stated.namespace ?? namespace, at) : undefined;
  }

  /** A controller that is itself failing may be failing of what it reports, so the finding stays with it. */
  function relayedSubject(hit: Hit): KubeObject | undefined {
    const reporter = hit.about?.object;
    const isFailing = reporter?.name !== undefined && health.of(reporter) === 'failing';
    return isFailing && !statedBy(hit).pod ? reporter : mentionedObject(statedBy(hit), hit.line);
  }

  const subjectOf = remembered((hit: Hit): KubeObject | undefined => {
    const { about, line, entry } = hit;
    const object = about?.object;
    if (entry.role === 'alert') return undefined;
    if (relays.isRelayed(hit)) return relayedSubject(hit);
    if (object?.name && (about?.source === 'status' || about?.source === 'event')) return object;
    if (object && object.kind !== '' && object.kind !== 'Pod' && about?.source === 'status') return undefined;
    const stated = statedBy(hit);
    const named = podNamed(stated, line) ?? (object?.name ? object : undefined);
    if (named) return named;
    const piece = pieceAt(line);
    const mayBePod =
      (!object || object.kind === '' || object.kind === 'Pod') && !OWN_ERRORS.test(piece?.command?.verb ?? '');
    const namesAnother = statedIn(piece).some(({ pod }) => pod && suspect?.name !== pod) && failing.length !== 1;
    const near = mayBePod ? (agreedPod(piece) ?? (namesAnother || isCutOff(hit) ? undefined : suspect)) : undefined;
    const fits = near?.name && (!stated.namespace || !near.namespace || stated.namespace === near.namespace);
    if (fits && !relays.reportersFor(hit).includes(near)) return near;
    return mentionedObject(stated, line, piece?.command?.namespace);
  });

  return { ...relays, statedBy, subjectOf, statedAround: ({ line }) => statedIn(pieceAt(line)) };
}
