import { afterTest } from './cleanup.js';
import { perform } from './driver.js';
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

/** Emulates the person's settings until the test ends. It needs the capability `media`. */
export async function emulate({ dark, reducedMotion, forcedColours, print }) {
  const features = [
    dark && { name: 'prefers-color-scheme', value: 'dark' },
    reducedMotion && { name: 'prefers-reduced-motion', value: 'reduce' },
    forcedColours && { name: 'forced-colors', value: 'active' },
  ].filter(Boolean);
  await perform({ type: 'emulate', media: print ? 'print' : '', features });
  afterTest(() => perform({ type: 'emulate', media: '', features: [] }));
  await frames(2);
}
