import { expect, test } from 'vitest';
import { findDeadLinks } from '../../src/integration/crawl.ts';
import { scratch } from '../support/scratch.ts';

test('finds missing pages, anchors and files, and links that leave the base', () => {
  const alive = [
    '../../',
    '../a/?pod=x#caf%C3%A9',
    '#café',
    '/ops/#top',
    'https://example.invalid/',
    '../../later.zip',
  ];
  const dead = ['../b/', '../a', '../../#gone', '#gone', '/errors/a/', '../../../', '../../gone.js?v=1'];
  const links = [...alive, ...dead].map((href) => `<a href="${href}">link</a>`).join('');
  const site = scratch({ 'index.html': '<h1 id="top">', 'errors/a/index.html': `<h2 id="café"></h2>${links}` });
  expect(findDeadLinks(site, '/ops/', ['later.zip'])).toEqual(
    dead.map((address) => ({ page: 'errors/a/index.html', address })),
  );
});
