import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readManifest } from '../bundle/manifest.ts';
import { forwardedAlerts } from '../catalog/other-alerts.ts';
import type { Catalog, Pack } from '../catalog/types.ts';
import { PACKAGE_ROOT, packageVersion } from '../files/package.ts';
import { InputError } from '../problems/problem.ts';
import type { GeneratedFiles } from './generated.ts';
import { policyFor } from './policy.ts';
import { compile, shortHash } from './scripts.ts';

/** What every page of one build has in common. */
export type Edition = {
  title: string;
  version: string;
  date: string;
  hasGuides: boolean;
  /** Each address that only forwards, with the id of its page. */
  moved: [string, string][];
  /** Only the 404 page needs it, since a host shows that page at any depth. */
  base: string;
  /** Changes with the scripts and their data, so that no cache pairs a new page with an old script. */
  stamp: string;
  /** Stands in every page, so that the first response is enough to read it. */
  inline: { style: string; script: string };
  policy: string;
  /** The packs that are on, each with the ids of its pages. */
  packs: (Omit<Pack, 'folder'> & { pages: string[] })[];
  /** Present under `dev`. */
  live?: { problems: string[] };
};

const dayOf = (seconds: number): string => new Date(seconds * 1000).toISOString().slice(0, 10);

function lastCommitDay(folder: string): string | undefined {
  const { stdout } = spawnSync('git', ['log', '-1', '--format=%ct'], { cwd: folder, encoding: 'utf8' });
  return /^\d+\s*$/.test(stdout ?? '') ? dayOf(Number(stdout)) : undefined;
}

/** The date that the site shows. It comes from the last commit, so that one commit always gives the same bytes. */
function editionDate(teamDir: string | undefined): string {
  const fixed = process.env.SOURCE_DATE_EPOCH ?? '';
  if (/^\d{1,11}$/.test(fixed)) return dayOf(Number(fixed));
  const today = dayOf(Date.now() / 1000);
  const isCheckout = existsSync(join(PACKAGE_ROOT, '.git'));
  const own = (isCheckout ? lastCommitDay(PACKAGE_ROOT) : readManifest(join(PACKAGE_ROOT, 'dist'))?.date) ?? today;
  const team = teamDir === undefined ? own : (lastCommitDay(teamDir) ?? today);
  return team > own ? team : own;
}

function baseOf(given: string | undefined, { settings: { baseUrl } }: Catalog): string {
  const path = given ?? (baseUrl === undefined ? '/' : new URL(baseUrl).pathname);
  const parts = path.split('/').filter(Boolean);
  if (parts.some((part) => !/^([\w.~@+-]|%[\dA-F]{2})+$/i.test(part) || /^\.\.?$/.test(part))) {
    throw new InputError(
      `"${path}" is not a path that a site can be published under`,
      'Give one such as /ops/runbooks/.',
    );
  }
  return ['', ...parts, ''].join('/');
}

/** Former ids, the other alerts that a page serves, and the addresses that kube-prometheus puts in its alerts. */
function movedAddresses(catalog: Catalog): Edition['moved'] {
  const moved: Edition['moved'] = Array.from(forwardedAlerts(catalog), ([name, { id }]) => [`alerts/${name}`, id]);
  for (const [id, entry] of catalog.byId) {
    if (id !== entry.id) moved.push([`${entry.kind}s/${id}`, entry.id]);
    if (entry.kind === 'alert') moved.push([`runbooks/${entry.data.component}/${id}`, entry.id]);
  }
  return moved;
}

async function stampOf(files: GeneratedFiles): Promise<string> {
  const scripts = [...files].filter(([path]) => path.startsWith('static/'));
  return shortHash((await Promise.all(scripts.map(([, make]) => make()))).join('')).slice(0, 8);
}

export async function editionOf(
  catalog: Catalog,
  files: GeneratedFiles,
  base: string | undefined,
  live: Edition['live'],
): Promise<Edition> {
  const [script, style, stamp] = await Promise.all([
    compile('client/arrive.ts'),
    compile('styles/page.css'),
    // Under `dev` a script is compiled only when a browser asks for it.
    live ? String(Date.now()) : stampOf(files),
  ]);
  const inline = { script, style };
  return {
    title: catalog.settings.title,
    hasGuides: catalog.entries.some(({ kind }) => kind === 'guide'),
    moved: movedAddresses(catalog),
    version: packageVersion(),
    date: editionDate(catalog.teamDir),
    base: baseOf(base, catalog),
    stamp,
    inline,
    policy: policyFor(inline),
    packs: catalog.packs.map(({ id, title, checkedAgainst }) => {
      const pages = catalog.entries.filter(({ pack }) => pack === id).map((entry) => entry.id);
      return { id, title, checkedAgainst, pages };
    }),
    live,
  };
}
