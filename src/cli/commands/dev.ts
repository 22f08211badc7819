import { isBlocking, type Problem } from '../../problems/problem.ts';
import { DEFAULT_PORT, DIR_OPTION, readArguments, readPort, teamFolder } from '../arguments.ts';
import { rerunIfNodeIsOld } from '../builder.ts';
import { print, printProblems } from '../output.ts';

/** Not the port of `serve`, where a copy saved for offline would hide every change. */
const PREVIEW_PORT = DEFAULT_PORT + 1;

/** An import can leave hundreds of warnings, which would bury the problem that stops a build. */
function onChecked(problems: Problem[]): void {
  if (printProblems(problems.filter(isBlocking)) === 0) print('The preview is up to date.');
}

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = readArguments(args, { ...DIR_OPTION, port: { type: 'string' } }, 1);
  const port = readPort(values.port ?? String(PREVIEW_PORT));
  const teamDir = teamFolder(positionals[0] ?? values.dir);
  const status = await rerunIfNodeIsOld();
  if (status !== undefined) return status;

  const { runDevServer } = await import('../../integration/run-astro.ts');
  await runDevServer({ teamDir, onChecked }, port, async (url) => {
    print(`Faultbook is at ${url} and reloads on each change (Ctrl-C stops it)`);
    await new Promise((stop) => process.on('SIGINT', stop).on('SIGTERM', stop).on('SIGHUP', stop));
  });
  return 0;
}
