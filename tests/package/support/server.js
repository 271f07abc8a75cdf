import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { inject, onTestFinished } from 'vitest';
import { userEnvironment } from './folders.js';

/** The settings of whoever runs the tests must not reach the server: they could name a real database. */
const UNSET = Object.fromEntries(
  ['HOST', 'DATABASE_URL', 'PUBLIC_URL', 'TRUSTED_PROXIES', 'IDLE_DAYS', 'LOG_LEVEL'].map((name) => [
    name,
    '',
  ]),
);

/**
 * Runs a command that serves, until the test ends. `ended` gives its status and output once every process that
 * it started has ended. `ready()` gives the address that it prints.
 */
export function launch({ command = ['node', resolve('dist/server/command.js')], cwd, env } = {}) {
  const dataDir = env?.DATA_DIR ?? mkdtempSync(join(inject('folders').scratch, 'rooms-'));
  const child = spawn(command[0], command.slice(1), {
    cwd,
    env: { ...userEnvironment, ...UNSET, PORT: '0', DATA_DIR: dataDir, ...env },
    detached: true,
  });
  const output = { stdout: '', stderr: '' };
  for (const name of Object.keys(output)) child[name].on('data', (text) => (output[name] += text));
  let isRunning = true;
  const ended = once(child, 'close').then(([status]) => {
    isRunning = false;
    return { status, ...output };
  });
  onTestFinished(async () => {
    if (isRunning) process.kill(-child.pid, 'SIGKILL');
    await ended;
  });
  async function ready() {
    for (;;) {
      const address = /is at (http:\S+)\n/.exec(output.stdout);
      if (address) return address[1];
      if (!isRunning) throw new Error(`The server stopped:\n${output.stdout}${output.stderr}`);
      await Promise.race([once(child.stdout, 'data'), ended]);
    }
  }
  return { child, dataDir, ended, ready };
}

/** A server that listens, at `url`. */
export async function serve(options) {
  const server = launch(options);
  return { ...server, url: await server.ready() };
}
