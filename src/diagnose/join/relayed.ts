import { remembered } from '../../maps/remembered.ts';
import type { At, KubeObject, Piece } from '../objects.ts';
import type { Reading } from '../read/reading.ts';
import type { Hit } from '../signatures.ts';

/** A pod that writes a log is past all of these, so it can only be telling of another. */
const BEFORE_LOGGING = ['admission', 'scheduling', 'volumes', 'sandbox', 'image'];
const LOG_TOOL = /^[^"]{0,160}?(?:^|[$#%] )(?:stern|kubetail|kail) /;
/** kubectl's refusal to print a log is about the pod that was asked for. It comes first, or after a notice or two. */
const REFUSAL = /^ *(Error from server|error: unable to upgrade)/;
const REFUSAL_REACH = 3;

export interface Relays {
  /** The hit is in what one pod printed about another object. */
  isRelayed(hit: Hit): boolean;
  /** The pods and workloads whose names say nothing of this hit, since they only tell of such trouble. */
  reportersFor(hit: Hit): KubeObject[];
}

const mayBeRelayed = ({ signature, entry, text }: Hit): boolean =>
  text !== undefined && (signature.relayed ?? BEFORE_LOGGING.includes(entry.stage ?? ''));

export function relaysIn(reading: Reading, hits: Hit[], pieceAt: (at: At) => Piece | undefined): Relays {
  const isPodOutput = remembered(
    (piece: Piece): boolean => piece.command?.verb === 'exec' || LOG_TOOL.test(reading.text(piece.start)),
  );
  const isRelayed = remembered((hit: Hit): boolean => {
    const { about, message, line } = hit;
    const piece = pieceAt(line);
    if (!piece || !mayBeRelayed(hit) || about?.source === 'status' || about?.source === 'event') return false;
    const isRefusal = message - piece.start <= REFUSAL_REACH && REFUSAL.test(reading.text(message));
    return !isRefusal && (about?.source === 'log' || isPodOutput(piece));
  });
  const reporters = [...new Set(hits.filter(isRelayed).flatMap(({ about }) => about?.object ?? []))];
  return { isRelayed, reportersFor: (hit) => (mayBeRelayed(hit) ? reporters : []) };
}
