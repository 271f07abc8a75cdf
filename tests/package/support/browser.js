import { preview } from 'vite';
import { expect } from 'vitest';
import { freePort, LOOPBACK } from '../../../scripts/ports.js';
import { sharedChromium } from './chromium.js';

const chromium = sharedChromium();

/**
 * Opens an address for `use(page)` in a new profile, with empty storage, and fails if the page throws or logs an error
 * meanwhile. Any further profile that `use` opens is closed with it.
 */
export async function withPage(url, use, options) {
  const browser = await chromium();
  const earlier = browser.contexts();
  try {
    // Storing the site would cost each test a second, and change its footer at any moment. It has tests of its own.
    const page = await browser.newPage({ locale: 'en', serviceWorkers: 'block', ...options });
    page.setDefaultTimeout(60_000);
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => {
      const { url: source } = message.location();
      if (message.type() === 'error' && !source.endsWith('/favicon.ico'))
        errors.push(`${message.text()} ${source}`);
    });
    await page.goto(url);
    try {
      await use(page);
    } finally {
      expect(errors).toEqual([]);
    }
  } finally {
    for (const context of browser.contexts()) if (!earlier.includes(context)) await context.close();
  }
}

/** Serves a folder of static files under `base`, and opens its index or an `address` in it. */
export async function withFolder(folder, use, base = '/', { address = '', ...options } = {}) {
  const port = await freePort();
  const server = await preview({
    configFile: false,
    logLevel: 'warn',
    appType: 'mpa',
    base,
    build: { outDir: folder },
    preview: { host: LOOPBACK, port, strictPort: true },
  });
  try {
    await withPage(`http://${LOOPBACK}:${port}${base}${address}`, use, options);
  } finally {
    await server.close();
  }
}

export const partsOf = (board, name) => board.locator(`[part~="${name}"]`);

/** Opens the round with real clicks, and waits until the bot has answered. */
export async function playOneTurn(board) {
  await partsOf(board, 'hand-tile').first().click();
  await partsOf(board, 'target').first().click();
  const turns = () => board.evaluate(({ game }) => game.view(0).history.length);
  await expect.poll(turns, { timeout: 60_000 }).toBe(2);
  await partsOf(board, 'tile').first().waitFor();
}
