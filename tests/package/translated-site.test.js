import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { go, withSite } from './support/site.js';

const TRANSLATORS = readFileSync('tests/browser/real-sites/translators.js', 'utf8').replaceAll('export ', '');
const PAGES = ['index.html', 'puzzles.html', 'class.html', 'box.html'];

const textOf = async (page) => (await page.locator('body').textContent()).replace(/\s/g, '').toUpperCase();

describe('the site, translated by the browser', () => {
  it('changes every sentence with its language, and keeps what the browser has added to the page', async () => {
    await withSite(PAGES[0], async (page) => {
      const changeLanguage = () => page.locator('button.language').dispatchEvent('click');
      for (const [index, name] of PAGES.entries()) {
        await go(page, name);
        const english = await textOf(page);
        await changeLanguage();
        expect(await textOf(page)).not.toBe(english);
        await page.evaluate(`{
          ${TRANSLATORS}
          translate(document.body, Object.values(TRANSLATORS)[${index}]);
          document.body.prepend(document.createElement('translation-bar'));
        }`);
        await changeLanguage();
        expect(await textOf(page), name).toBe(english);
        expect(await page.locator('translation-bar').count()).toBe(1);
      }
    });
  });
});
