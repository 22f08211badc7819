import { remembered } from '../../maps/remembered.ts';
import type { Cluster } from '../join/cluster.ts';
import type { About, At } from '../objects.ts';
import type { Verdict } from './verdict.ts';

const RECOVERED =
  /(?<!not |n't |never )\b(connected|ready|listening|started|serving|established|succeeded|successful(ly)?|recovered|reachable)\b/i;
const COMPLAINT = /\b(error|fail|fatal|panic|unable|cannot|refused|denied|warn|timed? ?out|no such|bad address)/i;
/** With more logs than this, the reader has dumped them all, and has not picked one out. */
const MOST_PICKED_LOGS = 3;

/** Returns a function that judges an error in the log of a pod that is well. */
export function logJudge(cluster: Cluster): (about: About, line: At) => Verdict {
  const { reading } = cluster;
  const isNamespace = new Set(cluster.all('Pod').map(cluster.workloadOf)).size > MOST_PICKED_LOGS;
  const logs = reading.pieces.filter(({ command }) => command?.verb === 'logs').length;
  const lastRecovery = remembered((about: About): At => {
    const { start = 0, end = 0 } = about.log ?? {};
    for (let at = end - 1; at >= start; at--) {
      const text = reading.text(at);
      // Among many workloads, a ready pod whose log goes on without complaint has got over it.
      const isGood = RECOVERED.test(text) || (isNamespace && /^\S/.test(text));
      if (reading.about[at] === about && isGood && !COMPLAINT.test(text)) return at;
    }
    return -1;
  });
  return (about, line) => {
    if (about.log?.command?.previous || line < lastRecovery(about)) return 'over';
    return logs > MOST_PICKED_LOGS ? 'odd' : 'live';
  };
}
