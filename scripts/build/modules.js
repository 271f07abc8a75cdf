import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { normalizePath } from 'vite';
import { ENTRIES, NODE_ENTRIES } from './entries.js';
import { bundleLibrary } from './library.js';
import { QR_NOTICE } from './notices.js';

/** `sideEffects` in package.json tells by this name which chunks may register an element. */
function chunkName({ moduleIds }) {
  const holdsElements = moduleIds.some((id) => id.startsWith(normalizePath(resolve('components'))));
  return `chunks/${holdsElements ? 'elements' : 'engine'}-[hash].js`;
}

/** The ES entries. They share chunks, so there is one `Game` class, and leave Lit to the application. */
export default async function buildModules() {
  const entry = Object.fromEntries(ENTRIES.map(({ output, source }) => [output, source]));
  const chunks = await bundleLibrary(
    { entry: { ...entry, ...NODE_ENTRIES }, formats: ['es'] },
    {
      external: /^(lit(\/|$)|socket\.io-client$|node:)/,
      output: { chunkFileNames: chunkName, minifyInternalExports: false },
    },
  );
  for (const folder of ['dist/chunks', 'dist/arena']) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
  }
  for (const { fileName, code } of chunks) {
    const notice = fileName === 'room.js' ? QR_NOTICE : '';
    writeFileSync(`dist/${fileName}`, notice + code, { mode: code.startsWith('#!') ? 0o755 : 0o644 });
  }
}
