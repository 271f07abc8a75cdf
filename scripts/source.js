import { runnerImport } from 'vite';
import { embed } from './plugins/embed.js';

/** Imports a module of src/, such as `wasm/job`. It reads the TypeScript, so only the Wasm modules must be built. */
export async function importSource(name) {
  return (await runnerImport(`./src/${name}.ts`, { plugins: [embed()] })).module;
}
