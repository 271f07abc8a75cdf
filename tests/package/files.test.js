import { join } from 'node:path';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { describe, expect, inject, it } from 'vitest';
import { boardCode, BUDGETS, gzipped, scriptCode } from '../../scripts/size/measure.js';
import { withPage } from './support/browser.js';

const installed = join(inject('folders').app, 'node_modules/hexacodo');

describe('the package', () => {
  it('passes publint', async () => {
    const { messages, pkg } = await publint({ pkgDir: installed, pack: false, strict: true });
    expect(messages.map((message) => formatMessage(message, pkg))).toEqual([]);
  });
});

describe('the classic script', () => {
  it.each([BUDGETS.script, BUDGETS.boardScript, BUDGETS.onlineScript])(
    '$name does not grow past its size',
    ({ name, limit, held = limit }) => {
      expect(gzipped(scriptCode(name))).toBeLessThanOrEqual(held);
    },
  );

  it('is ASCII, and can be pasted into a script element', () => {
    expect(scriptCode().match(/.{0,20}([\u0080-\uffff]|<\/script|<!--)/i)?.[0]).toBeUndefined();
  });

  it('sets one global of its own, with every export of the engine and addLanguage', async () => {
    await withPage('about:blank', async (page) => {
      const globals = () => page.evaluate(() => Object.getOwnPropertyNames(window));
      const before = await globals();
      await page.addScriptTag({ content: scriptCode() });
      const added = (await globals()).filter((name) => !before.includes(name));
      expect(added.filter((name) => !/^(lit|reactiveElement)[A-Z]/.test(name))).toEqual(['Hexacodo']);
      const engine = await import(join(installed, 'dist/index.js'));
      expect((await page.evaluate(() => Object.keys(window.Hexacodo))).sort()).toEqual(
        [...Object.keys(engine), 'addLanguage'].sort(),
      );
    });
  });
});

describe("the room's code", () => {
  const SIGNS = [/hexacodo-room/, /socket\.io/, /crispEdges/, /Make a room/, /Rejoindre/];

  it('is all in its own script', () => {
    expect(SIGNS.filter((sign) => !sign.test(scriptCode('dist/hexacodo-online.js')))).toEqual([]);
  });

  it.each(['hexacodo.js', 'hexacodo-board.js', 'hexacodo-teaching.js'])('is not in %s', (name) => {
    expect(SIGNS.filter((sign) => sign.test(scriptCode(`dist/${name}`)))).toEqual([]);
  });

  it.each(['index.js', 'elements.js', 'board.js'])('is in nothing that %s can load', (name) => {
    const files = new Set([join(installed, 'dist', name)]);
    for (const file of files) {
      const code = scriptCode(file);
      expect(
        SIGNS.filter((sign) => sign.test(code)),
        file,
      ).toEqual([]);
      for (const [, path] of code.matchAll(/"(\.\.?\/[\w./-]+\.js)"/g)) files.add(join(file, '..', path));
    }
    expect(files.size).toBeGreaterThan(1);
  });
});

describe('hexacodo/board', () => {
  it('does not grow further past its size limit, bundled with Lit', async () => {
    expect(gzipped(await boardCode())).toBeLessThanOrEqual(BUDGETS.board.held);
  });

  it('leaves French, the replay, the new-game panel and the search for later', async () => {
    const board = await boardCode();
    for (const sign of [/Joueurs/, /aria-valuetext/, /class="start"/, /new Worker/]) {
      expect(sign.test(scriptCode()), `${sign} in the script`).toBe(true);
      expect(sign.test(board), `${sign} in the board`).toBe(false);
    }
  });

  it('leaves out the puzzles and the other elements, which the classic script has', async () => {
    const board = await boardCode();
    const puzzleEngine = /(["'`])puzzles\1/;
    for (const sign of [puzzleEngine, /hexacodo-helper/, /hexacodo-scores/]) {
      expect(sign.test(scriptCode()), `${sign} in the script`).toBe(true);
      expect(sign.test(board), `${sign} in the board`).toBe(false);
      expect(sign.test(scriptCode(BUDGETS.boardScript.name)), `${sign} in the board's script`).toBe(false);
    }
  });
});
