import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { SCRIPTS } from './entries.js';
import { bundleLibrary } from './library.js';
import { minify } from './minify.js';
import { QR_NOTICE, SOCKET_NOTICE } from './notices.js';

/** Vite demands a name, but an entry that exports nothing sets no global. */
async function bundleScript(entry) {
  // Strict mode starts inside the function: a host may join this script to others that are not strict.
  const output = { strict: false, intro: "'use strict';" };
  const [chunk] = await bundleLibrary(
    { entry: { script: entry }, formats: ['iife'], name: 'unused' },
    { output },
  );
  return chunk;
}

async function writeScript(entry, file, notice = '') {
  writeFileSync(file, notice + minify((await bundleScript(entry)).code));
}

/** The classic scripts, and the page for an iframe. */
export default async function buildScript() {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  const notice = `/*! hexacodo ${version}, MIT. Includes Lit, copyright Google LLC, BSD-3-Clause. */\n`;
  mkdirSync('dist', { recursive: true });
  for (const [name, source] of Object.entries(SCRIPTS)) {
    const more = name === 'hexacodo-online.js' ? SOCKET_NOTICE + QR_NOTICE : '';
    await writeScript(source, `dist/${name}`, notice + more);
  }
  await writeScript('components/entries/embed/main.ts', 'dist/embed.js');
  copyFileSync('components/entries/embed/embed.html', 'dist/embed.html');
}
