import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { join } from 'node:path';
import type { BuildOptions, BuildResult } from '../../src/integration/run-astro.ts';
import { writeFiles } from '../../src/bundle/output.ts';
import { hashOf } from '../../src/catalog/recordings.ts';

const FENCE = '```';
const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

export const QUEUE_STUCK = `---
title: queue is stuck
summary: The worker has stopped taking jobs.
area: pods
stage: running
formerIds: [queue-jam]
signatures:
  - text: queue is stuck
    example: 'worker: queue is stuck'
---

## What it means

The worker holds a lease on the marzipan shard.

## Most common causes

- A lease that was never released.

## How to diagnose it

1. Read the log.

   ${FENCE}sh
   kubectl logs <pod> -n <namespace>
   ${FENCE}

## How to fix it

1. **Destructive, on the node:** remove the lease.

   ${FENCE}sh
   rm <path>
   ${FENCE}

2. Confirm that the pod is ready.

   ${FENCE}sh
   kubectl get pod <pod> -n <namespace>
   ${FENCE}
`;

const IMPORTED = `---
title: 'Imported</title><script>window.ran = 1</script>'
summary: '"><img src=x onerror="window.ran = 1"> A page that breaks every rule.'
component: legacy
imported: true
related: [queue-stuck, never-written]
---

import fs from 'node:fs'

## What it means

<script>window.ran = 1</script>

The sum is {1 - 2}, and <img src="x" onerror="window.ran = 1" /> is no picture, nor is \`<img src=x>\`.
[Click](javascript:window.ran=1), [also this][bad], [a lost page](./lost.mdx) and [the queue](../errors/queue-stuck.mdx#fix-1).

![Remote](https://example.invalid/a.png) ![Graph](<../assets/café graph.png>) ![Drawing](../assets/drawing.svg)
[Report](../assets/report.html)

[bad]: javascript:window.ran=1

## How to fix it

1. Drop it.

   ${FENCE}sh
   kubectl delete pod <pod> # </code></pre><script>window.ran = 1</script>
   ${FENCE}
`;

const RUN = {
  scenario: 'default',
  versions: { kubernetes: '1.34.3', containerd: '2.1.4' },
  seen: [{ command: 'kubectl logs worker-0', output: 'worker: queue is stuck\n' }, { output: 'lease held' }],
  steps: [
    { anchor: 'diagnose-1', hash: hashOf(['kubectl logs <pod> -n <namespace>']), ran: true },
    {
      anchor: 'fix-1',
      hash: hashOf(['rm <path>']),
      ran: false,
      skipped: [{ command: 'rm <path>', reason: 'the lab has no lease file' }],
    },
  ],
  proofs: [],
};

/** Writes a one-page catalogue and a team folder that uses every feature and breaks every rule. */
export function writeSample(folder: string): { contentDir: string; teamDir: string } {
  writeFiles(folder, [
    ['content/errors/queue-stuck.mdx', QUEUE_STUCK],
    ['content/recordings/queue-stuck.json', JSON.stringify({ runs: [RUN] })],
    ['team/faultbook.yaml', 'title: Shop runbooks\neditUrl: https://git.example.invalid/edit/main\n'],
    [
      'team/notes/queue-stuck.mdx',
      '---\nowner: Payments\n---\n\n## How to fix it\n\nAsk us [first](#how-to-fix-it).\n',
    ],
    ['team/alerts/imported.mdx', IMPORTED],
    ['team/assets/café graph.png', Buffer.from(PIXEL, 'base64')],
    ['team/assets/drawing.svg', '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" onload="ran=1"/>'],
    ['team/assets/report.html', '<script>window.ran = 1</script>'],
    ['team/assets/unused.txt', 'private'],
  ]);
  return { contentDir: join(folder, 'content'), teamDir: join(folder, 'team') };
}

/** Builds in a process of its own, since Astro and the test runners each want the module loader to themselves. */
export function startBuild(options: BuildOptions, env: NodeJS.ProcessEnv = {}) {
  const script = `import { buildSite } from ${JSON.stringify(new URL('../../src/integration/run-astro.ts', import.meta.url).href)};
    console.log(JSON.stringify(await buildSite(JSON.parse(process.argv[1]))));`;
  const args = ['--input-type=module', '--eval', script, JSON.stringify(options)];
  const running = promisify(execFile)(process.execPath, args, { env: { PATH: process.env.PATH, ...env } });
  return { child: running.child, result: running.then(({ stdout }) => JSON.parse(stdout) as BuildResult) };
}
