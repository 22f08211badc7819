import { loadCatalog } from '../../catalog/load.ts';
import { refreshLock } from '../../checks/online.ts';
import { runChecks } from '../../checks/run.ts';
import { byPlace, isBlocking } from '../../problems/problem.ts';
import { DIR_OPTION, readArguments, teamFolder } from '../arguments.ts';
import { counted, print, printProblems, printReport } from '../output.ts';

export async function run(args: string[]): Promise<number> {
  const options = { ...DIR_OPTION, online: { type: 'boolean' }, json: { type: 'boolean' } } as const;
  const { values, positionals } = readArguments(args, options, 1);
  const catalog = loadCatalog({ teamDir: teamFolder(positionals[0] ?? values.dir) });
  const online = values.online ? await refreshLock(catalog) : [];
  const problems = [...online, ...runChecks(catalog)].sort(byPlace);
  if (values.json) {
    printReport({ problems });
    return problems.some(isBlocking) ? 1 : 0;
  }
  const status = printProblems(problems);
  if (status === 0) print(`${counted(catalog.entries.length, 'page')} checked, with no problem.`);
  return status;
}
