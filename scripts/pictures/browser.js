// Opens pages that look the same on each run, with a fixed date, fixed random numbers and the same fonts.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { launchChromium } from '../browsers/playwright.js';
import { LOOPBACK } from '../ports.js';
import { HOST } from './server.js';

/** The manual shows a picture 560 px wide. Twice that keeps it sharp on a dense screen. */
const PICTURE_WIDTH = 1120;
export const TODAY = new Date('2027-03-17T10:00:00Z');

const fontOf = (name) =>
  readFileSync(
    createRequire(import.meta.url).resolve(
      `@fontsource-variable/${name}/files/${name}-latin-wght-normal.woff2`,
    ),
    'base64',
  );
/** The product asks first for these two families. Chromium has neither, so a page can supply them. */
const FONTS = { 'ui-rounded': fontOf('nunito'), 'ui-monospace': fontOf('source-code-pro') };
const LAYOUT_STYLES = readFileSync(new URL('layout.css', import.meta.url), 'utf8');

/** Runs in the page, before its own scripts. */
function prepare({ fonts, storage, seed }) {
  for (const [family, data] of Object.entries(fonts)) {
    const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
    document.fonts.add(new FontFace(family, bytes, { weight: '200 900' }));
  }
  let state = seed;
  const next = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0);
  crypto.getRandomValues = (numbers) => {
    for (const index of numbers.keys()) numbers[index] = next() >>> 8;
    return numbers;
  };
  for (const [key, value] of Object.entries(storage)) {
    if (!localStorage.getItem(key)) localStorage.setItem(key, JSON.stringify({ version: 1, ...value }));
  }
}

/** A visitor who has been here before, and so gets no offer of the lesson and no example over a puzzle. */
const REGULAR = {
  'hexacodo:site-visitor': { newcomer: false },
  'hexacodo:settings': { examplesSeen: ['fill', 'bridge', 'win'] },
};

export async function startBrowser(port) {
  const loopback = `${LOOPBACK}:${port}`;
  const chromium = await launchChromium(
    '--no-proxy-server',
    `--host-resolver-rules=MAP ${HOST} ${loopback}`,
    '--font-render-hinting=none',
    '--disable-lcd-text',
    '--disable-partial-raster',
  );

  /** Each page has its own storage, as on a device of its own. `span` is the width of the picture that it is part of. */
  async function newPage({
    width = 660,
    height = 440,
    span = width,
    lang = 'en',
    storage,
    seed = 1,
    ...options
  }) {
    const page = await chromium.newPage({
      viewport: { width, height },
      deviceScaleFactor: PICTURE_WIDTH / span,
      locale: lang === 'fr' ? 'fr-FR' : 'en-GB',
      timezoneId: 'UTC',
      reducedMotion: 'reduce',
      ...options,
    });
    page.setDefaultTimeout(60_000);
    await page.clock.setFixedTime(TODAY);
    await page.addInitScript(prepare, { fonts: FONTS, storage: { ...REGULAR, ...storage }, seed });
    return page;
  }

  return {
    /** Opens a page of the site. With `secure`, it is opened on loopback, which allows a service worker. */
    async site(address, { secure, ...options } = {}) {
      const page = await newPage(options);
      await page.goto(`http://${secure ? loopback : HOST}/${address}`);
      return page;
    },
    /** Opens a page that has this body, the classic script and the styles of layout.css. */
    async layout(body, options = {}) {
      const page = await newPage(options);
      const url = `http://${HOST}/picture.html`;
      const head = `<meta charset="utf-8"><style>${LAYOUT_STYLES}</style><script src="hexacodo.js"></script>`;
      const html = `<!doctype html><html lang="${options.lang ?? 'en'}">${head}<body>${body}`;
      await page.route(url, (route) => route.fulfill({ contentType: 'text/html', body: html }));
      await page.route('**/hexacodo.js', (route) => route.fulfill({ path: 'dist/hexacodo.js' }));
      await page.goto(url);
      if (!(await page.evaluate(() => 'Hexacodo' in window))) throw new Error('The script did not load.');
      return page;
    },
    closePages: () => Promise.all(chromium.contexts().map((context) => context.close())),
    close: () => chromium.close(),
  };
}
