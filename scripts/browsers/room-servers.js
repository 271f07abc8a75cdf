// Starts the real server for rooms on loopback, for a browser test to use and to put through troubles.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pino from 'pino';
import { freePort, LOOPBACK } from '../ports.js';

/** While `isBroken()` holds, every call but `close` and `listen` fails, as when a database is down. */
function breakable(store, isBroken) {
  return new Proxy(store, {
    get: (target, name) => {
      if (typeof target[name] !== 'function') return target[name];
      const mayFail = name !== 'close' && name !== 'listen';
      return (...values) =>
        mayFail && isBroken() ? Promise.reject(new Error('The database is down.')) : target[name](...values);
    },
  });
}

export function roomServers() {
  const servers = new Map();

  async function run(server) {
    const { startServer, openStore } = await import('../../dist/server/index.js');
    server.store = await openStore({ dataDir: server.dataDir });
    server.running = await startServer({
      store: breakable(server.store, () => server.isBroken),
      log: pino({ level: 'silent' }),
      host: LOOPBACK,
      port: server.port,
      botPauseMs: 0,
      checkMs: 100,
      ...server.options,
    });
  }

  async function stop(server) {
    server.isBroken = false;
    await server.running?.close();
    server.running = undefined;
  }

  async function remove(server) {
    await stop(server);
    rmSync(server.dataDir, { recursive: true, force: true });
    servers.delete(server.url);
  }

  const actions = {
    stop,
    run,
    remove,
    breakStore: (server) => void (server.isBroken = true),
    mendStore: (server) => void (server.isBroken = false),
    expire: (server) => server.store.expire(-1, 3_600_000),
  };

  async function start(options) {
    const port = await freePort();
    const dataDir = mkdtempSync(join(tmpdir(), 'hexacodo-browser-'));
    const server = { url: `http://${LOOPBACK}:${port}`, port, dataDir, options };
    servers.set(server.url, server);
    await run(server);
    return server.url;
  }

  return {
    name: 'hexacodo:room-servers',
    serverStop: () => Promise.all([...servers.values()].map(remove)),
    async executeCommand({ command, payload }) {
      if (command === 'room-server-start') return { value: await start(payload) };
      if (command === 'room-server')
        return { value: await actions[payload.action](servers.get(payload.url)) };
    },
  };
}
