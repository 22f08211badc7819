import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { publishedAsset, readLink } from '../catalog/links.ts';
import { descendants } from '../catalog/sections.ts';
import type { Catalog } from '../catalog/types.ts';

/** The files that a team's pages point at, by path in its folder. */
export type Assets = Map<string, Buffer>;

export const addressOfFile = (path: string): string => path.split('/').map(encodeURIComponent).join('/');

/** From the root of the site. */
export const addressOfAsset = (path: string): string => addressOfFile(publishedAsset(path).file);

/** A hidden file, or a link that leads out of assets/, gives nothing. */
function readAsset(path: string, teamDir: string): Buffer | undefined {
  if (path.includes('/.') || !existsSync(join(teamDir, path))) return undefined;
  const file = realpathSync(join(teamDir, path));
  const isInside = file.startsWith(join(realpathSync(teamDir), 'assets') + sep);
  return isInside && statSync(file).isFile() ? readFileSync(file) : undefined;
}

/** The files that the team's pages and notes point at, by path. Nothing else in their folder is published. */
export function usedAssets({ entries, teamDir }: Catalog): Assets {
  const assets: Assets = new Map();
  if (teamDir === undefined) return assets;
  const bodies = entries.flatMap((entry) => [entry.origin === 'team' ? entry : [], entry.note ?? []].flat());
  for (const node of bodies.flatMap(({ root }) => descendants(root))) {
    const link = 'url' in node ? readLink(node.url) : undefined;
    if (link?.type !== 'asset' || assets.has(link.path)) continue;
    const bytes = readAsset(link.path, teamDir);
    if (bytes) assets.set(link.path, bytes);
  }
  return assets;
}
