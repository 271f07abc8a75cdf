import { readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { normalizePath } from 'vite';
import { PAGES } from '../../demo/pages.js';

const TEMPLATE = 'demo/shell/page.html';

const escape = (text) => text.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function htmlOf(name) {
  const page = PAGES[name];
  const styles = page.styles.map((path) => `<link rel="stylesheet" href="./${path}" />`);
  return readFileSync(TEMPLATE, 'utf8')
    .replace('<!--{{styles}}-->', styles.join('\n    '))
    .replace(/\{\{(\w+)\}\}/g, (_, field) => escape(page[field]));
}

/** Makes the named pages from the one template, as if each were a file in demo/. */
export function pages(names) {
  const files = names.map((name) => normalizePath(resolve('demo', name)));
  return {
    name: 'hexacodo:pages',
    enforce: 'pre',
    config: () => ({
      build: { rolldownOptions: { input: files } },
      // Vite looks for libraries in the HTML files on disk, and reloads a page if it meets one later.
      optimizeDeps: { entries: names.map((name) => PAGES[name].script) },
    }),
    resolveId: (id) => (files.includes(id) ? id : null),
    load: (id) => (files.includes(id) ? htmlOf(basename(id)) : null),
    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        const path = request.url.split('?')[0].slice(1) || 'index';
        const name = names.find((one) => one === path || one === `${path}.html`);
        if (!name) return next();
        server.transformIndexHtml(`/${name}`, htmlOf(name), request.originalUrl).then((html) => {
          response.writeHead(200, {
            'Content-Type': 'text/html; charset=utf-8',
            'Cache-Control': 'no-cache',
          });
          response.end(html);
        }, next);
      });
    },
  };
}
