import { relative, sep } from 'node:path';
import { toString } from 'mdast-util-to-string';
import { relatedTo } from '../../catalog/links.ts';
import { markdownUrlOf } from '../../catalog/markdown.ts';
import { declaredTypes, ownNames, placeholdersOf, subjectOf } from '../../catalog/names.ts';
import { reproducedOn, standingOf, type LabRecord } from '../../catalog/tested.ts';
import type { Catalog, Entry, EntryKind, OtherAlert } from '../../catalog/types.ts';
import { problemsOf } from '../../checks/run.ts';
import { fullPath } from '../../files/read.ts';
import { contextSlots } from '../../runbook/context.ts';
import { isShell } from '../../runbook/placeholders.ts';
import type { TypeName } from '../../runbook/value-types.ts';
import { addressOfFile } from '../assets.ts';
import { shownStepsOf, type ShownStep } from './shown-steps.ts';

/** What a runbook's page shows beside its front matter and text. It travels with the compiled entry, as plain JSON. */
export interface PageData {
  origin: Entry['origin'];
  /** What stands behind a built-in page. */
  standing: string;
  isReproduced: boolean;
  recording?: Pick<LabRecord, 'seen' | 'versions'>;
  hasNote: boolean;
  otherAlerts: OtherAlert[];
  /** An import takes the summary from the text, where the reader is about to meet it. */
  repeatsSummary: boolean;
  sections: { anchor: string; title: string }[];
  /** By anchor. */
  steps: Record<string, ShownStep>;
  fields: { name: string; type?: TypeName; isOwn: boolean }[];
  /** Labels that an alert may carry though it is not about them. They do not travel on. */
  foreign: string[];
  related: { collection: `${EntryKind}s`; id: string; hasSameSubject: boolean }[];
  /** What an imported page lacks. */
  gaps: string[];
  markdownUrl: string;
  editUrl?: string;
}

function fieldsOf(entry: Entry): PageData['fields'] {
  const blocks = [...entry.blocks, ...(entry.note?.blocks ?? [])];
  const takesContext = blocks.some(({ language, text }) => isShell(language) && contextSlots(text).length > 0);
  const own = ownNames(entry);
  const types = new Map(Object.entries({ ...own, ...declaredTypes(entry) }));
  const names = new Set([...placeholdersOf(entry), ...(takesContext ? ['context'] : [])]);
  return [...names].map((name) => ({ name, type: types.get(name), isOwn: Object.hasOwn(own, name) }));
}

function foreignLabelsOf(entry: Entry): string[] {
  if (entry.kind !== 'alert') return [];
  const meant = [...entry.data.labels, ...placeholdersOf(entry)];
  return meant.includes('pod')
    ? []
    : ['namespace', 'pod', 'container', 'service'].filter((name) => !meant.includes(name));
}

/** A team can edit its own page, or else its note on a built-in one. */
function editUrlOf(entry: Entry, { teamDir, settings: { editUrl } }: Catalog): string | undefined {
  const file = entry.origin === 'team' ? entry.file : entry.note?.file;
  if (teamDir === undefined || editUrl === undefined || file === undefined) return undefined;
  return editUrl.replace(/\/?$/, '/') + addressOfFile(relative(teamDir, fullPath(file)).replaceAll(sep, '/'));
}

function repeatsSummary({ data: { summary }, root }: Entry): boolean {
  const squeezed = (text: string): string => text.replace(/[\s…]/g, '');
  return summary.startsWith('Imported from ') || squeezed(toString(root)).includes(squeezed(summary));
}

export function pageDataOf(entry: Entry, catalog: Catalog): PageData {
  const { recording } = entry;
  return {
    origin: entry.origin,
    standing: standingOf(entry),
    isReproduced: reproducedOn(entry).length > 0,
    recording: recording && { seen: recording.seen, versions: recording.versions },
    repeatsSummary: entry.data.imported && repeatsSummary(entry),
    otherAlerts: entry.otherAlerts ?? [],
    hasNote: entry.note !== undefined,
    sections: entry.sections.map(({ anchor, title }) => ({ anchor, title })),
    steps: shownStepsOf(entry, catalog),
    fields: fieldsOf(entry),
    foreign: foreignLabelsOf(entry),
    related: relatedTo(entry, catalog).map((other) => ({
      collection: `${other.kind}s`,
      id: other.id,
      hasSameSubject: subjectOf(other) === subjectOf(entry),
    })),
    gaps: entry.data.imported ? [...new Set(problemsOf(entry, catalog).map(({ message }) => message))] : [],
    markdownUrl: markdownUrlOf(entry),
    editUrl: editUrlOf(entry, catalog),
  };
}
