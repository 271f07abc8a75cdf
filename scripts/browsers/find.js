import { accessSync, constants } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';

const CHROME_NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
];
const SHELL_NAMES = ['chromium-headless-shell', 'chrome-headless-shell'];

export const isRoot = () => process.getuid?.() === 0;

/** Even without a screen, each new window would load the address bar's popups, which cost more than most pages. */
const UNUSED_FEATURES = ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup'];

/** Tests talk to loopback only. Chromium's sandbox does not start as root. */
export const chromiumArguments = (disabledFeatures = []) => [
  `--disable-features=${[...UNUSED_FEATURES, ...disabledFeatures]}`,
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  ...(isRoot() ? ['--no-sandbox'] : []),
];

function isExecutable(file) {
  try {
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The full path of the first of these programs that is installed. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names
    .flatMap((name) => (isAbsolute(name) ? name : folders.map((folder) => join(folder, name))))
    .find(isExecutable);
}

/** `CHROME_PATH`, or else a Chromium or Chrome on the PATH. */
export function findChromium() {
  const chosen = process.env.CHROME_PATH;
  if (!chosen) return findProgram(...CHROME_NAMES);
  const found = isExecutable(chosen) ? chosen : findProgram(chosen);
  if (!found) throw new Error(`CHROME_PATH is "${chosen}", which is not a program. Correct it or unset it.`);
  return found;
}

/**
 * The Chromium of the tests. Its headless shell is the same engine without the browser's own windows, and opens a page
 * for about half the work. No page here needs a GPU, and imitating one is slower than drawing without it.
 */
export function testChromium() {
  const shell = !process.env.CHROME_PATH && findProgram(...SHELL_NAMES);
  if (!shell) return { executablePath: findChromium(), args: [] };
  return { executablePath: shell, args: ['--disable-gpu', '--disable-software-rasterizer'] };
}
