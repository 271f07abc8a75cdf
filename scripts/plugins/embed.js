import { readFile } from 'node:fs/promises';
import { bundleWorker } from '../build/bundle.js';

/** `x.wasm?embed` is the module's bytes as text, and `x.ts?embed` is the script, bundled alone, as text. */
export function embed() {
  return {
    name: 'hexacodo:embed',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith('?embed')) return null;
      const file = id.slice(0, -'?embed'.length);
      this.addWatchFile(file);
      const text = file.endsWith('.wasm') ? spell(await readFile(file)) : await bundleWorker(file);
      return { code: `export default ${JSON.stringify(text)};`, moduleType: 'js', map: null };
    },
  };
}

/** The inverse of `decode` in src/wasm/module.ts, which says why this is not base64. */
function spell(bytes) {
  const DIGITS = 86;
  const FIRST_DIGIT = 40;
  const spellByte = (byte) => '!'.repeat(byte / DIGITS) + String.fromCharCode(FIRST_DIGIT + (byte % DIGITS));
  return Array.from(bytes, spellByte).join('');
}
