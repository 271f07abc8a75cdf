import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';

/** In gzipped bytes. */
export const BUDGETS = {
  script: { name: 'dist/hexacodo.js', limit: 85_000, goal: 70_000 },
  board: { name: 'hexacodo/board with Lit', limit: 60_000, goal: 49_000 },
};

export const gzipped = (code) => gzipSync(code, { level: 9 }).length;

export const scriptCode = () => readFileSync('dist/hexacodo.js', 'utf8');

/** What an application that imports only `hexacodo/board` ships, with Vite's default minifier. */
export async function boardCode() {
  const { output } = await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    resolve: { conditions: ['module', 'browser', 'production'] },
    build: { write: false, modulePreload: false, rolldownOptions: { input: 'dist/board.js' } },
  });
  return output.map(({ code }) => code).join('\n');
}
