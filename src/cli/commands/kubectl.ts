import { statSync, writeFileSync } from 'node:fs';
import { openCatalog, type CompiledCatalog } from '../../catalog/compiled.ts';
import { collect, type Collected } from '../../collect/collect.ts';
import { ClusterError, kubectlWith } from '../../collect/kubectl.ts';
import { transcriptOf, unreadIn, type Unread } from '../../collect/transcript.ts';
import { groupBy } from '../../maps/group-by.ts';
import { PASTE_LIMIT } from '../../diagnose/limits.ts';
import { createTriage } from '../../diagnose/matcher.ts';
import { printable } from '../../diagnose/scan/clean.ts';
import type { Diagnosis, Triage } from '../../diagnose/types.ts';
import { packageVersion } from '../../files/package.ts';
import { InputError } from '../../problems/problem.ts';
import { isValid } from '../../runbook/fields.ts';
import { fillBlock } from '../../runbook/fill.ts';
import { readArguments, siteOf, teamFolder } from '../arguments.ts';
import { diagnosisText } from '../diagnosis-text.ts';
import { connectionFlags, PLUGIN_HELP, PLUGIN_OPTIONS, questionOf, splitShortFlags } from '../kubectl-call.ts';
import { print, printJson, warn } from '../output.ts';
import { progress } from '../progress.ts';
import { wrap } from '../wrap.ts';

/** Where kubectl was stopped before it said anything, there is no text to match. */
const NO_ANSWER_PAGE = 'apiserver-timeout';

/** The runbooks' commands must reach the cluster that was read. */
function diagnosisOf(triage: Triage, context: string | undefined): Diagnosis {
  if (!context || !isValid('context', context)) return { ...triage, suggestions: [] };
  for (const each of [...triage.matches, ...triage.findings, ...triage.healed])
    each.fields = { ...each.fields, context };
  return { ...triage, suggestions: [], next: triage.next && fillBlock(triage.next, 'sh', { context }).text };
}

function triageOfFailure({ reply }: ClusterError, catalog: CompiledCatalog): Triage {
  const index = catalog.matchIndex();
  const { matches } = createTriage(index)(`$ kubectl\n${reply.error ?? ''}`);
  const [entry, page] = [index.find(({ id }) => id === NO_ANSWER_PAGE), catalog.page(NO_ANSWER_PAGE)];
  if (matches.length === 0 && reply.timedOut && entry && page)
    matches.push({
      id: entry.id,
      title: entry.title,
      url: page.url,
      role: entry.role,
      evidence: [],
      fields: {},
      pods: [],
    });
  return { matches, findings: [], healed: [], healthy: 0, unexplained: [] };
}

async function save(file: string, text: string): Promise<void> {
  const { explainWriteFailure, writeAtomically } = await import('../../files/write.ts');
  try {
    const existing = statSync(file, { throwIfNoEntry: false });
    if (existing?.isDirectory()) throw new InputError(`${file} is a folder`, 'Give --save the name of a file.');
    if (existing && !existing.isFile()) writeFileSync(file, text);
    else writeAtomically(file, text, existing ? undefined : 0o600);
  } catch (error) {
    throw explainWriteFailure(error, file, 'Give --save another file.');
  }
  warn(`Saved ${file}, with settings masked. Logs and messages may still hold secrets: read it before you share it.`);
}

function unreadText(unread: Unread[]): string[] {
  const lines = Array.from(
    groupBy(unread, ({ why }) => why),
    ([why, some]) => wrap(printable(`${some.map(({ what }) => what).join(', ')} (${why})`), '    ', '  '),
  );
  return lines.length > 0 ? [['Could not read these, and concluded nothing from them:', ...lines].join('\n')] : [];
}

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = readArguments(splitShortFlags(args), PLUGIN_OPTIONS, 2);
  if (values.help || values.version) {
    print(values.help ? PLUGIN_HELP : packageVersion());
    return 0;
  }
  const question = questionOf(values, positionals);
  if (values.save === '') throw new InputError('--save has no file', 'Give one, as in "--save shop.txt".');
  const catalog = await openCatalog(teamFolder(values.dir), warn);
  const baseUrl = siteOf(values['base-url'], catalog);

  const watcher = progress();
  const collecting = collect(question, catalog.kinds(), kubectlWith(connectionFlags(values)), watcher);
  // The signatures are compiled while kubectl connects.
  const index = catalog.matchIndex();
  const examine = createTriage(index);
  let collected: Collected;
  try {
    collected = await collecting.finally(watcher.end);
  } catch (error) {
    if (!(error instanceof ClusterError)) throw error;
    const { error: said = 'kubectl printed nothing.', timedOut } = error.reply;
    const more = timedOut ? '\nIf the cluster is only slow, add --request-timeout 2m.' : '';
    warn(`faultbook: ${error.message}\n${(said + more).replace(/^/gm, '  ')}`);
    const diagnosis = diagnosisOf(triageOfFailure(error, catalog), values.context);
    if (values.json) printJson({ ...diagnosis, error: `${error.message}: ${said}` });
    else if (diagnosis.matches.length > 0) print(`\n${diagnosisText(diagnosis, catalog, baseUrl, 'cluster')}`);
    return 2;
  }

  const text = transcriptOf(collected, index);
  if (text.length > PASTE_LIMIT)
    throw new InputError('The cluster holds more than the limit of 100 MB', 'Name one namespace with -n.');
  const { next, ...triage } = examine(text, { isAsked: collected.isAsked });
  const diagnosis = diagnosisOf(triage.unexplained.length > 0 ? { ...triage, next } : triage, values.context);
  const unread = unreadIn(collected);
  const { namespace } = collected;
  if (values.json) printJson({ ...diagnosis, namespace: namespace ?? null, unread });
  else {
    const named = /^(ns|namespaces?)$/i.test(question.type ?? '') && namespace ? '' : positionals.join('/');
    const asked = [named, question.selector].filter(Boolean).join(' ');
    const place = namespace === undefined ? 'the cluster' : `the namespace ${namespace}`;
    const heading = wrap(
      printable(`Read ${asked && `${asked} in `}${place}${values.context ? `, context ${values.context}` : ''}.`),
    );
    const needsFile = values.kubeconfig && diagnosis.matches.length > 0;
    const note = needsFile
      ? [wrap(printable(`Set KUBECONFIG to ${values.kubeconfig} before you run these commands.`))]
      : [];
    print(
      [heading, ...unreadText(unread), ...note, diagnosisText(diagnosis, catalog, baseUrl, 'cluster')].join('\n\n'),
    );
  }
  if (values.save !== undefined) await save(values.save, text);
  return diagnosis.matches.length > 0 ? 0 : 1;
}
