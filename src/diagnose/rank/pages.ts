import { groupBy } from '../../maps/group-by.ts';
import type { Hit } from '../signatures.ts';
import type { IndexedEntry } from '../types.ts';

export interface Ranked {
  entry: IndexedEntry;
  /** The most telling first. */
  hits: Hit[];
  score: number;
}

export const ROLE_SCORE = { alert: 3000, cause: 2000, symptom: 1000 };
export const SPECIFIC_SCORE = 200;
/** For each of the first few messages that repeat an error. */
const REPEAT_SCORE = 2;
const MOST_REPEATS = 4;

function strength({ weak, weight, follows, signature }: Hit): number {
  if (follows || signature.incidental) return weight - ROLE_SCORE.cause;
  // A vague state, such as a pod that is not ready, has too many causes to outrank a symptom that is named.
  if (weak && signature.state) return weight - (ROLE_SCORE.cause - ROLE_SCORE.symptom);
  return weak ? weight : weight + SPECIFIC_SCORE;
}

/** Orders the pages that one object's hits lead to. docs/diagnosis.md gives the rules. */
export function rankPages(hits: Hit[]): Ranked[] {
  const sorted = hits.toSorted((a, b) => strength(b) - strength(a) || a.line - b.line);
  const byId = groupBy(sorted, ({ entry }) => entry.id);

  // An entry scores just above everything that it explains, however far that lifts it.
  const scoreOf = ([best, ...others]: Hit[], path: string[]): number => {
    if (!best) return -Infinity;
    const { entry } = best;
    const repeats = new Set([best, ...others.slice(0, 50)].map(({ message }) => message)).size;
    const score = ROLE_SCORE[entry.role] + strength(best) + Math.min(repeats, MOST_REPEATS) * REPEAT_SCORE;
    const explained = best.follows ? [] : (entry.explains ?? []).filter((id) => byId.has(id) && !path.includes(id));
    return Math.max(
      score,
      ...explained.map((id) => scoreOf(byId.get(id)?.slice(0, 51) ?? [], [...path, entry.id]) + 0.01),
    );
  };
  const firstLine = ({ hits: [best] }: Ranked): number => best?.line ?? 0;
  return [...byId.values()]
    .flatMap((own) => (own[0] ? [{ entry: own[0].entry, hits: own, score: scoreOf(own.slice(0, 51), []) }] : []))
    .sort((a, b) => b.score - a.score || firstLine(a) - firstLine(b) || (a.entry.id < b.entry.id ? -1 : 1));
}
