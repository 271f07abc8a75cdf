// install.test.js checks React 19's types under `moduleResolution: bundler`. These are the other settings.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core';
import { describe, expect, inject, it } from 'vitest';
import { SUBPATHS } from '../../scripts/build/entries.js';
import { typeCheck } from './support/type-check.js';

const { app, tarball } = inject('folders');
const OLDEST = '4.7.4';

/** One tag for each attribute and each writable property in the manifest. Its value is of any type. */
function everyProp() {
  const manifest = JSON.parse(
    readFileSync(join(app, 'node_modules/hexacodo/dist/custom-elements.json'), 'utf8'),
  );
  const lines = manifest.modules
    .flatMap(({ declarations }) => declarations)
    .flatMap(({ tagName, attributes, members, events }) =>
      [
        ...attributes.map(({ name }) => name),
        ...members.filter(({ kind, readonly }) => kind === 'field' && !readonly).map(({ name }) => name),
        ...events.map(({ name }) => `on${name}`),
      ].map((name) => `null as unknown as JSX.IntrinsicElements['${tagName}']['${name}'];`),
    );
  expect(lines.length).toBeGreaterThan(100);
  return ["import 'hexacodo/elements';", "import 'hexacodo/room';", ...lines].join('\n');
}

describe('the declarations', () => {
  it(`work in TypeScript ${OLDEST} with moduleResolution node, and give React 18 all that the manifest lists`, async () => {
    const printed = await typeCheck(app, {
      version: OLDEST,
      files: ['consumer.ts', 'elements.tsx', 'react.tsx'],
      written: { 'manifest.ts': everyProp().replaceAll('JSX.', "import('react').JSX.") },
      links: { '@types/react': 'types-react-18' },
      options: { moduleResolution: 'node', jsx: 'react-jsx' },
    });
    expect(printed).toBe('');
  });

  it('give the engine to a project with the target ES5 and no DOM', async () => {
    const printed = await typeCheck(app, {
      version: OLDEST,
      files: ['engine.ts'],
      written: { 'node.d.ts': 'interface AbortSignal {}' },
      options: { target: 'es5', lib: ['es2020'], module: 'commonjs', moduleResolution: 'node' },
    });
    expect(printed).toBe('');
  });

  it('are the same for ES and CommonJS files under node16, where React is installed without its types', async () => {
    const options = { module: 'node16', moduleResolution: 'node16' };
    expect(await typeCheck(app, { files: ['consumer.ts', 'required.cts'], options })).toBe('');
  });

  it("work in Preact's TSX, under nodenext", async () => {
    const options = {
      module: 'nodenext',
      moduleResolution: 'nodenext',
      jsx: 'react-jsx',
      jsxImportSource: 'preact',
    };
    expect(await typeCheck(app, { files: ['elements.tsx'], links: { preact: 'preact' }, options })).toBe('');
  });

  it('give a classic script the tags that it registers, and no others', async () => {
    const page = `
      import 'hexacodo/dist/hexacodo-board.js';
      <hexacodo-board hand-size={6} />;
      // @ts-expect-error
      <hexacodo-puzzle />;`;
    const links = { '@types/react': '@types/react' };
    expect(
      await typeCheck(app, { written: { 'page.tsx': page }, links, options: { jsx: 'react-jsx' } }),
    ).toBe('');
  });

  it('match the code of each entry under every resolution, as Are The Types Wrong sees it', async () => {
    const packed = createPackageFromTarballData(readFileSync(tarball));
    const { problems, entrypoints } = await checkPackage(packed, { entrypoints: ['.', ...SUBPATHS] });
    expect(Object.keys(entrypoints)).toContain('./board');
    expect(problems).toEqual([]);
  });
});
