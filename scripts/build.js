// Builds whatever is out of date. Name some steps to build only those: `npm run build -- modules`.
import { ENTRIES, SCRIPT_TYPES, STANDALONE, SUBPATHS } from './build/entries.js';
import { fingerprint, isFresh, markFresh } from './build/freshness.js';

const TOOLS = ['scripts/build', 'scripts/plugins', 'package.json', 'package-lock.json', 'tsconfig.json'];
const SOURCE = ['src', 'components', ...TOOLS];

/** Each step is the default export of `build/<name>.js`. */
const STEPS = {
  wasm: {
    inputs: ['assembly', 'asconfig.json', 'package-lock.json'],
    outputs: ['build/core.wasm', 'build/puzzles.wasm'],
  },
  modules: {
    after: 'wasm',
    inputs: SOURCE,
    outputs: [...ENTRIES.map(({ output }) => `dist/${output}.js`), 'dist/arena', 'dist/chunks'],
  },
  commonjs: { after: 'modules', inputs: TOOLS, outputs: ['dist/cjs', ...SUBPATHS] },
  script: {
    after: 'wasm',
    inputs: SOURCE,
    outputs: STANDALONE.map((name) => `dist/${name}`),
  },
  server: { after: 'modules', inputs: ['server', ...TOOLS], outputs: ['dist/server'] },
  site: { after: 'script', inputs: ['demo', 'vite.config.js', ...SOURCE], outputs: ['dist/site'] },
  types: { inputs: SOURCE, outputs: ['dist/types', ...Object.keys(SCRIPT_TYPES)] },
  manifest: { inputs: SOURCE, outputs: ['dist/custom-elements.json'] },
};

async function run(name) {
  if (!Object.hasOwn(STEPS, name)) throw new Error(`No step is named "${name}". Use: ${Object.keys(STEPS)}`);
  const { after, inputs, outputs } = STEPS[name];
  if (after) await run(after);
  const state = fingerprint([...inputs, ...(after ? STEPS[after].outputs : [])]);
  if (isFresh(name, state, outputs)) return;
  // Progress goes to stderr: `npm pack --json` and the benchmarks own stdout.
  console.error(`Building: ${name}`);
  await (await import(`./build/${name}.js`)).default();
  markFresh(name, state, outputs);
}

const named = process.argv.slice(2);
for (const name of named.length ? named : Object.keys(STEPS)) await run(name);
