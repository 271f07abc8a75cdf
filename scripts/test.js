// Runs every test, or with `--quick` those that fit in a minute. A missing browser is never a reason to skip.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { chromium } from './browsers/chromium.js';
import { chosenBrowsers, ensureInstalled } from './browsers/index.js';

const failed = [];

/** A command that runs beside another holds its output back until `after`, so that the two reports do not mix. */
async function run(command, { after, env } = {}) {
  const child = spawn(command, {
    shell: true,
    stdio: after ? ['ignore', 'pipe', 'pipe'] : 'inherit',
    env: { ...process.env, ...env },
  });
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (chunk) => output.push(chunk));
  const [status] = await once(child, 'close');
  await after;
  process.stdout.write(Buffer.concat(output));
  if (status !== 0) failed.push(command);
  return status === 0;
}

async function runAll() {
  if (!(await run('node scripts/build.js'))) return;
  await run('vitest run');
  await run('web-test-runner');
}

async function runQuick() {
  if (!(await run('node scripts/build.js modules'))) return;
  // These tests never wait, so more workers than cores would only hold the browser back.
  const env = { TEST_WORKERS: process.env.TEST_WORKERS || availableParallelism() };
  const inNode = run('vitest run --project unit --tags-filter "not slow"', { env });
  await run('web-test-runner "tests/browser/*/play.test.js"', { after: inNode });
}

try {
  // The tests of the package drive Chromium, whichever browsers the element tests use.
  for (const browser of new Set([chromium, ...chosenBrowsers()])) ensureInstalled(browser);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}

await (process.argv.includes('--quick') ? runQuick() : runAll());
if (failed.length) {
  console.error(`Failed: ${failed.join(', ')}`);
  process.exitCode = 1;
}
