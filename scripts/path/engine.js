// What the chooser needs of the source. It reads TypeScript, so only the Wasm modules have to be built.
import { runnerImport } from 'vite';
import { embed } from '../plugins/embed.js';

const source = async (path) => (await runnerImport(`./src/${path}.ts`, { plugins: [embed()] })).module;

export const hexacodo = await source('index');
export const { seededRandom, shuffle } = await source('random');
export const { formatCell, neighbours } = await source('cells');
