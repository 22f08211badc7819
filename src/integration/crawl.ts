import { Parser } from 'htmlparser2';
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { unescape } from 'node:querystring';
import { filesUnder } from '../bundle/manifest.ts';

function readPage(file: string): { anchors: Set<string>; addresses: Set<string> } {
  const [anchors, addresses] = [new Set<string>(), new Set<string>()];
  const onattribute = (name: string, value: string): void => {
    // A slice would keep its whole page in memory.
    if (/^(id|href|src)$/.test(name)) (name === 'id' ? anchors : addresses).add(Buffer.from(value).toString());
  };
  new Parser({ onattribute }).end(readFileSync(file, 'utf8'));
  return { anchors, addresses };
}

/** Follows every link, script and picture inside a built site. `promised` files are written after the crawl. */
export function findDeadLinks(
  site: string,
  base: string,
  promised: string[] = [],
): { page: string; address: string }[] {
  const paths = filesUnder(site);
  const files = new Set([...paths, ...promised]);
  const pages = new Map(
    paths.filter((path) => path.endsWith('.html')).map((path) => [path, readPage(join(site, path))]),
  );
  const leadsSomewhere = (from: string, address: string): boolean => {
    if (/^[a-z]+:/i.test(address)) return true;
    const [, path = '', anchor = ''] = /^([^?#]*)[^#]*#?(.*)$/s.exec(address) ?? [];
    if (path.startsWith('/') && !path.startsWith(base)) return false;
    const [folder, rest] = path.startsWith('/') ? ['.', path.slice(base.length)] : [posix.dirname(from), path];
    const target = path === '' ? from : posix.join(folder, unescape(rest), path.endsWith('/') ? 'index.html' : '');
    const anchors = pages.get(target)?.anchors;
    return files.has(target) && (anchor === '' || Boolean(anchors?.has(anchor) || anchors?.has(unescape(anchor))));
  };
  return [...pages].flatMap(([page, { addresses }]) =>
    [...addresses].filter((address) => !leadsSomewhere(page, address)).map((address) => ({ page, address })),
  );
}
