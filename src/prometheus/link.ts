import { isDeepStrictEqual } from 'node:util';
import type { Node } from 'yaml';
import { InputError, type Problem } from '../problems/problem.ts';
import { hasAnchor } from './check.ts';
import { applyEdits, linkEdit, type Edit } from './edits.ts';
import { RuleText } from './rule-text.ts';
import { LINK_KEY, readRules, type AlertRule, type Path, type RuleFile } from './rules.ts';
import type { Site } from './addresses.ts';

/** What `alerts link` does about one alert. */
export type LinkState = 'linked' | 'current' | 'own' | 'no-page' | 'shared';

export interface LinkedFile {
  source: RuleText;
  edits: Edit[];
  /** The file as it should be saved, when it changes. */
  bytes: Buffer | undefined;
  states: LinkState[];
  problems: Problem[];
}

type Wish = { link: string } | { left: 'own' | 'no-page' };

function wishFor({ name, link }: AlertRule, site: Site, force: boolean): Wish {
  const target = site.targetOf(name);
  const now = link === undefined ? undefined : site.destinationOf(link);
  if (!target) return { left: now?.type === 'page' || now?.type === 'elsewhere' ? 'own' : 'no-page' };
  if (now?.type === 'page' && now.entry === target.entry) {
    return { link: site.linkTo(target, now.parameters, hasAnchor(now.entry, now.anchor, site) ? now.anchor : '') };
  }
  // Any other path under the base address may be another program's, on a shared host.
  const isOurs = now?.type === 'dead' && /^(alerts|errors|guides|runbooks)\//i.test(now.path);
  return !now || now.type === 'stock' || isOurs || force ? { link: site.linkTo(target) } : { left: 'own' };
}

interface Plan {
  edits: Edit[];
  /** The new link of each rule whose link changes. */
  links: Map<AlertRule, string>;
  /** Rules whose edit would reach, through an anchor, a rule that must not have it. */
  leaking: AlertRule[];
}

/** An anchor comes before its aliases, so in file order each rule can see what it is about to inherit. */
function plan({ source, alerts }: RuleFile, wanted: Map<AlertRule, string>): Plan {
  const result: Plan = { edits: [], links: new Map(), leaking: [] };
  const editors = new Map<Node, AlertRule>();
  for (const alert of alerts) {
    const editor = alert.consulted.map((node) => editors.get(node)).find(Boolean);
    const inherited = editor ? wanted.get(editor) : alert.link;
    const link = wanted.get(alert);
    const edit = link === undefined || link === inherited ? undefined : linkEdit(source.text, alert, link);
    if (edit) {
      result.edits.push(edit);
      for (const node of edit.changes) editors.set(node, alert);
    } else if (editor && link !== inherited) result.leaking.push(editor);
    if (link !== undefined && (edit || (editor && link === inherited))) result.links.set(alert, link);
  }
  return result;
}

type Data = Record<string | number, unknown>;

/** Every value in a file, with aliases written out, and these links and embedded files in place. */
function dataWith(
  { documents }: RuleFile,
  links: [AlertRule, string | undefined][],
  texts: [Path, string][] = [],
): Data {
  const data = JSON.parse(JSON.stringify(documents.map((document) => document.toJS({ maxAliasCount: -1 })))) as Data;
  const at = (path: Path): Data => path.reduce((parent, key) => parent[key] as Data, data);
  for (const [{ path }, link] of links) at(path).annotations = { ...(at(path).annotations as Data), [LINK_KEY]: link };
  for (const [path, text] of texts) at(path.slice(0, -1))[path.at(-1) ?? ''] = text;
  return data;
}

/** Reads the result afresh, and makes sure that it differs by the planned links alone. */
function isFaithful(before: RuleFile, bytes: Buffer, links: Plan['links'], texts: [Path, string][]): boolean {
  try {
    const after = readRules(new RuleText(before.source.file, bytes));
    const expected = before.alerts.map((alert): [AlertRule, string | undefined] => [
      alert,
      links.get(alert) ?? alert.link,
    ]);
    const found = after.alerts.map((alert): [AlertRule, string | undefined] => [alert, alert.link]);
    return isDeepStrictEqual(dataWith(before, expected, texts), dataWith(after, found));
  } catch {
    return false;
  }
}

function sharedProblem({ name, offset }: AlertRule, link: string, source: RuleText): Problem {
  return {
    file: source.file,
    ...source.positionOf(offset),
    rule: 'shared-annotations',
    message: `${name} was not linked, since a YAML anchor shares its annotations with a different alert`,
    fix: `Give it annotations of its own, with ${LINK_KEY}: ${link}`,
  };
}

/** Works out a file's new links. It writes nothing. `force` replaces a team's own links too. */
export function linkRules(file: RuleFile, site: Site, force: boolean): LinkedFile {
  const { source } = file;
  const wishes = new Map(file.alerts.map((alert) => [alert, wishFor(alert, site, force)]));
  const wanted = new Map([...wishes].flatMap(([alert, wish]) => ('link' in wish ? [[alert, wish.link] as const] : [])));
  let planned = plan(file, wanted);
  while (planned.leaking.length > 0) {
    for (const alert of planned.leaking) wanted.delete(alert);
    planned = plan(file, wanted);
  }
  const { edits, links } = planned;
  const embedded = file.embedded.map((inner) => ({ ...inner, linked: linkRules(inner, site, force) }));
  const texts: [Path, string][] = [];
  for (const { source: inner, path, linked } of embedded) {
    if (!linked.bytes) continue;
    texts.push([path, linked.bytes.toString()]);
    edits.push(...inner.outerEdits(linked.edits, linked.bytes.toString()));
  }
  edits.sort((a, b) => a.from - b.from);
  const bytes = edits.length > 0 ? source.bytesOf(applyEdits(source.text, edits)) : undefined;
  if (bytes && !isFaithful(file, bytes, links, texts)) {
    throw new InputError(
      `${source.file}: Setting its links would change more than links, so nothing was written`,
      'Look for annotations that an anchor shares with labels, or that have a YAML tag. Or leave this file out.',
    );
  }
  const problems = embedded.flatMap(({ linked }) => linked.problems);
  const states = [...wishes].map(([alert, wish]): LinkState => {
    if ('left' in wish) return wish.left;
    if (wish.link === alert.link) return 'current';
    if (links.has(alert)) return 'linked';
    problems.push(sharedProblem(alert, wish.link, source));
    return 'shared';
  });
  return {
    source,
    edits,
    bytes,
    states: [...states, ...embedded.flatMap(({ linked }) => linked.states)],
    problems,
  };
}
