// Serves pages that a test describes, exactly as described, from the runner's origin and from a second one.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { LOOPBACK } from '../ports.js';

const HOST_PATH = /^\/host\/(\d+)\/([^?]*)/;

/** A page is `{ files, requests }`, and a file is `{ headers }` with a `body` or a `path` in the project. */
export function hostPages() {
  const pages = [];
  /** A request outside a folder names no page, so each test file has a second origin of its own, and its latest page. */
  const origins = new Map();

  async function startOrigin() {
    const origin = {
      server: createServer((request, response) => {
        if (HOST_PATH.test(request.url)) return serve(request, response);
        origin.latestPage?.requests.push(request.url);
        response.writeHead(404).end();
      }),
    };
    await once(origin.server.listen(0, LOOPBACK), 'listening');
    return origin;
  }

  async function serve(request, response) {
    const [, id, name] = HOST_PATH.exec(request.url);
    pages[id]?.requests.push(name);
    const file = pages[id]?.files[name];
    const body = file?.path ? await readFile(file.path).catch(() => undefined) : file?.body;
    if (body === undefined) response.writeHead(404).end();
    else response.writeHead(200, { 'cache-control': 'no-store', ...file.headers }).end(body);
  }

  const commands = {
    async 'host-reserve'(_, session) {
      if (!origins.has(session.id)) origins.set(session.id, startOrigin());
      const origin = await origins.get(session.id);
      origin.latestPage = { files: {}, requests: [] };
      return {
        path: `/host/${pages.push(origin.latestPage) - 1}/`,
        otherOrigin: `http://${LOOPBACK}:${origin.server.address().port}`,
      };
    },
    'host-files': ({ path, files }) => void (pageAt(path).files = files),
    'host-requests': ({ path }) => pageAt(path).requests,
  };

  function pageAt(url) {
    return pages[HOST_PATH.exec(url)?.[1]];
  }

  return {
    middleware(context, next) {
      if (!HOST_PATH.test(context.url)) {
        // A page may also ask for something outside its own folder.
        pageAt(context.get('referer').replace(/^\w+:\/\/[^/]+/, ''))?.requests.push(context.url);
        return next();
      }
      context.respond = false;
      return serve(context.req, context.res);
    },
    plugin: {
      name: 'hexacodo:hosts',
      async serverStop() {
        for (const { server } of await Promise.all(origins.values())) server.close().closeAllConnections();
      },
      executeCommand: async ({ command, payload, session }) =>
        command in commands ? { value: await commands[command](payload, session) } : undefined,
    },
  };
}
