import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, inject, it } from 'vitest';
import { playOneTurn, withFolder } from './support/browser.js';
import { buildApp } from './support/bundling.js';
import { frameworkExamples } from './support/examples.js';
import { copyProject, installInto, run } from './support/folders.js';
import { typeCheck } from './support/type-check.js';

const { scratch, app: fromTarball } = inject('folders');

const RESULTS = { hint: expect.stringMatching(/^Cr3@/), rounds: 2, sameRecord: true };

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

  it('gives a hint and runs the arena from CommonJS, with the same classes as an import', async () => {
    expect(JSON.parse(await run(app, 'node', 'commonjs/main.cjs'))).toEqual({ ...RESULTS, oneCopy: true });
  });

  it('does the same where Node cannot require an ES module, and each copy takes the games of the other', async () => {
    const printed = await run(app, 'node', '--no-experimental-require-module', 'commonjs/main.cjs');
    expect(JSON.parse(printed)).toEqual({ ...RESULTS, oneCopy: false });
  });

  it('has the command, and the bot of its manual to try it with', async () => {
    const args = ['arena', './node_modules/hexacodo/docs/examples/sampler.js', 'easy', '--rounds', '2'];
    expect(await run(app, 'npx', '--no', 'hexacodo', ...args)).toMatch(/sampler.js \| 1 \| [\d.]+% ± /);
  });

  it('type-checks, in the TSX of React 19 too', async () => {
    const files = ['consumer.ts', 'elements.tsx', 'react.tsx'];
    const written = frameworkExamples('tsx');
    const links = { '@types/react': '@types/react' };
    expect(await typeCheck(app, { files, written, links, options: { jsx: 'react-jsx' } })).toBe('');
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
