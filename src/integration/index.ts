import type { AstroIntegration } from 'astro';
import { fileURLToPath } from 'node:url';
import { assertReplaceable } from '../bundle/ownership.ts';
import { stopOn } from './failure.ts';
import { serveLive } from './live.ts';
import { configureMdx } from './mdx/configure.ts';
import { MODULE_PATH, modulesPlugin } from './modules.ts';
import { Project, type ProjectOptions } from './project.ts';
import { makeFiles, publish } from './publish.ts';

/** A file for each entry gives Node hundreds to find and load, and one file for all is copied whole at every stage. */
const IN_BATCHES = { groups: [{ name: 'entries', test: MODULE_PATH, maxSize: 2_000_000 }] };

/** Faultbook as an Astro integration. It needs `@astrojs/mdx` beside it. */
export default function faultbook(options: ProjectOptions = {}): AstroIntegration {
  let project: Project;
  let out: string;
  let files: ReturnType<typeof makeFiles>;
  return {
    name: 'faultbook',
    hooks: {
      async 'astro:config:setup'({ command, config, updateConfig }): Promise<void> {
        if (command === 'preview') return;
        if (command === 'build') {
          out = fileURLToPath(config.outDir);
          assertReplaceable(out, 'site');
          // Astro empties its folder before it renders, so it gets another until the whole site is sound.
          updateConfig({ outDir: new URL('.astro/site/', config.root) });
        }
        project = await Project.open(options, command === 'dev');
        if (!project.isLenient) stopOn(project.problems);
        // A failure in these is reported when they are awaited, at the end.
        if (command === 'build') (files = makeFiles(project)).catch(() => {});
        configureMdx(config, project);
        updateConfig({
          markdown: { syntaxHighlight: false },
          compressHTML: true,
          // Lets one page render while another is being written.
          build: { concurrency: 8 },
          devToolbar: { enabled: false },
          vite: {
            plugins: [modulesPlugin(project, config.root)],
            environments: { prerender: { build: { rolldownOptions: { output: { codeSplitting: IN_BATCHES } } } } },
          },
        });
      },
      'astro:server:setup': (server) => (project.isLive ? serveLive(project, server) : undefined),
      'astro:build:done': async ({ dir }) => publish(project, await files, fileURLToPath(dir), out),
    },
  };
}
