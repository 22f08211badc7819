import type { At } from '../objects.ts';
import { cleanLines, type Line } from '../scan/clean.ts';
import { groupMessages, pasteOf, type Paste } from '../scan/paste.ts';
import { jsonDocumentsIn } from './json.ts';
import { manifestsIn, type Manifest } from './manifest.ts';
import { partAt } from './part.ts';
import { readPiece, type Documents } from './piece.ts';
import { splitPieces } from './pieces.ts';
import { Reading } from './reading.ts';

/** JSON is parsed straight from the paste. Cleaning it line by line would spoil its strings, and take ten times as long. */
function takeOutJson(text: string): Documents & { lines: Line[] } {
  const original: string[] = [];
  const lines: Line[] = [];
  const json = new Map<At, Manifest[]>();
  let done = 0;
  const addText = (to: number): void => {
    // The text after a document goes on in that document's last line.
    if (done > 0) original.pop();
    const added = text.slice(done, to).split('\n');
    for (const line of cleanLines(added, original.length)) lines.push(line);
    for (const line of added) original.push(line);
  };
  for (const { from, to, document, root } of jsonDocumentsIn(text)) {
    const manifests = manifestsIn(root);
    if (manifests.length === 0 && !partAt(root, 'items')) continue;
    addText(from);
    document.firstLine = original.length;
    json.set(lines.length, manifests);
    lines.push({ number: original.length, text: '', escaped: false, stamped: false });
    const first = original.length;
    original.length += document.breaks.length;
    original.fill('', first);
    done = to;
  }
  addText(text.length);
  return { original, lines, json };
}

/** Reads the objects in a paste, and says of each line whose it is. */
export function readObjects(input: string, namespace?: string): { reading: Reading; paste: Paste } {
  const { lines, ...documents } = takeOutJson(
    input
      .replace(/^\ufeff/, '')
      .replaceAll('\r\n', '\n')
      .replaceAll('\r', '\n'),
  );
  const reading = new Reading(lines, groupMessages(lines), namespace);
  for (const piece of splitPieces(reading)) reading.pieces.push(piece);
  for (const piece of reading.pieces) readPiece(reading, piece, documents);
  return { reading, paste: pasteOf(documents.original, reading.lines, reading.messageOf) };
}
