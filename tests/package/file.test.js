// What only a top-level page can show: `file://`, and memory once the collector has run.
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, describe, expect, it } from 'vitest';
import { STANDALONE } from '../../scripts/build/entries.js';
import { partsOf, playOneTurn, withPage } from './support/browser.js';

const TAGS = ['board', 'tile', 'puzzle', 'helper', 'scores'].map((name) => `hexacodo-${name}`);

const folder = mkdtempSync(join(tmpdir(), 'hexacodo-file-'));
for (const name of STANDALONE) copyFileSync(`dist/${name}`, join(folder, name));
writeFileSync(
  join(folder, 'index.html'),
  `<!doctype html><script src="hexacodo.js"></script>${TAGS.map((tag) => `<${tag}></${tag}>`).join('')}`,
);
const base = `${pathToFileURL(folder)}/`;

afterAll(() => rmSync(folder, { recursive: true }));

describe('a page that is opened from a file', () => {
  it('plays, hints included, and asks for nothing but the script', () =>
    withPage(`${base}index.html`, async (page) => {
      const requests = [];
      page.on('request', (request) => requests.push(request.url()));
      await page.reload();
      const board = page.locator('hexacodo-board');
      await partsOf(board, 'hint-button').click();
      await board.locator('.hinted').waitFor();
      await playOneTurn(board);
      for (const tag of TAGS) await page.locator(`${tag} .art`).first().waitFor();
      expect(await partsOf(page, 'error').count()).toBe(0);
      expect(requests.filter((url) => !url.startsWith('blob:'))).toEqual([
        `${base}index.html`,
        `${base}hexacodo.js`,
      ]);
    }));

  it('may be the page for an iframe', () =>
    withPage(`${base}embed.html?players=human+easy`, (page) => playOneTurn(page.locator('hexacodo-board'))));

  it('frees 500 elements once they are removed', () =>
    withPage(`${base}index.html`, async (page) => {
      await page.evaluate(async (tags) => {
        globalThis.visitors = [];
        for (let visit = 0; visit < 500; visit++) {
          const element = globalThis.document.createElement(tags[visit % tags.length]);
          element.storageKey = 'club';
          globalThis.document.body.replaceChildren(element);
          await element.updateComplete;
          element.remove();
          globalThis.visitors.push(new WeakRef(element));
        }
      }, TAGS);
      const survivors = async () => {
        await page.requestGC();
        return page.evaluate(() =>
          globalThis.visitors.flatMap((visitor) => visitor.deref()?.localName ?? []),
        );
      };
      await expect.poll(survivors, { timeout: 30_000 }).toEqual([]);
    }));
});
