import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { freePort, LOOPBACK } from '../ports.js';
import { findProgram } from './find.js';
import { startWebDriver } from './webdriver.js';

const SCREEN = '4096x2400x24';
/** With no window manager, a window has the focus only under the idle pointer, which is at the screen's centre. */
const CORNER = { x: 2040, y: 1190 };

export const webkit = {
  name: 'WebKit',
  packages: ['webkit2gtk-driver', 'xvfb'],
  isInstalled: () => findProgram('WebKitWebDriver') && findProgram('Xvfb'),
  capabilities: [],
  joinsPresses: ['click', 'mouseDown'],
  start,
};

/** A process group of its own lets the program be ended together with all that it started. */
function launch(program, args, options) {
  const child = spawn(program, args, { stdio: 'ignore', detached: true, ...options });
  process.once(
    'exit',
    () => child.exitCode === null && child.signalCode === null && process.kill(-child.pid),
  );
  return child;
}

/** WebKitGTK has no headless mode, so it gets a display that nobody sees. */
async function startDisplay() {
  const options = ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', SCREEN];
  const server = launch('Xvfb', options, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await once(server.stdout, 'data');
  return `:${String(number).trim()}`;
}

async function start() {
  const port = await freePort();
  const server = launch('WebKitWebDriver', [`--host=${LOOPBACK}`, `--port=${port}`], {
    env: {
      ...process.env,
      DISPLAY: await startDisplay(),
      GDK_BACKEND: 'x11',
      NO_AT_BRIDGE: '1',
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    },
  });
  const url = `http://${LOOPBACK}:${port}`;
  while (!(await fetch(`${url}/status`).catch(() => false))) {
    if (server.exitCode !== null) throw new Error(`WebKitWebDriver stopped with code ${server.exitCode}.`);
    await setTimeout(50);
  }
  return startWebDriver(url, CORNER);
}
