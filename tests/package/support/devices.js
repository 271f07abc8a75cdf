// Several people, each with a browser profile of their own.
import { expect, onTestFinished } from 'vitest';
import { legalMoves } from '../../../dist/index.js';
import { LOOPBACK } from '../../../scripts/ports.js';
import { partsOf } from './browser.js';
import { sharedChromium } from './chromium.js';

/** Browsers treat loopback as secure. Under a name, it lacks what a home network's plain HTTP lacks. */
const HOME = 'home.test';
export const atHome = (url) => url.replace(LOOPBACK, HOME);

export const PHONE = { viewport: { width: 390, height: 740 }, hasTouch: true };
export const TELEVISION = { viewport: { width: 1920, height: 1080 } };

const chromium = sharedChromium('--no-proxy-server', `--host-resolver-rules=MAP ${HOME} ${LOOPBACK}`);

/** Gives the way to open an address on a new device. The test fails if a page throws. */
export async function devices() {
  const browser = await chromium();
  const errors = [];
  onTestFinished(async () => {
    for (const context of browser.contexts()) await context.close();
    expect(errors).toEqual([]);
  });
  return async (url, options) => {
    const page = await browser.newPage({ locale: 'en', reducedMotion: 'reduce', ...options });
    page.setDefaultTimeout(60_000);
    page.on('pageerror', (error) => errors.push(error.message));
    await page.goto(url);
    return page;
  };
}

export const press = (page, name) => partsOf(page, name).last().click();
export const stateOf = (page) => page.locator('hexacodo-room').evaluate(({ room }) => room?.state);

export async function sit(page, name) {
  await partsOf(page, 'name-input').fill(name);
  await press(page, 'sit-button');
}

/** Makes the first legal move with taps, and gives it. */
export async function tapMove(page) {
  const [move] = legalMoves((await stateOf(page)).view);
  if (move.kind === 'place') {
    await page
      .locator(`[part~="hand-tile"][data-series="${move.series}"]:not([aria-disabled])`)
      .first()
      .tap();
    await page.locator(`[part~="target"][data-cell="${move.q},${move.r}"]`).tap();
  } else await partsOf(page, 'draw-button').tap();
  return move;
}
