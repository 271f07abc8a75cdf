import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { compile } from 'svelte/compiler';
import { build } from 'vite';

const svelte = {
  name: 'svelte',
  transform(code, filename, { ssr }) {
    if (filename.endsWith('.svelte'))
      return compile(code, { filename, generate: ssr ? 'server' : 'client' }).js;
  },
};

/** Builds an example application with Vite, and gives the folder of the result. */
export async function buildApp(root, { ssr, plugins = [] } = {}) {
  const outDir = mkdtempSync(join(root, 'built-'));
  await build({
    configFile: false,
    logLevel: 'error',
    root,
    plugins: [svelte, ...plugins],
    build: { outDir, ssr },
  });
  return outDir;
}
