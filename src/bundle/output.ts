import { randomUUID } from 'node:crypto';
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { adoptWorkspaces, openWorkspace, uninterrupted } from '../files/workspace.ts';
import { explainWriteFailure } from '../files/write.ts';
import type { Manifest } from './manifest.ts';
import { assertReplaceable } from './ownership.ts';

export const OTHER_PLACE = 'Give --out another place.';

/** Where the output really goes: a link stays a link, even while its folder is being swapped. */
export function targetOf(out: string): string {
  const path = resolve(out);
  if (!existsSync(dirname(path)) || !statSync(dirname(path)).isDirectory()) return path;
  const real = join(realpathSync(dirname(path)), basename(path));
  const isLink = lstatSync(real, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? targetOf(resolve(dirname(real), readlinkSync(real))) : real;
}

export function writeFiles(folder: string, files: Iterable<[string, string | Uint8Array]>): void {
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

/** False when another run has just taken `from` away, or put its own folder at `to`. */
function moved(from: string, to: string): boolean {
  try {
    renameSync(from, to);
    return true;
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    if (['ENOENT', 'ENOTEMPTY', 'EEXIST'].includes(code) || (code === 'EPERM' && existsSync(to))) return false;
    throw error;
  }
}

/** No rename replaces a folder, so it takes two. A run that loses a race between them goes round again. */
function swap(workspace: string, target: string, kind: Manifest['kind']): void {
  const [fresh, old] = [join(workspace, 'new'), join(workspace, 'old')];
  do {
    chmodSync(fresh, (statSync(target, { throwIfNoEntry: false }) ?? statSync(fresh)).mode);
    assertReplaceable(target, kind);
    if (existsSync(old)) renameSync(old, join(workspace, randomUUID()));
    moved(target, old);
  } while (!moved(fresh, target));
}

/** Removes a workspace. One that has both folders was stopped between the two renames, so the old one goes back. */
function close(workspace: string, target: string): void {
  const [fresh, old] = [join(workspace, 'new'), join(workspace, 'old')];
  if (existsSync(fresh) && existsSync(old) && !existsSync(target)) moved(old, target);
  for (const path of [fresh, workspace]) rmSync(path, { recursive: true, force: true, maxRetries: 3 });
}

/**
 * Has `write` make a folder beside `out`, then swaps it in. `out` stays as it was when `write` throws, and when it holds
 * anything foreign. Of runs side by side, the last to finish wins.
 */
export function replaceFolder(out: string, kind: Manifest['kind'], write: (staged: string) => void): void {
  try {
    const target = targetOf(out);
    const [parent, prefix] = [dirname(target), `.${basename(target)}.faultbook-`];
    mkdirSync(parent, { recursive: true });
    for (const abandoned of adoptWorkspaces(parent, prefix)) close(abandoned, target);
    assertReplaceable(out, kind);
    const workspace = openWorkspace(parent, prefix);
    try {
      write(join(workspace, 'new'));
      uninterrupted(() => swap(workspace, target, kind));
    } finally {
      close(workspace, target);
    }
  } catch (error) {
    throw explainWriteFailure(error, resolve(out), OTHER_PLACE);
  }
}
