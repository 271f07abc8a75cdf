import { chromium } from 'playwright-core';
import { chromiumArguments, findChromium, testChromium } from './find.js';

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

const launch = (executablePath, args) =>
  chromium.launch({ executablePath, args: [...chromiumArguments(PLAYWRIGHT_DISABLES), ...args] });

/** Starts the whole of Chromium, as pictures and benchmarks need it, with any further arguments. */
export function launchChromium(...more) {
  const program = findChromium();
  if (!program) throw new Error('Chromium was not found. Install it, or set CHROME_PATH.');
  return launch(program, more);
}

/** Starts the Chromium of the tests, with any further arguments. */
export function launchTestChromium(...more) {
  const { executablePath, args } = testChromium();
  return launch(executablePath, [...args, ...more]);
}
