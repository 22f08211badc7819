import { withOtherAlerts } from './alerts/other-names.ts';
import { append } from '../maps/group-by.ts';
import { remembered } from '../maps/remembered.ts';
import type { Verdict } from './judge/verdict.ts';
import { isSameKind } from './kinds.ts';
import type { About, At, KubeObject } from './objects.ts';
import type { State } from './rules/rule.ts';
import { LiteralSet, type Literal } from './scan/literals.ts';
import { lineAt, type Paste } from './scan/paste.ts';
import { streamOf } from './scan/stream.ts';
import { compileWording, placesOf, type Place, type Scan, type Wording } from './scan/wording.ts';
import { stateKey } from './states.ts';
import type { IndexedEntry, IndexedSignature, MatchIndex } from './types.ts';

/** One signature, seen in one message. */
export interface Hit {
  entry: IndexedEntry;
  signature: IndexedSignature;
  /** The first and last lines that prove it. */
  line: At;
  lastLine: At;
  message: At;
  about: About | undefined;
  /** How specific it is. */
  weight: number;
  /** Generic, or matched only in part. */
  weak: boolean;
  /** It only follows from other trouble in the same workload. */
  follows?: boolean;
  verdict?: Verdict;
  /** For a text signature. */
  text?: { wording: Wording; place: Place };
  state?: State;
}

interface Compiled {
  entry: IndexedEntry;
  signature: IndexedSignature;
  with: Wording[];
  context: Wording[];
  unless: Wording[];
  absent: Wording[];
}

export type HitFinder = (paste: Paste, abouts: (About | undefined)[], states: State[]) => Hit[];

const STATE_WEIGHT = 16;
/** Past this, a longer wording is only a more complete quotation. */
const MOST_WEIGHT = 48;
const WITH_WEIGHT = 14;

const longer = (a: Literal, b: Literal): Literal => (b.squeezed.length > a.squeezed.length ? b : a);

/** Returns a function that applies a signature's `kind`, `with`, `context`, `unless` and `absent`. */
function conditionsIn(
  scan: Scan,
  abouts: (About | undefined)[],
): (compiled: Compiled, message: At, object?: KubeObject) => boolean {
  const messagesWith = remembered(
    (wording: Wording) => new Set(Array.from(placesOf(wording, scan), ({ message }) => message)),
  );
  const objectsWith = remembered(
    (wording: Wording) => new Set(Array.from(messagesWith(wording), (message) => abouts[message]?.object)),
  );
  // That one PVC has been provisioned says nothing of the next.
  const isNear = (wording: Wording, object?: KubeObject): boolean =>
    object?.name
      ? objectsWith(wording).has(object) || objectsWith(wording).has(undefined)
      : messagesWith(wording).size > 0;
  return ({ signature: { kind }, ...compiled }, message, object) =>
    (!kind || kind.some((each) => isSameKind(object?.kind ?? '', each))) &&
    (compiled.with.length === 0 || compiled.with.some((wording) => messagesWith(wording).has(message))) &&
    (compiled.context.length === 0 || compiled.context.some((wording) => messagesWith(wording).size > 0)) &&
    !compiled.absent.some((wording) => isNear(wording, object)) &&
    !compiled.unless.some((wording) => messagesWith(wording).has(message));
}

/** Compiles an index into a function that finds every signature in a paste. */
export function compileSignatures(index: MatchIndex): HitFinder {
  const set = new LiteralSet();
  const byState = new Map<string, Compiled[]>();
  const byLongestLiteral = new Map<Literal, { compiled: Compiled; wording: Wording }[]>();
  const wordingOf = remembered((text: string) => compileWording(text, set));
  const compile = (texts?: string[]): Wording[] => texts?.map(wordingOf) ?? [];
  for (const entry of withOtherAlerts(index)) {
    for (const signature of entry.signatures ?? []) {
      const { state, text, context, unless } = signature;
      const compiled = {
        entry,
        signature,
        with: compile(signature.with),
        context: compile(context),
        unless: compile(unless),
        absent: compile(signature.absent),
      };
      if (state) append(byState, stateKey(state), compiled);
      for (const wording of compile(text)) {
        if (wording.literals.length > 0)
          append(byLongestLiteral, wording.literals.reduce(longer), { compiled, wording });
      }
    }
  }

  return (paste, abouts, states) => {
    const stream = streamOf(paste);
    const scan: Scan = { paste, stream, found: set.scan(paste, stream) };
    const allows = conditionsIn(scan, abouts);
    const hits: Hit[] = [];
    for (const literal of scan.found.keys()) {
      for (const { compiled, wording } of byLongestLiteral.get(literal) ?? []) {
        const { entry, signature } = compiled;
        const weight = Math.min(wording.length + (signature.with ? WITH_WEIGHT : 0), MOST_WEIGHT);
        const seen = new Set<At>();
        for (const place of placesOf(wording, scan)) {
          const { message, bounds, damaged } = place;
          const line = lineAt(paste, bounds[0] ?? 0);
          const about = abouts[line];
          // Part of an alert's name is a component's name, and proves nothing.
          if (about?.source === 'quiet' || (damaged && entry.role === 'alert')) continue;
          if (seen.has(line) || !allows(compiled, message, about?.object)) continue;
          const lastLine = lineAt(paste, (bounds.at(-1) ?? 1) - 1);
          const weak = damaged || signature.generic === true;
          hits.push({ entry, signature, line, lastLine, message, about, weight, weak, text: { wording, place } });
          seen.add(line);
        }
      }
    }
    for (const state of states) {
      const { name, at: line, object, container, run, verdict } = state;
      const message = paste.messageOf[line] ?? line;
      for (const compiled of byState.get(name.toLowerCase()) ?? []) {
        if (!allows(compiled, message, object)) continue;
        const { entry, signature } = compiled;
        const about = { source: 'status', object, container, run } as const;
        const weight = STATE_WEIGHT + (signature.with ? WITH_WEIGHT : 0);
        hits.push({
          entry,
          signature,
          line,
          lastLine: line,
          message,
          about,
          weight,
          weak: signature.generic === true,
          verdict,
          state,
        });
      }
    }
    return hits;
  };
}
