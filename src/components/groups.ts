import { slug } from 'github-slugger';
import { AREAS, type Area } from '../../schemas/entry.ts';
import { groupBy } from '../maps/group-by.ts';
import type { Runbook } from './collections.ts';

export interface Group {
  anchor: string;
  title: string;
  /** For a pack: the programs and versions that its pages were checked against. */
  checkedAgainst?: string[];
  entries: Runbook[];
}

const AREA_TITLES: Record<Area, string> = {
  pods: 'Pods',
  images: 'Images',
  scheduling: 'Scheduling',
  nodes: 'Nodes',
  storage: 'Storage',
  networking: 'Networking',
  workloads: 'Workloads',
  access: 'Access',
  kubectl: 'kubectl',
  'control-plane': 'Control plane',
  'cluster-setup': 'Cluster setup',
  helm: 'Helm',
  'add-ons': 'Add-ons',
  team: 'Team',
};

/** Where the home page lists an entry. */
export function groupOf(entry: Runbook): Omit<Group, 'entries'> {
  const { pack } = entry;
  if (pack)
    return { anchor: `${entry.collection}-pack-${pack.id}`, title: pack.title, checkedAgainst: pack.checkedAgainst };
  if (entry.collection === 'guides') return { anchor: `guides-${slug(entry.data.topic)}`, title: entry.data.topic };
  return entry.collection === 'errors'
    ? { anchor: `errors-${entry.data.area}`, title: AREA_TITLES[entry.data.area] }
    : { anchor: `alerts-${entry.data.component}`, title: entry.data.component };
}

export function isSymptom(entry: Runbook): boolean {
  return entry.collection === 'errors' && entry.data.role === 'symptom';
}

const collator = new Intl.Collator('en');

/** Symptoms come first, since they are what a reader sees first. */
export function inReadingOrder(a: Runbook, b: Runbook): number {
  return Number(isSymptom(b)) - Number(isSymptom(a)) || collator.compare(a.data.title, b.data.title);
}

/** Errors by area, alerts by component, and an add-on's pages by pack. */
export function groupsOf(entries: Runbook[]): Group[] {
  const rank = (entry: Runbook): number =>
    entry.collection === 'errors' && !entry.pack ? AREAS.indexOf(entry.data.area) : 0;
  const sorted = entries.toSorted(
    (a, b) => rank(a) - rank(b) || collator.compare(groupOf(a).title, groupOf(b).title) || inReadingOrder(a, b),
  );
  const groups = groupBy(sorted, (entry) => groupOf(entry).anchor);
  return Array.from(groups.values(), (members) => ({ ...groupOf(members[0]!), entries: members }));
}
