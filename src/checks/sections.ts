import { SECTION_KEYS, SECTION_TITLES } from '../catalog/sections.ts';
import type { Entry, SectionKey } from '../catalog/types.ts';
import { didYouMean } from '../problems/nearest.ts';
import { FILE_START } from '../problems/problem.ts';
import type { Breach, Check } from './check.ts';

function requiredSections(entry: Entry): SectionKey[] {
  if (entry.origin === 'team') return ['meaning', 'diagnose', 'fix'];
  if (entry.kind !== 'alert') return ['meaning', 'causes', 'diagnose', 'fix'];
  const needsAction = entry.data.severity.some((severity) => severity !== 'none');
  return needsAction ? ['meaning', 'impact', 'causes', 'diagnose', 'fix'] : ['meaning', 'impact'];
}

function* checkSections(entry: Entry): Generator<Breach> {
  if (entry.kind === 'guide') return;
  let furthest = -1;
  for (const { key, title, position, nodes, steps } of entry.sections) {
    if (nodes.length === 0)
      yield { ...position, message: `"${title}" is empty`, fix: 'Write it, or remove the heading.' };
    if (key === undefined) {
      if (entry.origin === 'team') continue;
      const fix = didYouMean(title, Object.values(SECTION_TITLES), 'Make it a ### heading inside a section.');
      yield { ...position, message: `"${title}" is not one of the sections`, fix };
      continue;
    }
    const order = SECTION_KEYS.indexOf(key);
    const other = SECTION_TITLES[SECTION_KEYS[furthest] ?? key];
    if (order === furthest) yield { ...position, message: `"${title}" is given twice`, fix: 'Join the two.' };
    if (order < furthest)
      yield { ...position, message: `"${title}" is out of order`, fix: `Move it above "${other}".` };
    furthest = Math.max(furthest, order);
    if ((key === 'diagnose' || key === 'fix') && nodes.length > 0 && steps.length === 0) {
      yield entry.data.format === 2
        ? { ...position, message: `"${title}" has no <Step>`, fix: `Write <Step id="${key}-1" title="...">.` }
        : { ...position, message: `"${title}" has no numbered steps`, fix: 'Write it as a list: 1., 2., 3.' };
    }
  }
  for (const key of requiredSections(entry)) {
    if (entry.sections.some((section) => section.key === key)) continue;
    const next = entry.sections.find(
      (section) => section.key && SECTION_KEYS.indexOf(section.key) > SECTION_KEYS.indexOf(key),
    );
    const fix = `Add "## ${SECTION_TITLES[key]}" ${next ? `above "${next.title}"` : 'at the end'}.`;
    yield { ...(next?.position ?? FILE_START), message: `"${SECTION_TITLES[key]}" is missing`, fix };
  }
  if (entry.origin === 'built-in' && !entry.data.appliesTo) {
    yield { ...entry.locate(), message: '"appliesTo" is missing', fix: 'Name the versions, runtimes or components.' };
  }
}

export const sections: Check = { rule: 'sections', prepare: () => checkSections };
