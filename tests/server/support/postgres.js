// Starts a real PostgreSQL on loopback, in a temporary folder.
import { execFile, execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import {
  chownSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { findProgram, isRoot } from '../../../scripts/browsers/find.js';
import { LOOPBACK } from '../../../scripts/ports.js';
import { lastingPort } from './port.js';

const DEBIAN_FOLDER = '/usr/lib/postgresql';

function programFolder() {
  const onPath = findProgram('initdb');
  if (onPath) return dirname(realpathSync(onPath));
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER).sort((a, b) => b - a) : [];
  const folder = versions
    .map((version) => join(DEBIAN_FOLDER, version, 'bin'))
    .find((bin) => existsSync(join(bin, 'initdb')));
  if (folder) return folder;
  throw new Error(
    'PostgreSQL was not found. On Debian, run:\n\n  sudo apt-get update && sudo apt-get install -y postgresql\n\n' +
      'Elsewhere, put its initdb on the PATH. With STORES=sqlite it is not needed.',
  );
}

/** PostgreSQL refuses to run as root. */
function owner() {
  if (!isRoot()) return {};
  const id = (option) => Number(execFileSync('id', [option, 'postgres'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

/** Gives `url`, `stop(signal)`, `start()` for after a stop, and `remove()`. */
export async function startPostgres() {
  const programs = programFolder();
  const folder = mkdtempSync(join(tmpdir(), 'hexacodo-postgres-'));
  const options = { ...owner(), cwd: folder, env: { ...process.env, LC_ALL: 'C' } };
  if (isRoot()) chownSync(folder, options.uid, options.gid);
  const password = randomBytes(12).toString('hex');
  writeFileSync(join(folder, 'password'), password, { mode: 0o644 });
  const setup = [
    '-D',
    'data',
    '-U',
    'hexacodo',
    '-A',
    'scram-sha-256',
    '--pwfile=password',
    '-E',
    'UTF8',
    '--no-sync',
  ];
  await promisify(execFile)(join(programs, 'initdb'), setup, options);

  const port = await lastingPort();
  let child;
  const postgres = {
    url: `postgres://hexacodo:${password}@${LOOPBACK}:${port}/postgres`,
    start() {
      const settings = ['-D', 'data', '-h', LOOPBACK, '-p', port, '-k', '', '-N', 200];
      child = spawn(join(programs, 'postgres'), settings, {
        ...options,
        stdio: ['ignore', 'ignore', 'pipe'],
      });
      return ready(child);
    },
    /** SIGINT is an orderly stop. SIGQUIT is a crash, from which the next start has to recover. */
    async stop(signal = 'SIGINT') {
      if (child.kill(signal)) await once(child, 'exit');
    },
    async remove() {
      await postgres.stop('SIGQUIT');
      rmSync(folder, { recursive: true, force: true });
    },
  };
  await postgres.start();
  return postgres;
}

function ready(child) {
  return new Promise((resolve, reject) => {
    let log = '';
    child.stderr.on('data', (text) => {
      log = (log + text).slice(-4000);
      if (log.includes('ready to accept connections')) resolve();
    });
    child.on('error', reject).on('exit', () => reject(new Error(`PostgreSQL did not start:\n${log}`)));
  });
}

/** Runs SQL on a connection of its own, and gives the rows. */
export async function queryPostgres(url, sql) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(sql)).rows;
  } finally {
    await client.end();
  }
}

/** Makes an empty database beside the one at `url`, and gives its URL. */
export async function createDatabase(url) {
  const name = `test_${randomBytes(8).toString('hex')}`;
  await queryPostgres(url, `CREATE DATABASE ${name}`);
  return new URL(name, url).href;
}
