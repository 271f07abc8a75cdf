import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { PAGES } from '../../demo/pages.js';
import { bundleWorker } from '../build/bundle.js';
import { STANDALONE } from '../build/entries.js';

/** Browsers ask for this name to find each new release, so it must never change. */
const WORKER = 'service-worker.js';
/** The page for an iframe, and its scripts. The other scripts to embed are only for download. */
const FRAME = ['embed.html', 'embed.js', 'hexacodo.js'];
/** A page has this in place of the release's id, until the id is known. */
const UNKNOWN_RELEASE = 'UNKNOWN_RELEASE';

const sha256 = (content) => createHash('sha256').update(content).digest('hex');

/** Each file that a device stores, as its path and its content. */
function contentsOf(bundle) {
  const built = Object.values(bundle).filter(({ fileName }) => !STANDALONE.includes(fileName));
  return [
    ...built.map(({ fileName, code, source }) => [fileName, code ?? source]),
    ...readdirSync('demo/public')
      .filter((name) => !name.startsWith('.'))
      .map((name) => [name, readFileSync(`demo/public/${name}`)]),
    ...FRAME.map((name) => [name, readFileSync(`dist/${name}`)]),
  ].sort(([one], [other]) => (one < other ? -1 : 1));
}

/** Gives a `ReleaseFile` of demo/offline/release.ts. */
function describeFile([path, content]) {
  return {
    path,
    sha256: /\.(js|css)$/.test(path) ? sha256(content) : undefined,
    isPage: path in PAGES || undefined,
    // A room's page must match its server, and other pages of the origin may embed the frame or its script.
    prefersNetwork: PAGES[path]?.needsServer || FRAME.includes(path) || undefined,
  };
}

/** Gives a built site its service worker, with the list of its files. The development server has none. */
export function offline() {
  return {
    name: 'hexacodo:offline',
    enforce: 'post',
    // A built site may have been served at this address before, and its worker would hide the source.
    configureServer({ middlewares }) {
      middlewares.use(`/${WORKER}`, (_, response) => {
        response.setHeader('Content-Type', 'text/javascript');
        response.end(readFileSync('demo/offline/removing-worker.js'));
      });
    },
    transformIndexHtml: (_, { server }) =>
      server ? [] : [{ tag: 'meta', attrs: { name: 'release', content: UNKNOWN_RELEASE }, injectTo: 'head' }],
    generateBundle: {
      // Vite's own plugins change the pages and the chunks in this hook too.
      order: 'post',
      async handler(_, bundle) {
        const [worker, contents] = [await bundleWorker('demo/offline/worker.ts'), contentsOf(bundle)];
        const id = sha256(worker + contents.map(([path, content]) => path + sha256(content))).slice(0, 16);
        for (const page of Object.values(bundle).filter(({ fileName }) => fileName in PAGES))
          page.source = page.source.replace(UNKNOWN_RELEASE, id);
        const release = JSON.stringify({ id, files: contents.map(describeFile) });
        this.emitFile({ type: 'asset', fileName: WORKER, source: `const RELEASE = ${release};\n${worker}` });
      },
    },
  };
}
