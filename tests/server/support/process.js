// The built command, as a process that a test can kill and start again at the same address.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { LOOPBACK } from '../../../scripts/ports.js';
import { lastingPort } from './port.js';

const COMMAND = fileURLToPath(new URL('../../../dist/server/command.js', import.meta.url));

class ServerProcess {
  /** All that it has printed, through all its starts. */
  output = '';
  #environment;
  #child;

  constructor(port, { dataDir, databaseUrl }) {
    this.url = `http://${LOOPBACK}:${port}`;
    this.#environment = { HOST: LOOPBACK, PORT: port, DATA_DIR: dataDir, DATABASE_URL: databaseUrl };
  }

  get pid() {
    return this.#child.pid;
  }

  start() {
    const child = (this.#child = spawn(process.execPath, [COMMAND], { env: this.#environment }));
    const from = this.output.length;
    return new Promise((resolve, reject) => {
      const read = (text) => {
        this.output += text;
        if (this.output.includes(this.url, from)) resolve();
      };
      child.stdout.on('data', read);
      child.stderr.on('data', read);
      child.on('close', () => reject(new Error(`The server did not start:\n${this.output.slice(from)}`)));
    });
  }

  /** As `kill -9` does. */
  async kill() {
    if (this.#child.kill('SIGKILL')) await once(this.#child, 'exit');
  }

  async health() {
    return (await fetch(`${this.url}/healthz`)).status;
  }
}

/** `database` is what a store's `fresh()` gives. The process is killed when the test ends. */
export async function startProcess(database) {
  const server = new ServerProcess(await lastingPort(), database);
  onTestFinished(() => server.kill());
  await server.start();
  return server;
}
