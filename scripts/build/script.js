import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { SCRIPTS } from './entries.js';
import { gate } from './gates.js';
import { bundleLibrary } from './library.js';
import { minify } from './minify.js';
import { QR_NOTICE, SOCKET_NOTICE } from './notices.js';

/** Vite demands a name, but an entry that exports nothing sets no global. */
async function bundleScript(entry) {
  const [{ code }] = await bundleLibrary(
    { entry: { script: entry }, formats: ['iife'], name: 'unused' },
    { output: { strict: false } },
  );
  return code;
}

/**
 * A host may join the script to others. So it starts with a semicolon, and it keeps strict mode and the minifier's own
 * helpers inside its function.
 */
async function writeScript(entry, file, gateName, notice = '') {
  const code = minify(`if (${await gate(gateName)}) {${await bundleScript(entry)}}`);
  writeFileSync(file, `${notice};(function(){"use strict";${code}})();\n`);
}

/** The classic scripts, and the page for an iframe. */
export default async function buildScript() {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  const notice = `/*! hexacodo ${version}, MIT. Includes Lit, copyright Google LLC, BSD-3-Clause. */\n`;
  mkdirSync('dist', { recursive: true });
  for (const [name, source] of Object.entries(SCRIPTS)) {
    const more = name === 'hexacodo-online.js' ? SOCKET_NOTICE + QR_NOTICE : '';
    await writeScript(source, `dist/${name}`, 'script', notice + more);
  }
  await writeScript('components/entries/embed/main.ts', 'dist/embed.js', 'page');
  copyFileSync('components/entries/embed/embed.html', 'dist/embed.html');
}
