// A web host that a test can change and switch off.
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { onTestFinished } from 'vitest';
import { LOOPBACK } from '../../../scripts/ports.js';
import { lastingPort } from '../../server/support/port.js';

/**
 * Serves each folder of `sites` under its path, until the test ends. `sites` may be changed later.
 * Nothing may enter the browser's own cache, so whatever works offline is owed to a service worker.
 */
export async function startHost(sites) {
  const port = await lastingPort();
  const server = createServer((request, response) => {
    const [base] = Object.keys(sites)
      .filter((path) => request.url.startsWith(path))
      .sort((one, other) => other.length - one.length);
    if (!base) return response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    sirv(sites[base], { dev: true })(request, response.setHeader('Cache-Control', 'no-store'));
  });
  const start = () => once(server.listen(port, LOOPBACK), 'listening');
  const stop = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  onTestFinished(stop);
  await start();
  return { port, origin: `http://${LOOPBACK}:${port}`, sites, start, stop };
}
