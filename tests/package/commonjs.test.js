// install.test.js checks Node's own `require`. These tools load modules in their own ways.
import { cpSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { expect, inject, it } from 'vitest';
import { ENTRIES, SCRIPTS } from '../../scripts/build/entries.js';
import { frameworkExamples } from './support/examples.js';
import { run } from './support/folders.js';

const { app } = inject('folders');

it('loads and plays under Jest with no configuration, in Node and in jsdom', async () => {
  for (const [name, code] of Object.entries(frameworkExamples('cjs', 'spec'))) {
    writeFileSync(join(app, 'jest', name), code);
  }
  const jest = resolve('node_modules/jest/bin/jest.js');
  const flags = ['--json', '--runInBand', '--no-watchman', `--cacheDirectory=${join(app, 'jest-cache')}`];
  const { testResults } = JSON.parse(await run(join(app, 'jest'), 'node', jest, ...flags));
  expect(testResults.map(({ status }) => status)).toEqual(['passed', 'passed', 'passed']);
});

it('has every entry for a resolver that ignores `exports`', async () => {
  // Without that field, Node resolves as those tools do.
  const project = mkdtempSync(join(app, 'no-exports-'));
  const copy = join(project, 'node_modules/hexacodo');
  cpSync(join(app, 'node_modules/hexacodo'), copy, { recursive: true });
  const manifest = JSON.parse(readFileSync(join(copy, 'package.json'), 'utf8'));
  writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, exports: undefined }));

  const names = JSON.stringify(ENTRIES.map(({ name }) => name));
  const script = `JSON.stringify(${names}.map((name) => Object.keys(require(name)).sort()))`;
  const required = await run(project, 'node', '--no-experimental-require-module', '--print', script);
  // Node would take a missing entry from the installed package, which lies in the folder above.
  const paths = JSON.parse(
    await run(project, 'node', '--print', `JSON.stringify(${names}.map((name) => require.resolve(name)))`),
  );
  expect(paths.filter((path) => !path.startsWith(copy))).toEqual([]);
  expect(required).toContain('HexacodoRoom');
  expect(required).toBe(await run(app, 'node', '--print', script));
});

it('gives a bundler one copy of the engine for `require` and `import`', async () => {
  const folder = mkdtempSync(join(app, 'mixed-'));
  writeFileSync(join(folder, 'old.cjs'), "exports.Required = require('hexacodo').Game;");
  writeFileSync(
    join(folder, 'main.js'),
    "import { Game } from 'hexacodo'; import { Required } from './old.cjs'; console.log(Game === Required);",
  );
  const lib = { entry: 'main.js', formats: ['es'], fileName: 'bundle' };
  await build({ configFile: false, logLevel: 'error', root: folder, build: { lib } });
  expect(await run(folder, 'node', 'dist/bundle.js')).toBe('true\n');
});

it.each([
  ['import', 'module', 'await import'],
  ['require', 'commonjs', 'require'],
])('lets a server %s the classic scripts, which then add no global', async (_, type, load) => {
  const script = `
    const before = Object.getOwnPropertyNames(globalThis);
    for (const name of ${JSON.stringify(Object.keys(SCRIPTS))}) ${load}('hexacodo/dist/' + name);
    console.log(Object.getOwnPropertyNames(globalThis).filter((name) => !before.includes(name)));`;
  expect(await run(app, 'node', `--input-type=${type}`, '--eval', script)).toBe('[]\n');
});
