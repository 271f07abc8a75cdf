// Runs every test: vitest, then the element tests in real browsers. A missing browser is never a reason to skip.
import { spawnSync } from 'node:child_process';
import { chromium } from './browsers/chromium.js';
import { chosenBrowsers, ensureInstalled } from './browsers/index.js';

const succeeds = (command) => spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;

try {
  // The tests of the package drive Chromium, whichever browsers the element tests use.
  for (const browser of new Set([chromium, ...chosenBrowsers()])) ensureInstalled(browser);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}

if (!succeeds('node scripts/build.js')) process.exit(1);

const failed = ['vitest run', 'web-test-runner'].filter((command) => !succeeds(command));
if (failed.length) {
  console.error(`Failed: ${failed.join(', ')}`);
  process.exit(1);
}
