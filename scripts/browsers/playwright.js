import { chromium } from 'playwright-core';
import { chromiumArguments, findChromium } from './find.js';

/** Starts this machine's Chromium for Playwright, with any further arguments. */
export const launchChromium = (...args) =>
  chromium.launch({ executablePath: findChromium(), args: [...chromiumArguments(), ...args] });
