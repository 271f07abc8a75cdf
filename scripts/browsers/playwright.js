import { chromium } from 'playwright-core';
import { chromiumArguments, findChromium } from './find.js';

/** What Playwright disables. Chromium reads only the last `--disable-features`, so ours must name these again. */
const PLAYWRIGHT_DISABLES = [
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'TcpPortRandomizationWin',
  'ThirdPartyStoragePartitioning',
  'msEdgeUpdateLaunchServicesPreferredVersion',
  'msForceBrowserSignIn',
];

/** Starts this machine's Chromium for Playwright, with any further arguments. */
export const launchChromium = (...args) =>
  chromium.launch({
    executablePath: findChromium(),
    args: [...chromiumArguments(PLAYWRIGHT_DISABLES), ...args],
  });
