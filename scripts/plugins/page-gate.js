import { gate } from '../build/gates.js';
import { minifyForOldest } from '../build/minify.js';

const FILE = 'old-browser.js';

const code = async () => minifyForOldest(await gate('page'));

/** Gives each page a classic script that comes before its modules, and says so if the browser is too old. */
export function pageGate() {
  return {
    name: 'hexacodo:page-gate',
    transformIndexHtml: () => [{ tag: 'script', attrs: { src: `./${FILE}` }, injectTo: 'head' }],
    configureServer({ middlewares }) {
      middlewares.use(`/${FILE}`, (_, response, next) => {
        code().then((text) => response.writeHead(200, { 'Content-Type': 'text/javascript' }).end(text), next);
      });
    },
    async generateBundle() {
      this.emitFile({ type: 'asset', fileName: FILE, source: await code() });
    },
  };
}
