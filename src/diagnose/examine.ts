import { groupBy } from '../maps/group-by.ts';
import { subjectsIn, type Subjects } from './join/subjects.ts';
import { createJudge } from './judge/judge.ts';
import { WORKLOAD_KINDS } from './kinds.ts';
import type { KubeObject } from './objects.ts';
import { consequenceMarker } from './rank/consequences.ts';
import { withoutEchoes } from './rank/echoes.ts';
import { homesIn } from './rank/homes.ts';
import { rankPages } from './rank/pages.ts';
import { weighScheduling } from './rank/scheduling.ts';
import { byUrgency, type Group } from './rank/urgency.ts';
import { readObjects } from './read/read.ts';
import type { Scene } from './rules/rule.ts';
import { statesOf } from './rules/rules.ts';
import { sceneOf } from './rules/scene.ts';
import type { Paste } from './scan/paste.ts';
import type { Hit, HitFinder } from './signatures.ts';

export interface Examination {
  paste: Paste;
  scene: Scene;
  subjects: Subjects;
  /** Every hit, before any was judged. */
  hits: Hit[];
  /** What is failing now, most urgent first. */
  live: Group[];
  over: Group[];
  well: KubeObject[];
  unexplained: KubeObject[];
}

/** Read, join, match, compare, judge and rank: docs/diagnosis.md describes each. */
export function examine(
  text: string,
  findHits: HitFinder,
  namespace?: string,
  isAsked?: (object: KubeObject) => boolean,
): Examination {
  const { reading, paste } = readObjects(text, namespace);
  const scene = sceneOf(reading);
  const { cluster, health } = scene;
  const printed = reading.objects.filter(({ shown, name }) => shown && name);
  const hits = findHits(paste, reading.about, statesOf(scene));
  const subjects = subjectsIn(paste, scene, hits);
  const judge = createJudge(cluster, health);
  const homeOf = homesIn(scene);
  const mark = consequenceMarker(scene);

  const weighed = weighScheduling(withoutEchoes(hits, paste, printed.length > 0), paste);
  const counts = (object: KubeObject | undefined): boolean =>
    !isAsked || (object !== undefined && [object, ...cluster.ownersOf(object)].some(isAsked));
  // Only the log that it stands in says whether a relayed line is recent, unless it names a pod.
  const witnessOf = (hit: Hit): KubeObject | undefined => {
    const subject = subjects.subjectOf(hit);
    return subjects.isRelayed(hit) && subject?.kind !== 'Pod' ? (hit.about?.object ?? subject) : subject;
  };
  const asked = isAsked ? weighed.filter((hit) => counts(subjects.subjectOf(hit)) || counts(witnessOf(hit))) : weighed;
  const judged = groupBy(asked, (hit) => judge(hit, witnessOf(hit)));
  const groupsOf = (some: Hit[] = [], isOdd = false): Group[] => {
    const byHome = groupBy(some, (hit) => {
      const subject = subjects.subjectOf(hit);
      return subject && homeOf(subject);
    });
    return Array.from(byHome).flatMap(([home, own]) => {
      const [first, ...others] = rankPages(mark(own, home));
      return first ? [{ home, pages: [first, ...others], isOdd }] : [];
    });
  };
  const live = groupsOf(judged.get('live'));
  const troubled = new Set(live.map(({ home }) => home));

  const members = groupBy(
    printed.filter(({ kind }) => kind === 'Pod' || WORKLOAD_KINDS.includes(kind)).filter(counts),
    cluster.workloadOf,
  );
  const [well, unexplained]: [KubeObject[], KubeObject[]] = [[], []];
  for (const [workload, all] of members) {
    if (
      all.some((object) => troubled.has(homeOf(object)) && (homeOf(object) === workload || !health.isHistory(object)))
    )
      continue;
    const present = all.filter((object) => !health.isHistory(object));
    if (present.some((object) => health.of(object) === 'failing')) unexplained.push(workload);
    else if (present.some((object) => health.of(object) === 'well' || object.kind === 'CronJob')) well.push(workload);
  }
  const isSingledOut = (home: KubeObject | undefined): boolean =>
    !troubled.has(home) && well.every((workload) => workload === home);
  const odd = groupsOf(judged.get('odd'), true).filter(({ home }) => isSingledOut(home));
  // A container that is up again, beside healthy neighbours, has its last crash behind it.
  const restarts = (judged.get('odd') ?? []).filter(
    ({ about }) =>
      about?.run && about.object && health.of(about.object) === 'well' && !isSingledOut(homeOf(about.object)),
  );
  const over = (judged.get('over') ?? []).filter(({ about }) => about?.event?.warning !== false);
  const isLeft = (workload: KubeObject): boolean => !odd.some(({ home }) => home === workload);
  return {
    paste,
    scene,
    subjects,
    hits,
    live: byUrgency([...live, ...odd], scene, homeOf),
    over: groupsOf([...over, ...restarts]),
    well: well.filter(isLeft),
    unexplained: unexplained.filter(isLeft),
  };
}
