import { checkLinks, type LinkReport } from '../../prometheus/check.ts';
import { helmValues } from '../../prometheus/helm-values.ts';
import { didYouMean } from '../../problems/nearest.ts';
import { InputError, isBlocking } from '../../problems/problem.ts';
import { readArguments } from '../arguments.ts';
import { counted, print, printProblems, printReport } from '../output.ts';
import { openPublishedSite, openSite, readRuleFiles, SITE_OPTIONS } from './alerts-input.ts';
import { link } from './alerts-link.ts';

function summary({ alerts, working, stock, elsewhere }: LinkReport, knowsSite: boolean): string {
  return [
    `${counted(alerts, 'alert')} checked.`,
    knowsSite ? `Links that open a page here: ${working}.` : 'Give --base-url to check links into your site too.',
    ...(stock > 0 ? [`To a stock collection, not followed: ${stock} ("faultbook alerts link" replaces them).`] : []),
    ...(elsewhere > 0 ? [`To other addresses, not followed: ${elsewhere}.`] : []),
  ].join(' ');
}

async function check(args: string[]): Promise<number> {
  const { values, positionals } = readArguments(args, { ...SITE_OPTIONS, json: { type: 'boolean' } }, Infinity);
  const files = await readRuleFiles(positionals);
  const site = openSite(values);
  const report = checkLinks(files, site);
  if (values.json) {
    printReport(report);
    return report.problems.some(isBlocking) ? 1 : 0;
  }
  const status = printProblems(report.problems);
  print(summary(report, site.baseUrl !== undefined));
  return status;
}

function printHelmValues(args: string[]): number {
  print(helmValues(openPublishedSite(readArguments(args, SITE_OPTIONS, 0).values)).trimEnd());
  return 0;
}

const ACTIONS = new Map<string, (args: string[]) => Promise<number> | number>([
  ['check', check],
  ['link', link],
  ['helm-values', printHelmValues],
]);

export function run([name, ...args]: string[]): Promise<number> | number {
  const action = ACTIONS.get(name ?? '');
  if (action) return action(args);
  const choices = `Add one of: ${[...ACTIONS.keys()].join(', ')}.`;
  if (name === undefined) throw new InputError('"alerts" needs to know what to do', choices);
  throw new InputError(`There is no command "alerts ${name}"`, didYouMean(name, ACTIONS.keys(), choices));
}
