// Runs inline, before any relative address is used: a doubled slash would send them all to the wrong folder.
const { pathname, protocol, search, hash } = location;
const { classList, dataset } = document.documentElement;
const { moved, root } = dataset;
const here = new URL(location.href);
if (protocol !== 'file:') here.pathname = pathname.replace(/\/{2,}/g, '/');
const hadDoubledSlash = here.pathname !== pathname;

// A host may answer the chart's link with the alert's own page, whose relative addresses hold at either place.
if (root === '../../')
  here.pathname = here.pathname.replace(/\/runbooks\/(?!errors\/|alerts\/)[^/]+\/([^/.]+)$/, '/alerts/$1/');

if (moved) {
  // Some hosts show a folder's page without adding the slash.
  if (!/(\/|\.html)$/.test(here.pathname)) here.pathname += '/';
  location.replace(new URL(moved + search + hash, here));
} else if (hadDoubledSlash) {
  location.replace(here);
} else if (here.pathname !== pathname) {
  history.replaceState(null, '', here);
}

// Text out of sight waits to be laid out until the top is painted. An anchor or a restored place needs true heights.
const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
if (visit?.type === 'navigate' && !hash) {
  classList.add('arriving');
  onload = (): void => void setTimeout(() => classList.remove('arriving'), 100);
}

export {};
