import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { beforeAll, inject } from 'vitest';
import { defaultTiles } from '../../../dist/index.js';
import { withFolder } from './browser.js';
import { run } from './folders.js';

export const BASE = '/any/path/';
const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');

/** The default set with its pips running the other way round the tile. */
export const REVERSED = defaultTiles().map(({ pips, ...series }) =>
  pips ? { ...series, pips: [pips[0], ...pips.slice(1).reverse()] } : series,
);

export const fixture = (name) => readFileSync(`tests/fixtures/${name}.json`, 'utf8');

export async function go(page, address) {
  await page.goto(new URL(address, page.url()).href);
  await page.locator('h1').first().waitFor();
}

/** Builds the static site, with rooms if it is given their server, and gives its folder. */
export async function buildSite(name, server = '') {
  const folder = join(inject('folders').scratch, name);
  await run('.', 'env', `ROOM_SERVER=${server}`, 'npm', 'run', 'build:site', '--', '--outDir', folder);
  return folder;
}

/** Builds the site for this file's tests. Returns the way to open one of its pages, served under a sub-path. */
export function builtSite(name) {
  let folder;
  beforeAll(async () => void (folder = await buildSite(name)));
  return (address, use) => withFolder(folder, (page) => go(page, address).then(() => use(page)), BASE);
}

export async function secondTab(page, address) {
  const [tab] = await Promise.all([
    page.waitForEvent('popup'),
    page.evaluate((link) => void window.open(link), address),
  ]);
  await tab.locator('h1').first().waitFor();
  return tab;
}

/** Makes these the only entries of `localStorage`. */
export function store(page, entries) {
  return page.evaluate((all) => {
    localStorage.clear();
    for (const [key, text] of Object.entries(all)) localStorage.setItem(key, text);
  }, entries);
}

/** What axe finds on the page, in light and in dark. */
export async function axeFaults(page) {
  await page.addScriptTag({ path: AXE });
  const faults = [];
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
    faults.push(
      ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme}, ${id}: ${html}`)),
    );
  }
  return faults;
}
