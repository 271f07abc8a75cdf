// The product's own server, which has the site, the scripts and the rooms.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LOOPBACK } from '../ports.js';

/** The name that the pictures show in place of loopback and a port. */
export const HOST = 'club.example';

export async function startServer(port) {
  const folder = mkdtempSync(join(tmpdir(), 'hexacodo-pictures-'));
  const preload = new URL('server-preload.js', import.meta.url).href;
  // The caller's environment is left out, since it could name a real database.
  const child = spawn(process.execPath, ['--import', preload, 'dist/server/command.js'], {
    env: { HOST: LOOPBACK, PORT: port, DATA_DIR: folder, PUBLIC_URL: `http://${HOST}/`, LOG_LEVEL: 'silent' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(child, 'close').then(() => rmSync(folder, { recursive: true }));
  const hasStarted = await Promise.race([once(child.stdout, 'data'), ended]);
  if (!hasStarted) throw new Error('The server stopped before it was ready.');
  return {
    stop() {
      child.kill();
      return ended;
    },
  };
}
