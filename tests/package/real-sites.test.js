// Sites whose tools change the script, or the page that it runs in. The rest is in tests/browser/real-sites/.
import { readFileSync } from 'node:fs';
import { tokenizer, tokTypes } from 'acorn';
import { jsmin } from 'jsmin';
import { minify } from 'terser';
import { describe, expect, it } from 'vitest';
import { STANDALONE } from '../../scripts/build/entries.js';
import { builtScript, ELEMENTS, useEveryElement, withArticle } from './support/article.js';
import { partsOf } from './support/browser.js';
import { run } from './support/folders.js';
import { serve } from './support/server.js';

const SCRIPT = '<script src="hexacodo.js"></script>';

describe('a site with an optimiser', () => {
  it.each(STANDALONE.filter((name) => name.endsWith('.js')))(
    'finds no template literal to rewrite in %s',
    (name) => {
      const tokens = [...tokenizer(builtScript(name), { ecmaVersion: 'latest' })];
      expect(tokens.filter(({ type }) => type === tokTypes.backQuote)).toHaveLength(0);
    },
  );

  it.each([
    ['Terser', async (code) => (await minify(code)).code],
    ['JSMin, which knows only the syntax of its day', (code) => jsmin(code)],
  ])('plays after %s', async (_, optimise) => {
    const files = { 'hexacodo.js': await optimise(builtScript()) };
    await withArticle({ html: SCRIPT + ELEMENTS, files }, useEveryElement);
  });

  // The one inside several WordPress plugins. It is not on npm, so only a run with PHP_MINIFIER=on needs it.
  describe.runIf(process.env.PHP_MINIFIER === 'on')('that is written in PHP', () => {
    const PROGRAM = `require 'MatthiasMullie/Minify/autoload.php';
      echo (new MatthiasMullie\\Minify\\JS($argv[1]))->minify();`;
    const optimised = (name) =>
      run('.', 'php', '-d', 'error_reporting=E_ERROR', '-r', PROGRAM, `dist/${name}`);

    it.each(STANDALONE.filter((name) => name.endsWith('.js')))('leaves %s whole', async (name) => {
      const stringsIn = (code) =>
        [...tokenizer(code, { ecmaVersion: 'latest' })]
          .filter(
            ({ type, value }) => type === tokTypes.regexp || (type === tokTypes.string && /\s/.test(value)),
          )
          .map(({ value }) => value.pattern ?? value);
      expect(stringsIn(await optimised(name))).toEqual(stringsIn(builtScript(name)));
    });

    it('plays', async () => {
      const files = { 'hexacodo.js': await optimised('hexacodo.js') };
      await withArticle({ html: SCRIPT + ELEMENTS, files }, useEveryElement);
    });
  });

  it('plays when it is joined to careless scripts, and delayed until the first click', () => {
    const joined = [
      'var before = function () { return 1 }',
      builtScript(),
      'sloppy = [typeof before, 010]',
    ].join('\n');
    const delay = `<script>
      const load = () => document.head.append(Object.assign(document.createElement('script'), { src: 'joined.js' }));
      if (sessionStorage.clicked) addEventListener('load', load);
      else addEventListener('click', () => load((sessionStorage.clicked = 1)), { once: true });
    </script>`;
    return withArticle(
      { html: `<h1>News</h1>${delay}${ELEMENTS}`, files: { 'joined.js': joined } },
      async (page) => {
        await page.locator('h1').click();
        await useEveryElement(page);
        expect(await page.evaluate(() => window.sloppy)).toEqual(['function', 8]);
      },
    );
  });
});

describe('a site with an old library', () => {
  const PROTOTYPE = readFileSync('node_modules/prototype-js-core/prototype.js', 'utf8');
  const LIBRARY = '<script src="library.js"></script>';
  // Prototype 1.6 and MooTools 1.2, which are not on npm, also gave arrays this.
  const TO_JSON =
    'Array.prototype.toJSON = function () { return "[" + this.map((each) => JSON.stringify(each)) + "]" }';

  it.each([
    ['Prototype', LIBRARY + SCRIPT, PROTOTYPE],
    [
      'MooTools',
      LIBRARY + SCRIPT,
      readFileSync('node_modules/mootools/lib/mootools-core-1.5.2-server.js', 'utf8'),
    ],
    ['an older Prototype that comes later', SCRIPT + LIBRARY, `${PROTOTYPE};${TO_JSON}`],
  ])('plays beside %s, and leaves it as it was', (_, scripts, library) =>
    withArticle({ html: scripts + ELEMENTS, files: { 'library.js': library } }, async (page) => {
      await useEveryElement(page);
      expect(await page.evaluate('Array.from([1], () => 2)[0]')).toBe(1);
    }),
  );

  it('makes a room, with its QR code', async () => {
    const { url } = await serve();
    const files = { 'library.js': PROTOTYPE, 'hexacodo.js': builtScript('hexacodo-online.js') };
    await withArticle(
      { html: `${LIBRARY}${SCRIPT}<hexacodo-room server="${url}"></hexacodo-room>`, files },
      async (page) => {
        await partsOf(page, 'make-button').click();
        await partsOf(page, 'start-button').click();
        const drawing = await partsOf(page, 'qr-code').locator('path').getAttribute('d');
        expect(drawing.length).toBeGreaterThan(1000);
      },
    );
  });
});
