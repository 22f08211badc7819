import { hasTestedQueries } from '../catalog/query-tests.ts';
import type { Entry } from '../catalog/types.ts';
import { FILE_START } from '../problems/problem.ts';
import type { Breach, Check } from './check.ts';

const listed = (items: string[]): string => [...new Set(items)].join(', ');

function* staleParts(entry: Entry): Generator<Breach> {
  const where = { ...(entry.sections.find(({ key }) => key === 'diagnose')?.position ?? FILE_START), warning: true };
  const stale = entry.recording?.stale ?? [];
  if (stale.length > 0) {
    const steps = listed(stale.map(({ page, anchor }) => (page ? `${page}#${anchor}` : anchor)));
    const minors = listed(stale.map(({ version }) => version.replace(/\.\d+$/, ''))).replaceAll(' ', '');
    yield {
      ...where,
      message: `The commands of ${steps} have changed since the lab ran them`,
      fix: `They no longer count as run. Run "npm run lab -- ${entry.id} --kubernetes ${minors}".`,
    };
  }
  if (entry.queryTest && !hasTestedQueries(entry)) {
    const fix = `The page no longer says that they are tested. Run "npm run queries -- ${entry.id}".`;
    yield { ...where, message: 'The queries have changed since their test passed', fix };
  }
}

/** Only warnings, because what is stale has lost its mark already and so claims nothing. */
export const recording: Check = { rule: 'recording', prepare: () => staleParts };
