import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onExit } from 'signal-exit';
import { PACKAGE_ROOT } from '../files/package.ts';
import { InputError } from '../problems/problem.ts';

const SOURCES = ['package.json', 'public', 'schemas', 'src'];

/** Links each dependency by itself, since npm hoists them to any level and pnpm keeps them beside the package. */
function linkDependencies(work: string): void {
  const manifest = join(realpathSync(PACKAGE_ROOT), 'package.json');
  const { dependencies } = JSON.parse(readFileSync(manifest, 'utf8')) as { dependencies: Record<string, string> };
  const { resolve } = createRequire(manifest);
  for (const name of Object.keys(dependencies)) {
    const found = resolve
      .paths(name)
      ?.map((folder) => join(folder, name))
      .find((path) => existsSync(path));
    if (!found) throw new InputError(`The package ${name} is not installed`, "Install Faultbook's dependencies again.");
    const link = join(work, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(realpathSync(found), link, 'junction');
  }
}

/**
 * Runs `task` inside a throwaway copy of the site's source. Astro writes beside the source and into the current folder,
 * and neither an installed package nor a team's folder is the place for that.
 */
export async function inWorkFolder<T>(task: (work: string) => Promise<T>): Promise<T> {
  const work = realpathSync(mkdtempSync(join(tmpdir(), 'faultbook-build-')));
  const start = process.cwd();
  const remove = (): void => {
    process.chdir(start);
    rmSync(work, { recursive: true, force: true, maxRetries: 3 });
  };
  const unhook = onExit(remove);
  try {
    for (const name of SOURCES) cpSync(join(PACKAGE_ROOT, name), join(work, name), { recursive: true });
    linkDependencies(work);
    process.chdir(work);
    return await task(work);
  } finally {
    unhook();
    remove();
  }
}
