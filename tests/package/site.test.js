import { spawn } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { describe, expect, inject, it, onTestFinished } from 'vitest';
import { playOneTurn, withFolder, withPage } from './support/browser.js';
import { copyProject, run, userEnvironment } from './support/folders.js';

const { scratch } = inject('folders');

/** Runs `npm start` until the test ends, and gives the address that it prints. */
function start(cwd) {
  const server = spawn('npm', ['start'], { cwd, env: userEnvironment, detached: true });
  onTestFinished(() => server.exitCode === null && process.kill(-server.pid));
  let output = '';
  return new Promise((resolve, reject) => {
    server.stderr.on('data', (text) => (output += text));
    server.stdout.on('data', (text) => {
      const address = /http:\/\/127\.0\.0\.1:\d+\//.exec(stripVTControlCharacters((output += text)));
      if (address) resolve(address[0]);
    });
    server.on('exit', () => reject(new Error(`npm start stopped:\n${output}`)));
  });
}

async function expectSite(page) {
  await playOneTurn(page.locator('hexacodo-board').first());
  const script = await page.request.get(new URL('hexacodo.js', page.url()).href);
  expect(await script.text()).toMatch(/^\/\*! hexacodo/);
}

describe('the site', () => {
  it('is playable after `npm start` alone on a fresh clone', async () => {
    await withPage(await start(copyProject(join(scratch, 'clone'))), expectSite);
  });

  it('builds to a folder whose pages all work under any path', async () => {
    const folder = join(scratch, 'site');
    await run('.', 'npm', 'run', 'build:site', '--', '--outDir', folder);
    const visit = async (page) => {
      await expectSite(page);
      for (const name of readdirSync('demo').filter((file) => file.endsWith('.html'))) {
        expect((await page.goto(new URL(name, page.url()).href)).ok(), name).toBe(true);
      }
    };
    await withFolder(folder, visit, '/any/path/');
  });
});
