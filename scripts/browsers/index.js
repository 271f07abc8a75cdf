import { execFileSync } from 'node:child_process';
import { chromium } from './chromium.js';
import { findProgram, isRoot } from './find.js';
import { firefox } from './firefox.js';
import { webkit } from './webkit.js';

const BROWSERS = { chromium, firefox, webkit };

/** The browsers that `BROWSERS` names, or else Chromium. */
export function chosenBrowsers() {
  return (process.env.BROWSERS || 'chromium').split(',').map((name) => {
    if (Object.hasOwn(BROWSERS, name)) return BROWSERS[name];
    throw new Error(`BROWSERS names "${name}". Use any of: ${Object.keys(BROWSERS).join(',')}`);
  });
}

/** Installs a missing browser where that is safe. Elsewhere it throws, with the command to run. */
export function ensureInstalled({ name, packages, isInstalled, advice = '' }) {
  if (isInstalled()) return;
  const install = ['install', '-y', ...packages];
  if (isRoot() && findProgram('apt-get')) {
    console.log(`${name} is missing, so it is being installed: apt-get ${install.join(' ')}`);
    const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
    execFileSync('apt-get', ['update'], options);
    execFileSync('apt-get', install, options);
    if (isInstalled()) return;
  }
  throw new Error(
    `The browser tests need ${name}, which was not found. On Debian, run:\n\n` +
      `  sudo apt-get update && sudo apt-get ${install.join(' ')}\n\n${advice}`,
  );
}
