import { findProgram } from './find.js';
import { startPuppeteer } from './puppeteer.js';

const findFirefox = () => findProgram('firefox-esr', 'firefox');

export const firefox = {
  name: 'Firefox',
  packages: ['firefox-esr'],
  isInstalled: findFirefox,
  capabilities: ['touch', 'wheel-key'],
  joinsPresses: ['click', 'mouseDown'],
  start: () => startPuppeteer({ browser: 'firefox', executablePath: findFirefox() }, touchscreen),
};

function touchscreen(page) {
  const fingers = new Map();
  return {
    touchDown: async ({ id, x, y }) => void fingers.set(id, await page.touchscreen.touchStart(x, y)),
    async tap({ x, y, count }) {
      for (let taps = 0; taps < count; taps++) await page.touchscreen.tap(x, y);
    },
    touchMove: ({ id, x, y }) => fingers.get(id).move(x, y),
    touchUp: ({ id }) => fingers.get(id).end(),
  };
}
