// Each application gives the board fresh arrays on every render, and renders again after every move.
import { join } from 'node:path';
import { describe, expect, inject, it } from 'vitest';
import { partsOf, playOneTurn, withFolder } from './support/browser.js';
import { buildApp } from './support/bundling.js';
import { run } from './support/folders.js';

async function expectWorking(page) {
  const board = page.locator('hexacodo-board');
  const saved = () => board.evaluate(({ game }) => JSON.stringify(game));
  await playOneTurn(board);
  await page.locator('#sources', { hasText: /^user bot$/ }).waitFor();
  expect(await board.evaluate(({ players }) => players)).toEqual(['human', 'easy']);
  expect(await partsOf(board, 'hint-button').count()).toBe(0);

  const before = await saved();
  await page.click('#rename');
  await board.getByText('Papa').first().waitFor();
  expect(await saved()).toBe(before);
  expect(await partsOf(board, 'error').count()).toBe(0);
}

describe.each(['react', 'vue', 'svelte'])('a page made with %s', (framework) => {
  const root = join(inject('folders').app, framework);

  it('sets properties, hears events, turns hints off and keeps the game when it renders again', async () => {
    await withFolder(await buildApp(root), expectWorking);
  });

  it('does the same when a server renders it first', async () => {
    const markup = (await run(await buildApp(root, { ssr: 'server.js' }), 'node', 'server.js')).trim();
    expect(markup).toContain('<hexacodo-board');
    const prerender = {
      name: 'prerender',
      transformIndexHtml: (html) => html.replace('<div id="app">', (tag) => tag + markup),
    };
    await withFolder(await buildApp(root, { plugins: [prerender] }), expectWorking);
  });
});
