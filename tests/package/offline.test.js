// The site with no network, and through a new release. "Offline" here means that the server has really stopped.
import { cpSync, mkdirSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, createServer } from 'vite';
import { beforeAll, describe, expect, inject, it, onTestFinished } from 'vitest';
import { pageNames } from '../../demo/pages.js';
import { LOOPBACK } from '../../scripts/ports.js';
import { siteConfig } from '../../vite.config.js';
import { lastingPort } from '../server/support/port.js';
import { partsOf, playOneTurn } from './support/browser.js';
import { atHome, devices, PHONE, press } from './support/devices.js';
import { startHost } from './support/host.js';
import { eventually, finishRound, solveShownPuzzle } from './support/play.js';
import { serve } from './support/server.js';
import { axeFaults, BASE, go, secondTab } from './support/site.js';

const { scratch, site: first } = inject('folders');
const [OLD_WORDS, NEW_WORDS] = ['No account, no tracking.', 'These are the words of the next release.'];

const second = join(scratch, 'next-release');

beforeAll(async () => {
  const config = siteConfig({ server: '', hasStandalone: true });
  const reword = { name: 'reword', renderChunk: (code) => code.replace(OLD_WORDS, NEW_WORDS) };
  await build({
    ...config,
    configFile: false,
    logLevel: 'error',
    plugins: [reword, ...config.plugins],
    build: { ...config.build, outDir: second },
  });
});

const whenStored = (page) => page.getByText(/is stored on this device|est gardé sur cet appareil/).waitFor();
const updateOn = (page) => page.getByRole('button', { name: 'Update' });
const footerOf = (page) => page.locator('footer.colophon').textContent();
const gameOn = (page) => page.locator('hexacodo-board').evaluate(({ game }) => game.toJSON());
const comeBack = (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

/** Brings a page back to the front, and gives what the worker then tells it. */
function answerTo(page) {
  return page.evaluate(() => {
    document.dispatchEvent(new Event('visibilitychange'));
    return new Promise((resolve) => (navigator.serviceWorker.onmessage = ({ data }) => resolve(data)));
  });
}

/**
 * Brings a page back to the front until it hears of a new release. Chromium puts off an update while the old worker
 * is busy, so this pauses between tries, and leaves the worker alone during a download.
 */
function hearOfRelease(page) {
  const tryOnce = async () => {
    navigator.serviceWorker.onmessage = ({ data }) => (window.hasHeard ||= data.isOutdated);
    const { installing, waiting } = await navigator.serviceWorker.ready;
    if (!installing && !waiting) document.dispatchEvent(new Event('visibilitychange'));
    return window.hasHeard;
  };
  return expect.poll(() => page.evaluate(tryOnce), { interval: 3000, timeout: 120_000 }).toBe(true);
}

/** Opens an address on a new device, and waits until the site is stored. */
async function visitOnce(url, options) {
  const page = await (await devices())(url, options);
  await whenStored(page);
  return page;
}

/** Gives the list that grows each time a page asks for persistent storage. */
async function watchPersist(page) {
  const asked = [];
  await page.exposeFunction('onPersist', () => asked.push(page.url()));
  await page.addInitScript(() => (navigator.storage.persist = window.onPersist));
  return asked;
}

describe('after one visit, with the server stopped', () => {
  it('a person solves a puzzle, plays a round, and takes up a new release in the middle of it', async () => {
    const host = await startHost({ [BASE]: first });
    const page = await visitOnce(`${host.origin}${BASE}tiles.html`);
    await host.stop();
    const asked = await watchPersist(page);

    await go(page, './');
    await playOneTurn(page.locator('hexacodo-board'));
    const begun = await gameOn(page);
    expect(asked).toEqual([]);
    await go(page, 'puzzles.html#path=1');
    await solveShownPuzzle(page.locator('hexacodo-puzzle'));
    await eventually(() => asked.length).toBe(1);

    await go(page, './');
    const other = await secondTab(page, 'table.html');
    await page.bringToFront();
    const place = await page.locator('hexacodo-board').boundingBox();
    host.sites[BASE] = second;
    await host.start();
    await hearOfRelease(page);
    await updateOn(page).waitFor();
    await host.stop();
    expect(await footerOf(page)).toContain(OLD_WORDS);
    expect(await page.locator('hexacodo-board').boundingBox()).toEqual(place);
    expect(await axeFaults(page)).toEqual([]);

    await updateOn(page).click();
    await page.getByText(NEW_WORDS).waitFor();
    await whenStored(page);
    expect(await updateOn(page).count()).toBe(0);
    expect(await gameOn(page)).toEqual(begun);
    await finishRound(page.locator('hexacodo-board'));
    expect(asked.length).toBe(1);

    // The other tab is still on the first release, and may ask for any of its files.
    await updateOn(other).waitFor();
    const assets = readdirSync(join(first, 'assets')).map((name) => `assets/${name}`);
    const textsAt = (paths) => Promise.all(paths.map(async (path) => (await fetch(path)).text()));
    const texts = await other.evaluate(textsAt, assets);
    expect(assets.filter((path, at) => texts[at] !== readFileSync(join(first, path), 'utf8'))).toEqual([]);
    await go(other, 'learn.html');
    expect(await footerOf(other)).toContain(NEW_WORDS);
  });

  it('every page opens, in French, with any query and fragment', async () => {
    const host = await startHost({ [BASE]: first });
    const page = await visitOnce(`${host.origin}${BASE}`);
    await host.stop();
    const failed = [];
    page.on('requestfailed', (request) => {
      if (request.failure().errorText !== 'net::ERR_ABORTED') failed.push(request.url());
    });
    for (const name of ['./', 'learn', ...pageNames(false)]) {
      await go(page, `${name}?lang=fr&fbclid=a/b.html#c?d`);
      expect(await footerOf(page), name).toContain('pas officiel');
      expect(await partsOf(page, 'error').allTextContents(), name).toEqual([]);
    }
    await go(page, 'integrate.html');
    await partsOf(page, 'hand-tile').first().waitFor();
    await page.goto(`${host.origin}${BASE}embed.html?lang=fr`);
    await page.getByRole('button', { name: 'Indice' }).waitFor();
    expect(failed).toEqual([]);
  });

  it('the server’s site plays, and its page for rooms says that it needs a network until one is back', async () => {
    const env = { PORT: await lastingPort() };
    const server = await serve({ env });
    const page = await visitOnce(`${server.url}room.html`, PHONE);
    const notice = page.getByText('Playing together needs a network');
    expect(await notice.count()).toBe(0);
    expect((await page.goto(`${server.url}healthz`)).fromServiceWorker()).toBe(false);
    server.child.kill('SIGKILL');
    await server.ended;

    const response = await page.goto(server.url);
    expect(response.headers()['content-security-policy']).toContain("script-src 'self'");
    await playOneTurn(page.locator('hexacodo-board'));
    await go(page, 'room.html');
    await notice.waitFor();
    await serve({ env });
    await notice.waitFor({ state: 'detached' });
    for (const name of ['make-button', 'start-button']) await press(page, name);
    await partsOf(page, 'qr-code').waitFor();
  });

  it('the manual’s recipe plays on someone else’s page, and then takes up a new script', async () => {
    const manual = readFileSync('docs/offline.md', 'utf8');
    const example = (language) => new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'm').exec(manual)[1];
    const folder = join(scratch, 'recipe');
    mkdirSync(folder);
    writeFileSync(join(folder, 'index.html'), `<!doctype html>${example('html')}`);
    writeFileSync(join(folder, 'offline.js'), example('js'));
    cpSync('dist/hexacodo.js', join(folder, 'hexacodo.js'));
    const host = await startHost({ '/blog/': folder });
    const page = await (await devices())(`${host.origin}/blog/`);
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    await host.stop();
    await page.goto(`${host.origin}/blog/?from=mail`);
    await playOneTurn(page.locator('hexacodo-board'));
    const begun = await gameOn(page);

    writeFileSync(join(folder, 'hexacodo.js'), ';window.isNew = true;', { flag: 'a' });
    await host.start();
    await page.reload();
    await host.stop();
    await page.goto(`${host.origin}/blog/index.html`);
    expect([await page.evaluate(() => window.isNew), await gameOn(page)]).toEqual([true, begun]);
  });
});

describe('the stored site', () => {
  it('outlasts a release that is half uploaded, and gives way to it once it is whole', async () => {
    const cut = join(scratch, 'cut-release');
    cpSync(second, cut, { recursive: true });
    const script = readdirSync(join(cut, 'assets')).find((name) => /^worksheet-.*\.js$/.test(name));
    truncateSync(join(cut, 'assets', script), 100);
    const host = await startHost({ [BASE]: first });
    const page = await visitOnce(`${host.origin}${BASE}table.html`);

    host.sites[BASE] = cut;
    const outcome = await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      const { installing } = await registration.update();
      await new Promise((resolve) => installing.addEventListener('statechange', resolve));
      return installing.state;
    });
    expect(outcome).toBe('redundant');
    await go(page, 'worksheet.html');
    expect(await footerOf(page)).toContain(OLD_WORDS);

    host.sites[BASE] = second;
    await hearOfRelease(page);
    await page.reload();
    await page.getByText(NEW_WORDS).waitFor();
  });

  it('keeps old releases while another tab is open, and deletes all but one afterwards', async () => {
    const host = await startHost({ [BASE]: first });
    const page = await visitOnce(`${host.origin}${BASE}tiles.html`);
    const other = await secondTab(page, 'tiles.html');
    const old = ['older', 'old'].map((id) => `hexacodo ${host.origin}${BASE} ${id}`);
    for (const name of old) await page.evaluate((one) => caches.open(one).then(() => {}), name);
    const namesAfterCheck = () => answerTo(page).then(() => page.evaluate(() => caches.keys()));
    const [current, ...kept] = await namesAfterCheck();
    expect(kept).toEqual(old);
    await other.close();
    await eventually(namesAfterCheck).toEqual([current, old[1]]);
  });

  it('offers no update while storage is too full to save the game', async () => {
    const host = await startHost({ [BASE]: first });
    const page = await visitOnce(`${host.origin}${BASE}tiles.html`);
    await page.evaluate(() => {
      for (let size = 2 ** 23; size > 100; size /= 2) {
        try {
          localStorage.setItem(`filler-${size}`, 'x'.repeat(size));
        } catch {
          // A smaller piece may still fit.
        }
      }
    });
    host.sites[BASE] = second;
    await hearOfRelease(page);
    expect(await updateOn(page).count()).toBe(0);
    await page.evaluate(() => localStorage.clear());
    await comeBack(page);
    await updateOn(page).waitFor();
  });

  it('is apart from a copy in a subfolder, and comes back after another application deletes it', async () => {
    const host = await startHost({ '/': first, '/next/': second });
    const page = await visitOnce(`${host.origin}/table.html`);
    await go(page, '/next/table.html');
    await whenStored(page);
    await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
    for (const folder of ['/next/', '/']) await go(page, `${folder}table.html`).then(() => whenStored(page));
    await host.stop();
    for (const [folder, words] of Object.entries({ '/': OLD_WORDS, '/next/': NEW_WORDS })) {
      await go(page, `${folder}box.html`);
      expect(await footerOf(page)).toContain(words);
    }
  });

  it('is removed by the development server, which stores nothing itself', async () => {
    const host = await startHost({ '/': first });
    const page = await visitOnce(`${host.origin}/tiles.html`);
    await host.stop();
    const server = await createServer({
      ...siteConfig({ server: '', hasStandalone: true }),
      configFile: false,
      logLevel: 'error',
      cacheDir: join(scratch, 'vite'),
      server: { host: LOOPBACK, port: host.port, strictPort: true },
    });
    onTestFinished(() => server.close());
    await server.listen();
    await comeBack(page);
    await page.locator('script[src="/@vite/client"]').waitFor({ state: 'attached' });
    await page.locator('h1').waitFor();
    const left = async () => [await caches.keys(), await navigator.serviceWorker.getRegistrations()];
    expect(await page.evaluate(left)).toEqual([[], []]);
  });

  it('has a manifest that Chromium can install, with icons of the sizes that it names', async () => {
    const host = await startHost({ [BASE]: first });
    const page = await visitOnce(`${host.origin}${BASE}table.html?lang=fr`);
    await host.stop();
    const tools = await page.context().newCDPSession(page);
    const { errors, data, manifest } = await tools.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    const folder = host.origin + BASE;
    expect(manifest).toMatchObject({ id: folder, scope: folder, startUrl: folder, display: 'kStandalone' });
    const touchIcon = await page.locator('link[rel="apple-touch-icon"]').getAttribute('href');
    for (const { src, sizes } of [...JSON.parse(data).icons, { src: touchIcon, sizes: '180x180' }]) {
      const sizeOf = async (path) => {
        const { width, height } = await createImageBitmap(await (await fetch(path)).blob());
        return `${width}x${height}`;
      };
      expect(await page.evaluate(sizeOf, src)).toBe(sizes);
    }
  });
});

it('on plain HTTP, the site plays and promises nothing', async () => {
  const host = await startHost({ [BASE]: first });
  const page = await (await devices())(atHome(`${host.origin}${BASE}puzzles.html#path=1`));
  expect(await page.evaluate(() => [navigator.serviceWorker, navigator.storage])).toEqual([
    undefined,
    undefined,
  ]);
  await solveShownPuzzle(page.locator('hexacodo-puzzle'));
  expect(await footerOf(page)).not.toContain('no network');
});
