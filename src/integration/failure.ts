import { formatProblem, isBlocking, type Problem } from '../problems/problem.ts';

/** Stops Astro. Its message holds every problem that blocks the site, each with its file and line. */
export class ProblemsError extends Error {
  override name = 'ProblemsError';

  constructor(problems: Problem[]) {
    super(problems.filter(isBlocking).map(formatProblem).join('\n'));
    // The fault is in the files named above, so where it was noticed is of no use to their author.
    this.stack = '';
  }
}

export function stopOn(problems: Problem[]): void {
  if (problems.some(isBlocking)) throw new ProblemsError(problems);
}
