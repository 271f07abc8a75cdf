// The oldest supported browsers, and older ones, as imitated in Chromium.
import { readFileSync } from 'node:fs';
import { parse } from 'acorn';
import { describe, expect, it } from 'vitest';
import { pageNames } from '../../demo/pages.js';
import { formatPuzzle, formatPuzzleSet, formatRecord, Game, generatePuzzle } from '../../dist/index.js';
import { STANDALONE } from '../../scripts/build/entries.js';
import { OLDEST } from '../../scripts/build/targets.js';
import { builtScript, ELEMENTS, useEveryElement, withArticle } from './support/article.js';
import { partsOf, playOneTurn, withPage } from './support/browser.js';
import { imitationOf } from './support/imitation.js';
import { eventually } from './support/play.js';
import { serve } from './support/server.js';

const SCRIPT = '<script src="hexacodo.js"></script>';
const OLD_CHROME = imitationOf('chrome', OLDEST.chrome);
const IOS_15_0 = imitationOf('ios_saf', [15, 0]);

/** Opens the served site for `use(page, open)`. */
async function withSite(first, use) {
  const { url } = await serve();
  await withPage('about:blank', async (page) => {
    await page.addInitScript(first);
    await use(page, (address) => page.goto(new URL(address, url).href, { waitUntil: 'commit' }));
  });
}

describe.each(['chrome', 'firefox', 'ios_saf'])('the oldest supported %s', (browser) => {
  const first = imitationOf(browser, OLDEST[browser]);

  it('plays a round, and runs every element', () =>
    withArticle({ html: SCRIPT + ELEMENTS, first }, async (page) => {
      expect(await page.evaluate(() => typeof Object.groupBy)).toBe('undefined');
      await useEveryElement(page);
    }));
});

describe('Chrome before 115', () => {
  it('shows every page of the site, and the frame', () =>
    withSite(OLD_CHROME, async (page, open) => {
      const puzzle = generatePuzzle({ kind: 'fill', level: 1, seed: 1 });
      const [link, set] = [formatPuzzle(puzzle), formatPuzzleSet({ puzzles: [puzzle] })];
      const record = formatRecord(new Game({ players: 2, seed: 1 }));
      const links = [
        `index.html?hexacodo-record=${record}`,
        `integrate.html#show=replay&record=${record}&v=1`,
        `puzzles.html#puzzle=${link}`,
        `editor.html#puzzle=${link}`,
        `class.html#set=${set}`,
        `worksheet.html#set=${set}`,
      ];
      for (const name of [...links, ...pageNames(true)]) {
        await open(name);
        await page.locator('h1').first().waitFor();
        await page.evaluate(() =>
          Promise.all([...document.querySelectorAll('*')].map((each) => each.updateComplete)),
        );
        // The one refusal is how the engine learns that it must wait. Any other is a call that came too early.
        expect(await page.evaluate(() => window.wasmRefusals), name).toBe(1);
      }
      await open('embed.html?seed=1');
      await playOneTurn(page.locator('hexacodo-board'));
    }));

  it('tells a script that comes too early to wait, and is none the worse for it', () => {
    // The elements are made here, so that the engine cannot have started while the page was being parsed.
    const early = `<script>
      const [board, puzzle] = ['board', 'puzzle'].map((name) => document.body.appendChild(document.createElement('hexacodo-' + name)));
      const codeOf = (call) => { try { call() } catch ({ code, message }) { return [code, message] } };
      window.early = { game: board.game, puzzle: puzzle.puzzle, refusals: [() => new Hexacodo.Game({ players: 2 }).legalMoves(), () => board.newGame()].map(codeOf) };
      window.late = Promise.all([
        board.hint().then(({ move }) => move.kind),
        Hexacodo.generatePuzzleAsync({ kind: 'fill', level: 1, seed: 1, workers: 0 }).then(({ kind }) => kind),
        Hexacodo.ready().then(() => new Hexacodo.Game({ players: 2 }).legalMoves()[0].kind),
      ]);
    </script>`;
    return withArticle({ html: SCRIPT + early, first: OLD_CHROME }, async (page) => {
      const refusal = ['no-wasm', expect.stringContaining('await ready()')];
      expect(await page.evaluate(() => window.early)).toEqual({ refusals: [refusal, refusal] });
      expect(await page.evaluate(() => window.late)).toEqual(['place', 'fill', 'place']);
      await partsOf(page.locator('hexacodo-puzzle'), 'hand-tile').first().waitFor();
      expect(await partsOf(page, 'error').count()).toBe(0);
    });
  });

  it('with no workers runs many searches at once, each to its own answer', () =>
    withArticle({ html: SCRIPT, first: OLD_CHROME }, async (page) => {
      const [together, inTurn] = await page.evaluate(async () => {
        const { Game, hint, hintAsync, ready } = window.Hexacodo;
        await ready();
        const asked = [...Array(12).keys()].map((seed) => [
          new Game({ players: 2, seed }).view(0),
          { seed, playouts: 20_000, workers: 0 },
        ]);
        return [
          await Promise.all(asked.map((each) => hintAsync(...each))),
          asked.map((each) => hint(...each)),
        ];
      });
      expect(together.map(({ candidates }) => candidates)).toEqual(
        inTurn.map(({ candidates }) => candidates),
      );
    }));

  it("still blames the page's policy when the start in the background is forbidden", () => {
    const first = `${OLD_CHROME}; WebAssembly.instantiate = () => Promise.reject(new Error('Refused by the policy'));`;
    return withArticle({ html: `${SCRIPT}<hexacodo-board></hexacodo-board>`, first }, async (page) => {
      expect(await partsOf(page, 'error').textContent()).toMatch(/wasm-unsafe-eval.*Refused by the policy/s);
    });
  });
});

describe('a browser that is too old', () => {
  const LISTENER =
    "<script>codes = []; addEventListener('hexacodo-error', (event) => codes.push(event.detail.code))</script>";
  const TWO = '<hexacodo-board></hexacodo-board><div lang="fr"><hexacodo-puzzle></hexacodo-puzzle></div>';
  const MESSAGES = [
    expect.stringMatching(/^This browser is too old.*iOS\s15\.4/),
    expect.stringMatching(/^Ce navigateur est trop ancien/),
  ];

  it.each([
    ['iOS 15.0', IOS_15_0],
    ['iOS 12', imitationOf('ios_saf', [12, 0])],
    ['Chrome 90', imitationOf('chrome', [90, 0])],
    ['Firefox 52, with no custom elements', imitationOf('firefox', [52, 0])],
  ])('is told so by each element, in %s', (_, first) =>
    withArticle({ html: LISTENER + SCRIPT + TWO + SCRIPT, first }, async (page) => {
      // Playwright's own scripts need a newer browser than these.
      const session = await page.context().newCDPSession(page);
      const expression = `[codes, [].map.call(document.querySelectorAll('hexacodo-board, hexacodo-puzzle'),
        (element) => (element.shadowRoot || element).textContent)]`;
      const { result } = await session.send('Runtime.evaluate', { expression, returnByValue: true });
      expect(result.value).toEqual([['old-browser', 'old-browser'], MESSAGES]);
    }),
  );

  it('is told so by the ES modules too', () => {
    const first = IOS_15_0;
    return withSite(first, async (page, open) => {
      await page.route('**/old-browser.js', (route) =>
        route.fulfill({ contentType: 'text/javascript', body: '' }),
      );
      await open('learn.html');
      await page.waitForLoadState();
      await page.evaluate("document.documentElement.append(document.createElement('hexacodo-board'))");
      expect(await partsOf(page, 'error').last().textContent()).toEqual(MESSAGES[0]);
    });
  });

  it('is told so, and nothing else, by the site and the frame', () =>
    withSite(IOS_15_0, async (page, open) => {
      for (const [address, message] of [
        ['index.html', 0],
        ['class.html?lang=fr', 1],
        ['embed.html', 0],
      ]) {
        await open(address);
        await page.getByRole('alert').waitFor();
        await eventually(() => page.evaluate(() => document.readyState)).toBe('complete');
        expect((await page.locator('body').innerText()).trim(), address).toEqual(MESSAGES[message]);
        expect(await page.locator('h1, hexacodo-board').count()).toBe(0);
        // A stopped page can hold the message and never draw it.
        await page.waitForFunction("performance.getEntriesByName('first-contentful-paint').length");
      }
    }));

  it.each(STANDALONE.filter((name) => name.endsWith('.js')))(
    'can read %s, which has the syntax of 2015',
    (name) => {
      expect(() => parse(builtScript(name), { ecmaVersion: 2015 })).not.toThrow();
    },
  );

  it("can read the site's check, which has the syntax of 2009 and const", () => {
    const code = builtScript('site/old-browser.js').replace(/\bconst\b/g, 'var');
    expect(() => parse(code, { ecmaVersion: 5 })).not.toThrow();
  });
});

it('the manual lists the browsers that the build and the linter enforce', () => {
  const { browserslist } = JSON.parse(readFileSync('package.json', 'utf8'));
  const rows = [...readFileSync('docs/browsers.md', 'utf8').matchAll(/^\| (\w+) +\| ([\d.]+) +\|$/gm)];
  expect(rows.map(([, name, version]) => `${name} >= ${version}`)).toEqual(browserslist);
});
