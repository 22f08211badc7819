import { loadCatalog, type CatalogOptions } from '../catalog/load.ts';
import type { Catalog } from '../catalog/types.ts';
import { runChecks } from '../checks/run.ts';
import { formatProblem, InputError, isBlocking, type Problem } from '../problems/problem.ts';
import { usedAssets, type Assets } from './assets.ts';
import { editionOf, type Edition } from './edition.ts';
import { generatedFiles, type GeneratedFiles } from './generated.ts';
import { stillSound } from './unchanged.ts';

export interface ProjectOptions extends CatalogOptions {
  /** The path that the site is published under. The default is that of the team's `baseUrl`, or `/`. */
  base?: string;
  /** Publishes whatever could be read, and still reports the problems. */
  despiteProblems?: boolean;
  /** Hears of every problem and warning, each time that the content has been checked. */
  onChecked?: (problems: Problem[], pages: number) => void;
}

/** The content as it was last read, and what follows from it. The loaders, MDX and the hooks all work from this. */
export class Project {
  readonly options: ProjectOptions;
  /** Under `dev`, where the content changes. */
  readonly isLive: boolean;
  catalog!: Catalog;
  assets!: Assets;
  files!: GeneratedFiles;
  edition!: Edition;
  problems: Problem[] = [];
  #lastRead: Catalog | undefined;

  private constructor(options: ProjectOptions, isLive: boolean) {
    this.options = options;
    this.isLive = isLive;
  }

  static async open(options: ProjectOptions, isLive: boolean): Promise<Project> {
    const project = new Project(options, isLive);
    await project.read();
    if (!isLive && project.catalog.entries.length === 0 && !project.problems.some(isBlocking)) {
      throw new InputError('There are no pages to publish', 'Add one with "faultbook new", or set "builtIn: true".');
    }
    return project;
  }

  /** Whether pages are made even though they have problems. */
  get isLenient(): boolean {
    return this.isLive || this.options.despiteProblems === true;
  }

  async read(): Promise<void> {
    const before = this.#lastRead;
    const catalog = loadCatalog({ ...this.options, parsed: before?.parsed ?? (this.isLive ? new Map() : undefined) });
    const isSound = before && stillSound(before, this.problems, catalog);
    this.#lastRead = catalog;
    // A file is unreadable for a moment in most edits, and its page should not vanish meanwhile.
    if (!before || catalog.unreadable.size === 0) this.catalog = catalog;
    this.report(
      runChecks(
        catalog,
        catalog.entries.filter((entry) => !isSound?.(entry)),
      ),
    );
    this.assets = usedAssets(this.catalog);
    this.files = generatedFiles(this.catalog, this.assets);
    const shown = this.problems.filter(isBlocking).map(formatProblem);
    const base = this.isLive ? '/' : this.options.base;
    this.edition = await editionOf(this.catalog, this.files, base, this.isLive ? { problems: shown } : undefined);
  }

  report(problems: Problem[]): void {
    this.problems = problems;
    this.options.onChecked?.(problems, this.catalog.entries.length);
  }
}
