import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { LOOPBACK } from '../../../scripts/ports.js';

/** A free port below those that the system hands out, so that no connection takes it while its server restarts. */
export async function lastingPort() {
  for (;;) {
    const port = randomInt(20_000, 32_000);
    const server = createServer().listen(port, LOOPBACK);
    try {
      await once(server, 'listening');
      await once(server.close(), 'close');
      return port;
    } catch (error) {
      if (error.code !== 'EADDRINUSE') throw error;
    }
  }
}
