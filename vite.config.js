// The site: demo/pages.js lists its pages. The package itself is built by scripts/build.js.
import { defineConfig } from 'vite';
import { pageNames } from './demo/pages.js';
import { ALIASES } from './scripts/build/aliases.js';
import { TARGET } from './scripts/build/targets.js';
import { embed } from './scripts/plugins/embed.js';
import { offline } from './scripts/plugins/offline.js';
import { pageGate } from './scripts/plugins/page-gate.js';
import { pages } from './scripts/plugins/pages.js';
import { standalone } from './scripts/plugins/standalone.js';
import { templates } from './scripts/plugins/templates.js';
import { LOOPBACK } from './scripts/ports.js';

function namedServer() {
  const server = process.env.ROOM_SERVER?.trim() ?? '';
  if (!server || /^\.?\//.test(server) || (/^https?:\/\//.test(server) && URL.canParse(server)))
    return server;
  throw new Error(`ROOM_SERVER must be an address such as https://play.example.org, not "${server}".`);
}

/** `server` is the address of the rooms, if the site has any. `hasStandalone` copies the scripts that hosts embed. */
export const siteConfig = ({ server, hasStandalone }) => ({
  root: 'demo',
  base: './',
  appType: 'mpa',
  cacheDir: '../build/vite',
  clearScreen: false,
  plugins: [
    pages(pageNames(!!server)),
    pageGate(),
    embed(),
    templates(),
    hasStandalone && standalone(),
    offline(),
  ],
  define: { ROOM_SERVER: JSON.stringify(server) },
  resolve: { alias: ALIASES },
  server: { host: LOOPBACK },
  preview: { host: LOOPBACK },
  build: {
    outDir: '../site',
    emptyOutDir: true,
    target: TARGET,
  },
});

export default defineConfig(() => siteConfig({ server: namedServer(), hasStandalone: true }));
