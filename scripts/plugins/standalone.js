import { readFileSync } from 'node:fs';
import { STANDALONE } from '../build/entries.js';

const TYPES = { js: 'text/javascript', html: 'text/html; charset=utf-8' };

/** Puts the built script and the iframe page beside the site's pages, for visitors to copy or link to. */
export function standalone() {
  return {
    name: 'hexacodo:standalone',
    configureServer({ middlewares }) {
      middlewares.use((request, response, next) => {
        const name = request.url.slice(1).split('?')[0];
        if (!STANDALONE.includes(name)) return next();
        response.setHeader('content-type', TYPES[name.split('.').at(-1)]);
        response.end(readFileSync(`dist/${name}`));
      });
    },
    generateBundle() {
      for (const name of STANDALONE)
        this.emitFile({ type: 'asset', fileName: name, source: readFileSync(`dist/${name}`) });
    },
  };
}
