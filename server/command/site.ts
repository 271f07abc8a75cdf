// Serves the built site, and no other file.
import { realpathSync, statSync } from 'node:fs';
import type { RequestListener, ServerResponse } from 'node:http';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import sirv from 'sirv';

export interface SiteFolders {
  /** The pages, with their `assets/`. */
  pages: string;
  /** The folder of the scripts that hosts embed. The package holds them once, so they are not among the pages. */
  scripts: string;
  /** The only files of `scripts` that are served. */
  scriptNames: string[];
}

/** Every file of the site has such a path. It has no room for an escape, a backslash or a leading dot. */
const PLAIN_PATH = /^(\/[\w-][\w.-]*)+$/;

/** No header limits who frames a page or loads a script: other sites embed both. */
const HEADERS = {
  'Access-Control-Allow-Origin': '*',
  'Cross-Origin-Resource-Policy': 'cross-origin',
  // The address of a room's page holds its code.
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};

/** The searches run in workers from `blob:`, and the service worker is a file of the site. */
const PAGE_POLICY =
  "script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:; object-src 'none'; base-uri 'none'";

/** The name of a file in `assets/` changes with its content. */
const cachingOf = (path: string): string =>
  path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache';

/** True for a file that lies in the folder itself, with no link on the way to it. */
export function holdsFile(folder: string, path: string): boolean {
  try {
    const file = join(realpathSync(folder), path);
    return realpathSync(file) === file && statSync(file).isFile();
  } catch {
    return false;
  }
}

function refuse(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(`${text}\n`);
}

/** sirv only pipes: it would leave the file open when a visitor goes, and let a failed read end the process. */
function tieToFile(response: ServerResponse): void {
  response.once('pipe', (file: Readable) => {
    file.once('error', () => response.destroy());
    response.once('close', () => file.destroy());
  });
}

export function siteHandler({ pages, scripts, scriptNames }: SiteFolders): RequestListener {
  // With `dev`, sirv looks at the disk for each request, so the site may be built again while it is served.
  const [fromPages, fromScripts] = [pages, scripts].map((folder) => ({
    folder,
    send: sirv(folder, { dev: true, etag: true, extensions: [] }),
  }));
  return (request, response) => {
    for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return refuse(response.setHeader('Allow', 'GET, HEAD'), 405, 'Only GET and HEAD are allowed here.');
    }
    const path = request.url!.split('?')[0]!.replace(/^\/$/, '/index.html');
    const { folder, send } = (scriptNames.includes(path.slice(1)) ? fromScripts : fromPages)!;
    if (!PLAIN_PATH.test(path) || !holdsFile(folder, path)) {
      const hasSite = holdsFile(pages, 'index.html');
      return refuse(response, 404, hasSite ? 'There is no such page.' : 'This server has no site built.');
    }
    request.url = path;
    // No file is large enough to be wanted in parts, and sirv throws on a range that runs backwards.
    delete request.headers.range;
    response.setHeader('Cache-Control', cachingOf(path));
    // The iframe's page has no policy: in a sandbox, WebKit loads no script under `'self'`.
    if (folder === pages) response.setHeader('Content-Security-Policy', PAGE_POLICY);
    tieToFile(response);
    send(request, response);
  };
}
