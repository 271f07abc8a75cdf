import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { bundle } from './bundle.js';
import { ENTRIES, SERVER_ENTRIES, STANDALONE } from './entries.js';
import { licencesOf } from './licences.js';

const OUTPUT = 'dist/server';
/** The libraries use these where they are installed, and do without them otherwise. */
const OPTIONAL = ['bufferutil', 'utf-8-validate', 'supports-color'];

/** That library's entry would bring a limiter for each of a dozen databases. */
const memoryLimiterOnly = {
  name: 'hexacodo:memory-limiter-only',
  load: (id) =>
    /rate-limiter-flexible[\\/]index\.js$/.test(id)
      ? "exports.RateLimiterMemory = require('./lib/RateLimiterMemory.js');"
      : null,
};

/**
 * The server, with its libraries inside, so that people who only embed install none of them. It takes the
 * engine from the package's own entries, and a database driver from whoever runs it.
 */
export default async function buildServer() {
  const drivers = Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).peerDependencies);
  const paths = Object.fromEntries(ENTRIES.map(({ name, output }) => [name, `../${output}.js`]));
  const options = {
    input: SERVER_ENTRIES,
    platform: 'node',
    // Without this, the `paths` of tsconfig.json would lead to the engine's source.
    tsconfig: false,
    plugins: [memoryLimiterOnly],
    external: [...Object.keys(paths), ...drivers, ...OPTIONAL],
    transform: { target: 'node20', define: { STANDALONE: JSON.stringify(STANDALONE) } },
  };
  const output = await bundle(options, {
    format: 'es',
    paths,
    chunkFileNames: 'shared-[hash].js',
    comments: false,
  });
  rmSync(OUTPUT, { recursive: true, force: true });
  mkdirSync(OUTPUT, { recursive: true });
  for (const { fileName, code } of output) {
    writeFileSync(`${OUTPUT}/${fileName}`, code, { mode: code.startsWith('#!') ? 0o755 : 0o644 });
  }
  writeFileSync(`${OUTPUT}/LICENSES.txt`, licencesOf(output));
}
