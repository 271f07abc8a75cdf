// Prints the gzipped sizes and what they are made of. With `--files`, a row is a file and not a folder.
import { basename, dirname, relative } from 'node:path';
import { minifySync } from 'vite';
import { SCRIPTS } from '../build/entries.js';
import { bundleLibrary } from '../build/library.js';
import { boardCode, BUDGETS, gzipped, loadedAtFirst, scriptCode } from './measure.js';

const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

function rowOf(id) {
  if (id.includes('node_modules')) return 'libraries';
  if (id.startsWith('\0')) return 'compiler helpers';
  const file = relative('.', id);
  return file.endsWith('?embed') || process.argv.includes('--files') ? file : dirname(file);
}

/** Gzip has no exact share for a part, so each part is compressed alone and all are scaled to the real total. */
async function shares(entry, total) {
  const rows = new Map();
  const chunks = loadedAtFirst(await bundleLibrary({ entry: { entry }, formats: ['es'] }));
  for (const [id, { code }] of chunks.flatMap(({ modules }) => Object.entries(modules))) {
    const small = minifySync('part.js', code ?? '', { compress: false, mangle: { toplevel: true } }).code;
    rows.set(rowOf(id), (rows.get(rowOf(id)) ?? '') + small);
  }
  const sizes = [...rows].filter(([, code]) => code).map(([row, code]) => [row, gzipped(code)]);
  const sum = sizes.reduce((bytes, [, size]) => bytes + size, 0);
  return sizes.map(([row, size]) => [row, (size * total) / sum]).sort((a, b) => b[1] - a[1]);
}

async function report({ name, limit, held = limit, goal }, code, entry) {
  const total = gzipped(code);
  const targets = `limit ${kB(limit)}${goal ? `, goal ${kB(goal)}` : ''}`;
  console.log(`\n${name}: ${kB(total)} gzipped (${targets}), of which about`);
  for (const [row, size] of await shares(entry, total)) console.log(`${kB(size).padStart(10)}  ${row}`);
  if (total > held) process.exitCode = 1;
}

for (const budget of [BUDGETS.script, BUDGETS.boardScript, BUDGETS.onlineScript]) {
  await report(budget, scriptCode(budget.name), SCRIPTS[basename(budget.name)]);
}
await report(BUDGETS.board, await boardCode(), 'components/entries/board.ts');
