import type { Run } from '../../schemas/recording.ts';
import { isShell } from '../runbook/placeholders.ts';
import { stepsOf } from './entry.ts';
import { hasTestedQueries } from './query-tests.ts';
import { byVersion } from './recordings.ts';
import type { Entry, Step } from './types.ts';

/** What the lab has shown of a step as it reads today. Versions are those of Kubernetes, oldest first. */
export interface StepRecord {
  /** Where it ran. */
  versions: string[];
  /** Where the page's confirmation failed before this fix and passed after it. */
  proved: string[];
  /** Where its undo ran. */
  undone: string[];
  /** Its guard was shown to stop the bad case. */
  guarded: boolean;
  /** Commands that no scenario ran. */
  skipped: { command: string; reason: string }[];
  /** Trimmed real output from the newest version, one for each way on. `go` is that of the outcome that it picked. */
  outputs: { scenario: string; output: string; go?: string }[];
}

export interface LabRecord {
  /** The programs and the output of the first scenario on the newest version. */
  versions: Run['versions'];
  seen: Run['seen'];
  /** By anchor. */
  steps: Record<string, StepRecord>;
  /** Runs that went from the paste to a confirmed fix by outcomes alone, over steps that are unchanged. */
  loops: { scenario: string; version: string; route: NonNullable<Run['route']> }[];
  /** Steps that this page's scenarios ran, and that have changed or gone since. */
  stale: { page?: string; anchor: string; version: string }[];
  /** The file's own content, newest version first. */
  runs: Run[];
}

export function recordOf({ recording }: Entry, anchor: string): StepRecord | undefined {
  return recording?.steps[anchor];
}

/** The Kubernetes versions on which the step ran. */
export function testedOn(entry: Entry, anchor: string): string[] {
  return recordOf(entry, anchor)?.versions ?? [];
}

export interface Mark {
  ran: boolean;
  text: string;
}

/** Whether the lab ran the step. A team's pages are not the lab's to run, so they say only what their author wrote. */
export function markOf(step: Step, entry: Entry): Mark | undefined {
  if (entry.origin === 'team' && !step.notRun) return undefined;
  const { versions = [], skipped = [] } = recordOf(entry, step.anchor) ?? {};
  const reasons = [...new Set(step.notRun ? [step.notRun] : skipped.map(({ reason }) => reason))]
    .join('; ')
    .replaceAll('.; ', '. ');
  const why = reasons && `: ${reasons}`;
  if (versions.length === 0) {
    const isQueryTested = step.blocks.some(({ language }) => language === 'promql') && hasTestedQueries(entry);
    if (!isQueryTested) return { ran: false, text: `Not run in the lab${why}` };
    const hasCommands = step.blocks.some(({ language }) => isShell(language));
    return { ran: !hasCommands, text: `Queries tested on sample series${hasCommands ? '; commands not run' : ''}` };
  }
  return { ran: true, text: `${reasons ? 'Partly run' : 'Run'} in the lab on ${versions.join(', ')}${why}` };
}

/** The page's fixes, without the step that confirms them. */
export function fixesOf(entry: Entry): Step[] {
  return stepsOf(entry, 'fix').filter(({ confirms }) => !confirms);
}

/** For "2 of 3 fixes run". */
export function fixesRun(entry: Entry): { run: number; of: number } {
  const fixes = fixesOf(entry);
  return { run: fixes.filter(({ anchor }) => testedOn(entry, anchor).length > 0).length, of: fixes.length };
}

/** The versions on which a fix of the page's own was proved. With none, the page may not say "Reproduced". */
export function reproducedOn(entry: Entry): string[] {
  return [...new Set(fixesOf(entry).flatMap(({ anchor }) => recordOf(entry, anchor)?.proved ?? []))].sort(byVersion);
}

/** What stands behind a built-in page, for its badge. */
export function standingOf(entry: Entry): string {
  if (!entry.recording && hasTestedQueries(entry))
    return `Queries tested on sample series${entry.queryTest?.fires ? ' that fire this alert' : ''}`;
  if (!entry.recording) return 'Checked against sources only';
  const versions = reproducedOn(entry);
  const { run, of } = fixesRun(entry);
  const count = of === 0 ? '' : `; ${run} of ${of} ${of === 1 ? 'fix' : 'fixes'} run`;
  if (versions.length > 0) return `Reproduced on Kubernetes ${versions.join(', ')}${count}`;
  return `Error seen on Kubernetes ${entry.recording.versions.kubernetes}${count}${run > 0 ? ', none confirmed' : ''}`;
}
