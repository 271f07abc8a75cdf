import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { LOOPBACK } from '../../scripts/ports.js';
import { siteHandler } from '../../server/command/site.js';

const root = mkdtempSync(join(tmpdir(), 'hexacodo-site-'));
const pages = join(root, 'site');
const server = createServer(
  siteHandler({ pages, scripts: root, scriptNames: ['hexacodo.js', 'embed.html'] }),
);

function write(path, content) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), content);
}

/** `fetch` would tidy the path before sending it. */
async function ask(path, options) {
  const sent = request({ host: LOOPBACK, port: server.address().port, path, agent: false, ...options }).end();
  const [response] = await once(sent, 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

beforeAll(async () => {
  for (const path of ['site/index.html', 'site/assets/page-a1.js', 'hexacodo.js', 'embed.html'])
    write(path, path);
  for (const path of [
    'secret.js',
    'site-2/secret.js',
    'site/.env',
    'site/.git/config',
    'site/.well-known/a',
  ]) {
    write(path, 'SECRET');
  }
  symlinkSync(join(root, 'secret.js'), join(pages, 'link.js'));
  symlinkSync(root, join(pages, 'folder'));
  await once(server.listen(0, LOOPBACK), 'listening');
});

afterAll(() => {
  server.close();
  rmSync(root, { recursive: true });
});

it.each([
  ['/', 'site/index.html', 'text/html', 'no-cache'],
  ['/index.html?room=12345678&a=/../%', 'site/index.html', 'text/html', 'no-cache'],
  ['/assets/page-a1.js', 'site/assets/page-a1.js', 'text/javascript', 'immutable'],
  ['/hexacodo.js', 'hexacodo.js', 'text/javascript', 'no-cache'],
])('serves %s', async (path, body, type, caching) => {
  expect(await ask(path)).toMatchObject({
    status: 200,
    body,
    headers: {
      'content-type': expect.stringContaining(type),
      'cache-control': expect.stringContaining(caching),
      'x-content-type-options': 'nosniff',
      'access-control-allow-origin': '*',
    },
  });
});

it.each([
  ...[
    '/secret.js',
    '/../secret.js',
    '/assets/../../secret.js',
    '/../site-2/secret.js',
    '/hexacodo.js/../secret.js',
  ],
  ...['/%2e%2e/secret.js', '/..%2fsecret.js', '/%252e%252e%252fsecret.js', '/%c0%ae%c0%ae/secret.js'],
  ...['/..\\secret.js', '/..%5csecret.js', `/${join(root, 'secret.js')}`, `http://${LOOPBACK}/../secret.js`],
  ...['/.env', '/%2eenv', '/.git/config', '/.well-known/a', '/link.js', '/folder/secret.js'],
  ...[
    '/%',
    '/%zz',
    '/%E0%A4%A',
    '/index.html%00',
    '/assets',
    '/assets/',
    '/index.html/',
    `/${'a'.repeat(300)}`,
  ],
])('serves nothing for %s', async (path) => {
  expect(await ask(path)).toMatchObject({ status: 404, body: 'There is no such page.\n' });
});

it.each(['POST', 'PUT', 'DELETE', 'OPTIONS', 'TRACE'])('refuses %s', async (method) => {
  expect(await ask('/index.html', { method })).toMatchObject({
    status: 405,
    headers: { allow: 'GET, HEAD' },
  });
});

it('answers HEAD, a range that runs backwards, and a browser that has the file', async () => {
  const { headers, body } = await ask('/', { method: 'HEAD' });
  expect([headers['content-length'], body]).toEqual(['15', '']);
  expect(await ask('/', { headers: { range: 'bytes=9-2' } })).toMatchObject({ body: 'site/index.html' });
  expect(await ask('/', { headers: { 'if-none-match': headers.etag } })).toMatchObject({ status: 304 });
});

it('follows a site that is removed and built again', async () => {
  rmSync(join(pages, 'index.html'));
  expect(await ask('/')).toMatchObject({ status: 404, body: 'This server has no site built.\n' });
  write('site/index.html', 'site/index.html');
  expect(await ask('/')).toMatchObject({ status: 200 });
});
