import { afterTest } from './cleanup.js';
import { can, perform } from './driver.js';
import { frames, until } from './waiting.js';

const DESKTOP = { width: 1024, height: 768 };

async function resize({ width, height }) {
  await perform({ type: 'resize', width, height });
  await until(() => innerWidth === width && innerHeight === height, `a viewport of ${width} by ${height}`);
  await frames(2);
}

before(() => resize(DESKTOP));

/** Sets the size of the viewport until the test ends. */
export async function setViewport(width, height) {
  afterTest(() => resize(DESKTOP));
  await resize({ width, height });
}

/** How many of the suites that are running have called `withoutMotion`. */
let stillSuites = 0;

function setMedia({ dark, reducedMotion = stillSuites > 0, forcedColours, print } = {}) {
  const features = [
    dark && { name: 'prefers-color-scheme', value: 'dark' },
    reducedMotion && { name: 'prefers-reduced-motion', value: 'reduce' },
    forcedColours && { name: 'forced-colors', value: 'active' },
  ].filter(Boolean);
  return perform({ type: 'emulate', media: print ? 'print' : '', features });
}

/** Emulates the person's settings until the test ends. It needs the capability `media`. */
export async function emulate(settings) {
  await setMedia(settings);
  afterTest(setMedia);
  await frames(2);
}

/**
 * Reduces motion for the tests of this file or `describe`, which then take about a third of the time. A browser that
 * lacks the capability `media` runs them with their animations.
 */
export function withoutMotion() {
  if (!can('media')) return;
  before(() => {
    stillSuites++;
    return setMedia();
  });
  after(() => {
    stillSuites--;
    return setMedia();
  });
}
