import { chromiumArguments, findChromium } from './find.js';
import { startPuppeteer } from './puppeteer.js';

export const chromium = {
  name: 'Chromium',
  packages: ['chromium'],
  isInstalled: findChromium,
  advice: 'On macOS: brew install --cask google-chrome\nOr set CHROME_PATH to any Chrome, Chromium or Edge.',
  capabilities: ['touch', 'touch-cancel', 'touch-scroll', 'wheel-key', 'media'],
  start: () => startPuppeteer({ executablePath: findChromium(), args: chromiumArguments() }, overDevTools),
};

async function overDevTools(page) {
  const session = await page.createCDPSession();
  const touch = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await session.send('Emulation.setFocusEmulationEnabled', { enabled: true });
  return {
    touchDown: ({ id, x, y }) => touch('touchStart', [{ id, x, y }]),
    touchMove: ({ id, x, y }) => touch('touchMove', [{ id, x, y }]),
    touchUp: ({ id, x, y }) => touch('touchEnd', [{ id, x, y }]),
    touchCancel: () => touch('touchCancel', []),
    emulate: ({ media, features }) => session.send('Emulation.setEmulatedMedia', { media, features }),
  };
}
