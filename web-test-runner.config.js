import { defaultReporter } from '@web/test-runner';
import { hostPages } from './scripts/browsers/hosts.js';
import { chosenBrowsers } from './scripts/browsers/index.js';
import { driverPlugin, Launcher } from './scripts/browsers/launcher.js';
import { closingReporter } from './scripts/browsers/reporter.js';
import { roomServers } from './scripts/browsers/room-servers.js';
import { ENTRIES } from './scripts/build/entries.js';
import { freePort } from './scripts/ports.js';
import { testWorkers } from './scripts/workers.js';

const MINUTE = 60_000;
const BUILT = new Map(ENTRIES.map(({ name, output }) => [name, `/dist/${output}.js`]));

// Its own modules need a bundler, to choose between their files for Node and for browsers.
BUILT.set('socket.io-client', '/node_modules/socket.io-client/dist/socket.io.esm.min.js');

const chosen = chosenBrowsers();
const browsers = chosen.map((browser) => new Launcher(browser, Math.ceil(testWorkers() / chosen.length)));
const hosts = hostPages();

export default {
  files: 'tests/browser/**/*.test.js',
  // The runner listens on every interface when it is given `localhost` or `127.0.0.1`.
  hostname: '127.1',
  port: await freePort(),
  browsers,
  concurrentBrowsers: browsers.length,
  nodeResolve: { exportConditions: ['browser', 'production'] },
  preserveSymlinks: true,
  middleware: [hosts.middleware],
  plugins: [
    driverPlugin(),
    hosts.plugin,
    roomServers(),
    { name: 'hexacodo:entries', resolveImport: ({ source }) => BUILT.get(source) },
  ],
  reporters: [defaultReporter(), closingReporter()],
  // Tests wait for conditions, so these limits only end a run that hangs.
  browserStartTimeout: 2 * MINUTE,
  testsStartTimeout: 2 * MINUTE,
  testsFinishTimeout: 15 * MINUTE,
  testFramework: { config: { timeout: 2 * MINUTE, grep: process.env.GREP } },
  testRunnerHtml: (framework) =>
    `<!doctype html><html lang="en"><meta charset="utf-8"><title>Test</title>
    <body style="margin: 0"><script type="module" src="${framework}"></script></body></html>`,
};
