import { createRequire } from 'node:module';
import { inject } from 'vitest';
import { withFolder } from './browser.js';

export { fixture } from '../../fixtures/read.js';

export const BASE = '/any/path/';
const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');

const whenDrawn = (page) => page.locator('h1').first().waitFor();

export async function go(page, address) {
  await page.goto(new URL(address, page.url()).href);
  await whenDrawn(page);
}

/** Opens a page of the site that all tests share for `use(page)`, under a sub-path and with reduced motion. */
export function withSite(address, use) {
  const useWhenDrawn = (page) => whenDrawn(page).then(() => use(page));
  return withFolder(inject('folders').site, useWhenDrawn, BASE, { address, reducedMotion: 'reduce' });
}

export async function secondTab(page, address) {
  const [tab] = await Promise.all([
    page.waitForEvent('popup'),
    page.evaluate((link) => void window.open(link), address),
  ]);
  await whenDrawn(tab);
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
