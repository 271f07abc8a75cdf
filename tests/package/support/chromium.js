import { afterAll } from 'vitest';
import { launchTestChromium } from '../../../scripts/browsers/playwright.js';

/** Gives the way to a Chromium that the tests of one file share, because starting it costs more than most tests. */
export function sharedChromium(...args) {
  let launched;
  afterAll(async () => (await launched)?.close());
  return () => (launched ??= launchTestChromium(...args));
}
