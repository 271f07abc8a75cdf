// The command `hexacodo serve`: installed outside the checkout, and on a fresh clone.
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { beforeAll, describe, expect, inject, it } from 'vitest';
import { parseRecord } from '../../dist/index.js';
import { joinRoom } from '../../dist/online.js';
import { STANDALONE } from '../../scripts/build/entries.js';
import { freePort, LOOPBACK } from '../../scripts/ports.js';
import { copyProject, installInto, run } from './support/folders.js';
import { launch, serve } from './support/server.js';

const { scratch, tarball, app: embedder } = inject('folders');
const NPX = ['npx', '--no', 'hexacodo', 'serve'];
const textAt = async (url) => (await fetch(url)).text();
const logOf = (stdout) => stdout.match(/^\{.*/gm).map((line) => JSON.parse(line));

describe('someone who only embeds', () => {
  it('installs no driver, and none of the server’s libraries', () => {
    const unwanted = /^(@?libsql|pg|socket\.io|engine\.io|pino|valibot|sirv|rate-limiter-flexible)$/;
    const installed = readdirSync(join(embedder, 'node_modules'));
    expect(installed).toContain('lit');
    expect(installed.filter((name) => unwanted.test(name))).toEqual([]);
  });

  it.each([
    ['libsql', {}],
    ['pg', { DATABASE_URL: `postgres://${LOOPBACK}:1/rooms` }],
  ])('is told to install %s on trying to serve', async (driver, env) => {
    const { status, stderr } = await launch({ command: NPX, cwd: embedder, env }).ended;
    expect([status, stderr]).toEqual([1, expect.stringMatching(`npm install ${driver}\n$`)]);
  });
});

describe('the installed server, with its driver', () => {
  const cwd = join(scratch, 'with-driver');
  const dist = join(cwd, 'node_modules/hexacodo/dist');
  const command = [join(cwd, 'node_modules/.bin/hexacodo'), 'serve'];

  beforeAll(async () => {
    await installInto(cwd, tarball);
    const { libsql } = JSON.parse(readFileSync('package.json', 'utf8')).devDependencies;
    await run(cwd, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', `libsql@${libsql}`);
  });

  it('plays a round, stops with npx, logs no token, and has the room when it starts again', async () => {
    const env = { DATA_DIR: '', LOG_LEVEL: 'debug', PUBLIC_URL: 'https://example.org/games' };
    const first = await serve({ command: NPX, cwd, env });
    const { code, url, ownerToken, seats } = JSON.parse(await run(cwd, 'node', 'online.js', first.url));
    expect(url).toBe(`https://example.org/games/room.html?room=${code}`);
    const { scores } = parseRecord(seats[0].record).result;
    expect(seats.map(({ totals }) => totals)).toEqual([scores, scores]);

    first.child.kill('SIGTERM');
    const { stdout, stderr } = await first.ended;
    expect(logOf(stdout).at(-1)).toMatchObject({ level: 'info', msg: 'Stopped' });
    for (const secret of [ownerToken, ...seats.map(({ token }) => token)]) {
      expect(stdout + stderr).not.toContain(secret);
    }
    expect(readdirSync(join(cwd, 'hexacodo-data'))).toContain('rooms.db');

    const second = await serve({ command, cwd, env });
    const room = await joinRoom(second.url, code, { token: seats[1].token });
    room.close();
    expect(room.state.totals).toEqual(scores);
  });

  it('serves the site and the scripts to embed, and not the rest of the package', async () => {
    const { url } = await serve({ command, cwd });
    expect(await textAt(`${url}room.html`)).toContain('<title>Play together');
    for (const name of STANDALONE) {
      expect(await textAt(url + name), name).toBe(readFileSync(join(dist, name), 'utf8'));
      expect(existsSync(join(dist, 'site', name)), `${name} is packed twice`).toBe(false);
    }
    for (const path of ['index.js', 'server/command.js', 'package.json', 'hexacodo-data/rooms.db']) {
      expect((await fetch(url + path)).status, path).toBe(404);
    }
  });

  it('starts with no site, and says so', async () => {
    const bare = join(cwd, 'node_modules/bare');
    cpSync(join(dist, '..'), bare, { recursive: true });
    rmSync(join(bare, 'dist/site'), { recursive: true });
    const server = await serve({ command: ['node', join(bare, 'dist/server/command.js')] });
    expect((await fetch(`${server.url}healthz`)).status).toBe(200);
    server.child.kill('SIGINT');
    expect(await server.ended).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('No site is built'),
    });
  });

  it('carries the licence of each library that it includes', () => {
    const licences = readFileSync(join(dist, 'server/LICENSES.txt'), 'utf8');
    for (const name of ['socket.io', 'ws', 'valibot', 'pino', 'rate-limiter-flexible', 'sirv', 'uqr']) {
      expect(licences).toContain(`\n== ${name} `);
    }
  });

  it('gives its help', async () => {
    const { status, stdout } = await launch({ command: [...command, '--help'] }).ended;
    expect([status, stdout]).toEqual([0, expect.stringContaining('DATABASE_URL')]);
    expect(await run(cwd, command[0], '--help')).toContain('hexacodo serve');
  });
});

describe('a server that cannot start says why, in one line', () => {
  async function refusal(env) {
    const { status, stderr } = await launch({ env }).ended;
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^.+\n$/)]);
    return stderr;
  }

  it('for a bad setting', async () => {
    expect(await refusal({ PORT: 'eighty' })).toMatch(/^PORT must be/);
    expect(await refusal({ DATABASE_URL: 'mysql://rooms' })).toMatch(/^DATABASE_URL/);
    expect(await refusal({ DATA_DIR: 'dist/site/rooms' })).toMatch(/^DATA_DIR must lie outside/);
  });

  it('for a folder that cannot be made', async () => {
    const file = join(scratch, 'not-a-folder');
    writeFileSync(file, '');
    expect(await refusal({ DATA_DIR: file })).toContain(file);
  });

  it('for a port in use', async () => {
    const { port } = new URL((await serve()).url);
    expect(await refusal({ PORT: port })).toContain(`Port ${port} is in use`);
  });

  it('for a database that does not answer, without its password', async () => {
    const message = await refusal({
      DATABASE_URL: `postgres://ada:hush@${LOOPBACK}:${await freePort()}/rooms`,
    });
    expect(message).toMatch(/DATABASE_URL.*ECONNREFUSED/);
    expect(message).not.toContain('hush');
  });
});

it('`npm run serve` builds and serves a fresh clone, and stops cleanly on Ctrl+C and when npm is ended', async () => {
  const cwd = copyProject(join(scratch, 'served-clone'));
  // The test of `npm start` really installs the packages. tests/scripts/commands.test.js holds this command to the same.
  symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'), 'junction');
  const stops = [({ pid }) => process.kill(-pid, 'SIGINT'), (npm) => npm.kill('SIGTERM')];
  for (const stop of stops) {
    const { url, child, ended } = await serve({
      command: ['npm', 'run', 'serve'],
      cwd,
      env: { DATA_DIR: '' },
    });
    expect(await textAt(url)).toContain('<title>Play');
    expect((await fetch(`${url}healthz`)).status).toBe(200);
    stop(child);
    expect(logOf((await ended).stdout).at(-1).msg).toBe('Stopped');
  }
});
