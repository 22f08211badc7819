import type { Entry } from '../catalog/types.ts';
import { isShell } from '../runbook/placeholders.ts';
import { positionIn, type Breach, type Check } from './check.ts';

const NAMED_DEPLOYMENT = /\bdeploy(?:ments?)?(?:\.apps)?[/ ]<deployment>/g;

function* checkWorkload({ data, blocks }: Entry): Generator<Breach> {
  if (data.format !== 2 || /\bDeployments only\b/i.test(data.appliesTo ?? '')) return;
  for (const block of blocks.filter(({ language }) => isShell(language))) {
    for (const { 0: written, index } of block.text.matchAll(NAMED_DEPLOYMENT)) {
      const fix = 'Write <workload>. If only a Deployment can have this fault, say "Deployments only" in appliesTo.';
      yield { ...positionIn(block, index), message: `"${written}" is wrong for a StatefulSet, DaemonSet or Job`, fix };
    }
  }
}

export const workload: Check = { rule: 'workload', prepare: () => checkWorkload };
