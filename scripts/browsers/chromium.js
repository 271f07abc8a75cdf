import { chromiumArguments, testChromium } from './find.js';
import { startPuppeteer } from './puppeteer.js';

const TAP_STEP_SECONDS = 0.05;

export const chromium = {
  name: 'Chromium',
  packages: ['chromium', 'chromium-headless-shell'],
  isInstalled: () => testChromium().executablePath,
  advice: 'On macOS: brew install --cask google-chrome\nOr set CHROME_PATH to any Chrome, Chromium or Edge.',
  capabilities: ['touch', 'double-tap', 'touch-cancel', 'touch-scroll', 'wheel-key', 'key-repeat', 'media'],
  joinsPresses: ['tap'],
  start() {
    const { executablePath, args } = testChromium();
    return startPuppeteer({ executablePath, args: [...chromiumArguments(), ...args] }, overDevTools);
  },
};

async function overDevTools(page) {
  const session = await page.createCDPSession();
  const touch = (type, touchPoints, timestamp) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
  await session.send('Emulation.setFocusEmulationEnabled', { enabled: true });
  return {
    touchDown: ({ id, x, y, time }) => touch('touchStart', [{ id, x, y }], time),
    touchMove: ({ id, x, y, time }) => touch('touchMove', [{ id, x, y }], time),
    touchUp: ({ id, x, y, time }) => touch('touchEnd', [{ id, x, y }], time),
    touchCancel: () => touch('touchCancel', []),
    // The touches go at once and carry their own times: on a loaded machine, waiting would make a long press.
    tap({ id, x, y, count }) {
      const start = Date.now() / 1000;
      const types = Array(count).fill(['touchStart', 'touchEnd']).flat();
      return Promise.all(
        types.map((type, step) => touch(type, [{ id, x, y }], start + step * TAP_STEP_SECONDS)),
      );
    },
    emulate: ({ media, features }) => session.send('Emulation.setEmulatedMedia', { media, features }),
  };
}
