import { launchChromium } from '../../scripts/browsers/playwright.js';

/** Runs `use(page)` on an empty Chromium page that has loaded dist/hexacodo.js. */
export async function withScriptPage(use) {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ path: 'dist/hexacodo.js' });
    return await use(page);
  } finally {
    await browser.close();
  }
}
