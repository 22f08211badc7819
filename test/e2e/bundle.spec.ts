import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findDeadLinks } from '../../src/integration/crawl.ts';
import { filesUnder, readManifest } from '../../src/bundle/manifest.ts';
import {
  ask,
  boxOf,
  BUNDLE,
  BUNDLE_URL,
  commandsOf,
  DESCRIBE,
  FILLED,
  pasteLarge,
  resultsOf,
  test,
} from './fixtures.ts';

test.use({ offline: true });

test('no link in the bundle is dead, or leads to a folder', async () => {
  expect(findDeadLinks(BUNDLE, '/nowhere/')).toEqual([]);
  const pages = filesUnder(BUNDLE).filter((path) => path.endsWith('.html'));
  const toFolder = /<a href="(?!https?:)[^"#?]*\/["#?]/;
  expect(pages.filter((path) => toFolder.test(readFileSync(join(BUNDLE, path), 'utf8')))).toEqual([]);
});

test('pastes, full text, fields, copying and alert links work from file://', async ({ page }) => {
  const failures: string[] = [];
  page.on('requestfailed', (request) => failures.push(request.url()));
  page.on('console', (message) => failures.push(message.text()));
  await page.goto(`${BUNDLE_URL}index.html`);
  const { version, date } = readManifest(BUNDLE) ?? {};
  await expect(page.getByRole('contentinfo')).toContainText(`Faultbook ${version}, ${date}`);
  expect(await ask(page, 'wchan')).toContain('failed-to-stop-container');
  const worker = page.waitForEvent('worker');
  await pasteLarge(page, 'an ordinary line of a log\n', 8000, DESCRIBE);
  await worker;
  await expect(resultsOf(page)).toContainText('line 8011');

  await ask(page, DESCRIBE);
  await page.keyboard.press('Enter');
  await page.waitForURL(/oomkilled\/index\.html\?/);
  await expect(page.locator('.runbook')).toHaveCSS('display', 'grid');
  await page.getByRole('textbox', { name: 'namespace', exact: true }).fill('mail');
  const block = page.locator('.command', { hasText: 'mail', hasNot: page.locator('var:not(.filled)') }).first();
  const command = await block.locator('pre').textContent();
  await block.getByRole('button').click();
  await expect(block.getByRole('status')).toContainText('Copied');
  await page.keyboard.press('/');
  await expect(boxOf(page)).toBeFocused();
  await page.keyboard.press('ControlOrMeta+v');
  await expect(boxOf(page)).toHaveValue(command ?? '');
  await expect(resultsOf(page)).toHaveAttribute('aria-busy', 'false');

  await page.goto(`${BUNDLE_URL}runbooks/kubernetes/kubepodcrashlooping/index.html?pod=web-0&namespace=shop`, {
    waitUntil: 'commit',
  });
  await page.waitForURL(/alerts\/kubepodcrashlooping\/index\.html\?/);
  expect(await commandsOf(page)).toMatch(FILLED);
  expect(failures).toEqual([]);
});
