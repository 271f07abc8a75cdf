import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, inject, it } from 'vitest';
import { playOneTurn, withFolder } from './support/browser.js';
import { buildApp } from './support/bundling.js';
import { copyProject, installInto, run, typeCheck } from './support/folders.js';

const { scratch, app: fromTarball } = inject('folders');

async function fromGit() {
  const repository = copyProject(join(scratch, 'repository'));
  const git = (...args) =>
    run(repository, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args);
  await git('init');
  await git('add', '.');
  await git('commit', '--no-gpg-sign', '--message', 'Add everything');
  return installInto(join(scratch, 'from-git'), `git+${pathToFileURL(repository)}`);
}

describe.each([
  ['npm pack', () => fromTarball],
  ['a git URL', fromGit],
])('the package installed from %s', (_, install) => {
  let app;
  beforeAll(async () => {
    app = await install();
  });

  it('gives a hint in Node, with the elements imported too', async () => {
    const [plain, inSlices] = JSON.parse(await run(app, 'node', 'hint.js'));
    expect(plain).toMatch(/^Cr3@/);
    expect(inSlices).toBe(plain);
  });

  it('has the command, and the bot of its manual to try it with', async () => {
    const args = ['arena', './node_modules/hexacodo/docs/examples/sampler.js', 'easy', '--rounds', '2'];
    expect(await run(app, 'npx', '--no', 'hexacodo', ...args)).toMatch(/sampler.js \| 1 \| [\d.]+% ± /);
  });

  it.each(['node16', 'bundler'])('type-checks with moduleResolution %s', async (resolution) => {
    expect(await typeCheck(app, 'types/consumer.ts', resolution)).toBe('');
  });

  it('plays in a Vite app, where the board and the engine share one Game class', async () => {
    await withFolder(await buildApp(join(app, 'plain')), async (page) => {
      const board = page.locator('hexacodo-board');
      await playOneTurn(board);
      expect(await board.evaluate(({ game }) => game instanceof window.Game)).toBe(true);
      expect(await board.evaluate(async (element) => (await element.hint()).reason.message)).toMatch(/\w/);
    });
  });
});
