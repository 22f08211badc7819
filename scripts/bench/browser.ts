import { gzipSync } from 'node:zlib';
import type { Browser, Page } from '@playwright/test';
import type { Case } from './accuracy.ts';
import { longestStall, readableAt, searchWordByWord, timePaste } from './in-page.ts';
import { kB, ms, percent, race, times, type Row } from './measure.ts';

export interface Stage {
  browser: Browser;
  /** The two sites' addresses. */
  ours: string;
  starlight: string;
}

/** Lighthouse's phone: 1.6 Mbit/s, 150 ms a round trip, and a quarter of the processor. */
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
const PAGE = 'errors/disk-pressure/';
const ALERT = 'kubepodcrashlooping';
const LABELS = '?namespace=shop&pod=web-0&container=app';
const LINKS = {
  direct: { link: '`/alerts/…/`', path: `alerts/${ALERT}/${LABELS}` },
  chart: { link: '`/runbooks/…`', path: `runbooks/kubernetes/${ALERT}` },
  forwarded: { link: 'through the forwarding page', path: `runbooks/kubernetes/${ALERT}/` },
};

async function withPage<T>({ browser }: Stage, use: (page: Page) => Promise<T>, width = 1280): Promise<T> {
  // One server serves both sites, and Faultbook's policy would block Starlight's inline scripts.
  const page = await browser.newPage({ bypassCSP: true, viewport: { width, height: 800 } });
  try {
    return await use(page);
  } finally {
    await page.close();
  }
}

/** The gzipped size of what is loaded while `act` runs, leaving out addresses that match `except`. */
function weigh(stage: Stage, act: (page: Page) => Promise<unknown>, except?: RegExp): Promise<number> {
  return withPage(stage, async (page) => {
    const sizes: Promise<number>[] = [];
    page.on('response', (response) => {
      if (response.ok() && !except?.test(response.url()))
        sizes.push(response.body().then((body) => gzipSync(body).length));
    });
    await act(page);
    await page.waitForLoadState('networkidle');
    return (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0);
  });
}

function timeToSteps(stage: Stage, address: string): Promise<number> {
  const onPhone = async (page: Page): Promise<number> => {
    const session = await page.context().newCDPSession(page);
    await session.send('Network.enable');
    await session.send('Network.emulateNetworkConditions', SLOW_NETWORK);
    await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    const start = Date.now();
    await page.goto(address, { waitUntil: 'commit' });
    await page.waitForURL(/\/alerts\//, { waitUntil: 'load' });
    return (await page.evaluate(readableAt)) - start;
  };
  return withPage(stage, onPhone, 390);
}

export async function loadingRows(stage: Stage, paste: string, rounds = 11): Promise<Row[]> {
  const ours = await weigh(stage, (page) => page.goto(stage.ours + PAGE));
  const theirs = await weigh(stage, (page) => page.goto(stage.starlight + PAGE));
  const pasting = async (page: Page): Promise<number> => {
    await page.goto(stage.ours);
    return page.evaluate(timePaste, paste);
  };
  const firstPaste = await weigh(stage, pasting, /(\/|\.css|\.svg)$/);
  const { direct, chart, forwarded, starlight } = await race(rounds, {
    direct: () => timeToSteps(stage, stage.ours + LINKS.direct.path),
    chart: () => timeToSteps(stage, stage.ours + LINKS.chart.path),
    forwarded: () => timeToSteps(stage, stage.ours + LINKS.forwarded.path),
    starlight: () => timeToSteps(stage, `${stage.starlight}alerts/${ALERT}/`),
  });
  const linkRow = (link: string, time: number): Row => ({
    measure: `Alert link to readable steps, cold, throttled phone: ${link}`,
    result: `${ms(time)}; Starlight ${ms(starlight)}: ${times(starlight / time)} as fast`,
    target: '2× as fast',
    holds: starlight >= 2 * time,
  });
  return [
    {
      measure: 'All that a runbook page loads, gzipped',
      result: `${kB(ours)}; Starlight ${kB(theirs)}: ${times(theirs / ours)} lighter`,
      target: 'At most 21 kB, and a third',
      holds: ours <= 21_000 && ours * 3 <= theirs,
    },
    linkRow(LINKS.direct.link, direct),
    linkRow(LINKS.chart.link, chart),
    linkRow(LINKS.forwarded.link, forwarded),
    {
      measure: 'Scripts and data for the first paste, gzipped',
      result: kB(firstPaste),
      target: 'At most 150 kB',
      holds: firstPaste <= 150_000,
    },
  ];
}

/** The same links on the site that an earlier release built. */
export async function againstEarlierRows(stage: Stage, earlier: string, rounds = 11): Promise<Row[]> {
  const rows: Row[] = [];
  for (const { link, path } of Object.values(LINKS)) {
    const { now, before } = await race(rounds, {
      now: () => timeToSteps(stage, stage.ours + path),
      before: () => timeToSteps(stage, earlier + path),
    });
    const result = `${ms(now)}; the earlier site ${ms(before)}`;
    rows.push({
      measure: `The same alert link against an earlier site: ${link}`,
      result,
      target: 'No slower',
      holds: now <= before,
    });
  }
  return rows;
}

export function pasteRows(stage: Stage, paste: string): Promise<Row[]> {
  return withPage(stage, (home) =>
    withPage(stage, async (peer) => {
      await Promise.all([home.goto(stage.ours), peer.goto(stage.starlight)]);
      const { ours, pagefind } = await race(15, {
        ours: () => home.evaluate(timePaste, paste),
        pagefind: async () => (await peer.evaluate(searchWordByWord, paste)).time,
      });
      const result = `${ms(ours)}; Pagefind word by word ${ms(pagefind)}: ${times(pagefind / ours)} as fast`;
      return [
        {
          measure: 'A 200-line paste to results, once loaded',
          result,
          target: '10× as fast',
          holds: pagefind >= 10 * ours,
        },
      ];
    }),
  );
}

export function largePasteRows(stage: Stage, paste: string): Promise<Row[]> {
  return withPage(stage, async (home) => {
    await home.goto(stage.ours, { waitUntil: 'networkidle' });
    const { stall, time } = await home.evaluate(longestStall, paste);
    const result = `${ms(stall)} of the ${ms(time)} until the results: ${Math.round((100 * stall) / time)}%`;
    return [
      { measure: "A 10 MB paste: the page's longest pause", result, target: 'Under a fifth', holds: 5 * stall < time },
    ];
  });
}

export function pagefindAccuracy(stage: Stage, cases: Case[]): Promise<string> {
  return withPage(stage, async (peer) => {
    await peer.goto(stage.starlight);
    let right = 0;
    for (const { text, best } of cases) {
      const { first } = await peer.evaluate(searchWordByWord, text);
      if (best.some((id) => first.endsWith(`/${id}/`))) right++;
    }
    return percent(right, cases.length);
  });
}
