// What the service worker stores and answers, with a server and caches that live in memory.
import { createHash } from 'node:crypto';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { SiteCopy } from '../../demo/offline/site-copy.js';

const FOLDER = 'https://example.org/games/';
const HTML = { headers: { 'Content-Type': 'text/html' } };

/** What the server answers, by address. */
let server;
let stores;

/** Puts a release on the server, and gives its copy, which is not stored yet. */
function publish(id, folder = FOLDER) {
  const script = `assets/page-${id}.js`;
  server = {
    [`${folder}index.html`]: () => new Response(`Play ${id}`, HTML),
    [`${folder}room.html`]: () => new Response(`Room ${id}`, HTML),
    [`${folder}icon.svg`]: () => new Response('<svg>'),
    [folder + script]: () => new Response(`Script ${id}`),
  };
  const files = [
    { path: 'index.html', isPage: true },
    { path: 'room.html', isPage: true, prefersNetwork: true },
    { path: 'icon.svg' },
    { path: script, sha256: createHash('sha256').update(`Script ${id}`).digest('hex') },
  ];
  return new SiteCopy(folder, { id, files });
}

async function stored(id, folder) {
  const copy = publish(id, folder);
  await copy.store();
  return copy;
}

const read = async (copy, path) => (await copy.answer(new Request(FOLDER + path))).text();

beforeEach(() => {
  stores = new Map();
  vi.stubGlobal('fetch', async (request, options) => {
    const respond = server[request.url ?? request];
    if (!respond) throw new TypeError('No network');
    return respond(options);
  });
  vi.stubGlobal('caches', {
    keys: async () => [...stores.keys()],
    has: async (name) => stores.has(name),
    async open(name) {
      const files = stores.get(name) ?? new Map();
      stores.set(name, files);
      return { keys: async () => [...files.keys()], put: async (url, response) => files.set(url, response) };
    },
    async match(url, { cacheName }) {
      const holder = [...stores].find(([name, files]) => (cacheName ?? name) === name && files.has(url));
      return holder?.[1].get(url).clone();
    },
  });
});

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

describe('storing a release', () => {
  it.each([
    ['a cut script', 'assets/page-b2.js', () => new Response('Scri')],
    ['the page of another release', 'index.html', () => new Response('Play a1', HTML)],
    ['a missing icon', 'icon.svg', () => new Response('Not found', { status: 404 })],
    ['an empty icon', 'icon.svg', () => new Response('')],
    ['the home page in place of an icon', 'icon.svg', () => new Response('Play b2', HTML)],
  ])('stores nothing after %s, and names the file', async (_, path, respond) => {
    const copy = publish('b2');
    server[FOLDER + path] = respond;
    await expect(copy.store()).rejects.toThrow(path);
    expect(stores.size).toBe(0);
  });

  it('accepts a page that the host has added to', async () => {
    const copy = publish('a1');
    server[`${FOLDER}index.html`] = () => new Response('Play a1, with a banner', HTML);
    await copy.store();
    expect(await read(copy, '')).toBe('Play a1, with a banner');
  });

  it('asks the server when the browser’s own cache holds a cut script', async () => {
    const copy = publish('a1');
    server[`${FOLDER}assets/page-a1.js`] = ({ cache }) =>
      new Response(cache === 'reload' ? 'Script a1' : 'S');
    await copy.store();
    expect(await read(copy, 'assets/page-a1.js')).toBe('Script a1');
  });

  it('fills a cache that lacks a file, and fetches nothing for a whole one', async () => {
    const copy = await stored('a1');
    [...stores.values()][0].delete(`${FOLDER}index.html`);
    await copy.store();
    server = {};
    await copy.store();
    expect(await read(copy, '')).toBe('Play a1');
  });
});

describe('answering', () => {
  it.each(['', '?a=/b#c', '#c?d', 'index.html?lang=fr', 'index'])('gives the page at "%s"', async (path) => {
    const copy = await stored('a1');
    server = {};
    expect(await read(copy, path)).toBe('Play a1');
  });

  it.each([
    [`${FOLDER}healthz`],
    [`${FOLDER}socket.io/?EIO=4&transport=polling`],
    [`${FOLDER}next/index.html`],
    [`${FOLDER}room.html`, { method: 'HEAD' }],
    ['https://example.org/other/index.html'],
  ])('leaves %s to the browser', (url, options) => {
    expect(publish('a1').answer(new Request(url, options))).toBeUndefined();
  });

  it('gives its own pages, and the scripts of an earlier release', async () => {
    await stored('a1');
    const copy = await stored('b2');
    publish('c3');
    expect([await read(copy, ''), await read(copy, 'assets/page-a1.js')]).toEqual(['Play b2', 'Script a1']);
  });

  it('gives the server’s page for rooms, unless the server fails or is silent', async () => {
    const copy = await stored('a1');
    publish('b2');
    expect([await read(copy, 'room.html'), await read(copy, 'assets/page-b2.js')]).toEqual([
      'Room b2',
      'Script b2',
    ]);
    server[`${FOLDER}room.html`] = () => new Response('Bad gateway', { status: 502 });
    expect(await read(copy, 'room.html')).toBe('Room a1');

    vi.useFakeTimers({ toFake: ['setTimeout'] });
    server[`${FOLDER}room.html`] = () => new Promise(() => {});
    const [text] = await Promise.all([read(copy, 'room.html'), vi.runAllTimersAsync()]);
    expect(text).toBe('Room a1');
  });

  it('asks the server when storage fails', async () => {
    const copy = await stored('a1');
    caches.match = () => Promise.reject(new Error('The disk is damaged.'));
    expect(await read(copy, 'index.html')).toBe('Play a1');
  });
});

describe('earlier releases', () => {
  it('are old but for the latest, and those of other folders never are', async () => {
    await caches.open('another application');
    for (const folder of ['https://example.org/', `${FOLDER}next/`]) await stored('a1', folder);
    for (const id of ['a1', 'b2', 'c3']) await stored(id);
    const copy = await stored('d4');
    expect(await copy.oldCaches()).toEqual([`hexacodo ${FOLDER} a1`, `hexacodo ${FOLDER} b2`]);
  });

  it('are told from a later one that a page took from the network', async () => {
    await stored('a1');
    const copy = await stored('b2');
    expect(await Promise.all(['a1', 'b2', 'c3'].map((id) => copy.replaces(id)))).toEqual([
      true,
      false,
      false,
    ]);
  });
});
