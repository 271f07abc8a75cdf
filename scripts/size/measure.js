import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { PRODUCTION_CONDITIONS } from '../build/bundle.js';

/** In gzipped bytes. Where a limit is missed, `held` stops further drift: see docs/benchmarks.md. */
export const BUDGETS = {
  script: { name: 'dist/hexacodo.js', limit: 140_000, held: 199_000, goal: 110_000 },
  boardScript: { name: 'dist/hexacodo-board.js', limit: 80_000, held: 118_000, goal: 65_000 },
  onlineScript: { name: 'dist/hexacodo-online.js', limit: 130_000, held: 155_000 },
  board: { name: 'hexacodo/board with Lit', limit: 62_000, held: 88_000, goal: 49_000 },
};

export const gzipped = (code) => gzipSync(code, { level: 9 }).length;

export const scriptCode = (file = BUDGETS.script.name) => readFileSync(file, 'utf8');

/** The entry and the chunks that it imports, without those that it loads on demand. */
export function loadedAtFirst(chunks) {
  const loaded = new Set(chunks.filter(({ isEntry }) => isEntry));
  for (const { imports } of loaded) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) loaded.add(chunk);
  }
  return [...loaded];
}

/** What an application that imports only `hexacodo/board` loads before the first move, with Vite's default minifier. */
export async function boardCode() {
  const { output } = await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    resolve: { conditions: PRODUCTION_CONDITIONS },
    build: { write: false, modulePreload: false, rolldownOptions: { input: 'dist/board.js' } },
  });
  return loadedAtFirst(output)
    .map(({ code }) => code)
    .join('\n');
}
