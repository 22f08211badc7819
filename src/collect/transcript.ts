import { COLLECTED_AT } from '../diagnose/join/clock.ts';
import { isCommand } from '../diagnose/read/command.ts';
import type { MatchIndex } from '../diagnose/types.ts';
import { MOST_LOGS, type Collected } from './collect.ts';
import type { Reply } from './kubectl.ts';
import { callOf } from './lists.ts';
import { maskerFor } from './mask.ts';
import { shortened } from './shorten.ts';

/** A kind, or a pod's log, that is missing from the answer. */
export interface Unread {
  what: string;
  why: string;
}

/** The kubelet sends this in place of a log that it has already removed. */
const NO_LOG = /^unable to retrieve container logs for /;
/** How kubectl's own output starts. In a log it must not be read as an object of the cluster. */
const LIKE_OUTPUT = /^\W*((apiVersion|kind|items|metadata)"?\s?:|(Name|Events):|NAME(SPACE)?\b|pod\/)|^==/;

const whyOf = ({ error = '' }: Reply): string =>
  /\(Forbidden\)/.test(error) ? 'not allowed' : (error.split('\n')[0] ?? '').slice(0, 300);

export function unreadIn({ listings, logs, skippedLogs }: Collected): Unread[] {
  const failed = new Map(logs.filter(({ error }) => error !== undefined).map((log) => [log.pod, whyOf(log)]));
  return [
    ...listings.flatMap(({ resources, failure }) =>
      failure ? resources.map(({ name }) => ({ what: name, why: whyOf(failure) })) : [],
    ),
    ...Array.from(failed, ([pod, why]) => ({ what: `the logs of ${pod}`, why })),
    ...(skippedLogs > 0 ? [{ what: `${skippedLogs} more logs`, why: `at most ${MOST_LOGS} are read` }] : []),
  ];
}

/**
 * What was collected, as a masked paste, with each output under its command. This text is what gets diagnosed, so a
 * saved copy gives the same answer. kubectl's refusals stay out of it: they would be read as the cluster's trouble.
 */
export function transcriptOf(collected: Collected, index: MatchIndex): string {
  const { time, listings, logs } = collected;
  const mask = maskerFor(
    listings.flatMap(({ items }) => items),
    index,
  );
  const unread = unreadIn(collected).map(({ what }) => what);
  const typed = (call: string[]): string => `$ kubectl ${call.join(' ')}`;
  return [
    `${COLLECTED_AT}${time.toISOString()} with Faultbook.`,
    '# Settings are masked. Logs and messages are not, and may hold secrets.',
    ...(unread.length > 0 ? [`# Not read: ${unread.join(', ')}.`] : []),
    ...listings.flatMap((listing) => {
      const list = { apiVersion: 'v1', kind: 'List', items: listing.items.map(shortened).map(mask) };
      return listing.failure ? [] : [typed(callOf(listing)), JSON.stringify(list, undefined, 1)];
    }),
    ...logs.flatMap(({ call, stdout, error }) => {
      // A line that reads as a typed command would end the log.
      const lines = stdout.split(/[\r\n]+/).filter((line) => line !== '' && !isCommand(line) && !NO_LOG.test(line));
      return error === undefined
        ? [typed(call), ...lines.map((line) => (LIKE_OUTPUT.test(line) ? `log: ${line}` : line))]
        : [];
    }),
    '',
  ].join('\n');
}
