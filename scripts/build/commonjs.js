// The entries for tools that cannot load an ES module, such as Jest. `exports` in package.json names every file.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, posix, resolve } from 'node:path';
import { bundle } from './bundle.js';
import { SUBPATHS } from './entries.js';
import * as jestGlobals from './jest-globals.js';
import { licencesOf } from './licences.js';
import { QR_NOTICE } from './notices.js';

/** It has no subfolder, so that the arena finds its worker's file at `../arena/worker.js`, as it does from dist/chunks/. */
const OUTPUT = 'dist/cjs';
const JEST_GLOBALS = resolve('scripts/build/jest-globals.js');

function write(file, text) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

/** Converts the ES entries. Lit has no CommonJS form, so its build for Node goes inside: that also works in jsdom. */
async function convert(entries) {
  const targets = entries.flatMap((entry) => (entry.browser ? [entry, entry.browser] : [entry]));
  const options = {
    input: Object.fromEntries(targets.map((target) => [basename(target.require, '.cjs'), target.default])),
    platform: 'node',
    external: ['socket.io-client'],
    transform: {
      inject: Object.fromEntries(Object.keys(jestGlobals).map((name) => [name, [JEST_GLOBALS, name]])),
    },
  };
  const output = await bundle(options, {
    format: 'cjs',
    strict: true,
    entryFileNames: '[name].cjs',
    chunkFileNames: 'shared-[hash].cjs',
    // Jest refuses `import()`.
    dynamicImportInCjs: false,
    comments: false,
  });
  for (const { fileName, code } of output) {
    write(`${OUTPUT}/${fileName}`, (fileName === 'room.cjs' ? QR_NOTICE : '') + code);
  }
  write(`${OUTPUT}/LICENSES.txt`, licencesOf(output));
}

/** It points to the ES entry's declarations. With a copy, a project could have two types of `Game` that do not mix. */
function writeTypes({ types }) {
  const declarations = posix.relative(OUTPUT, types.default).replace(/\.d\.ts$/, '.js');
  write(
    types.require,
    `// @ts-ignore Only the types of this ES module are used.\nexport * from '${declarations}';\n`,
  );
}

/** A resolver that ignores `exports` looks for `hexacodo/board` in a folder of that name. */
function writeFolder(subpath, { types, require, module, browser }) {
  const above = (path) => posix.join('..', path);
  const manifest = {
    main: above(require),
    module: above(module),
    types: above(types.default),
    browser: browser && above(browser.require),
  };
  write(`${subpath}/package.json`, `${JSON.stringify(manifest, null, 2)}\n`);
}

export default async function buildCommonJs() {
  const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
  const entries = Object.values(exports).filter((entry) => entry.require);
  rmSync(OUTPUT, { recursive: true, force: true });
  await convert(entries);
  entries.forEach(writeTypes);
  for (const subpath of SUBPATHS) writeFolder(subpath, exports[`./${subpath}`]);
}
