import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ESLint } from 'eslint';
import ts from 'typescript';
import { describe, expect, it } from 'vitest';
import { filesUnder } from '../../scripts/build/freshness.js';

/** One cycle among files, as a path that ends where it began. */
function cycleIn(imports) {
  const cleared = new Set();
  const visit = (file, path) => {
    if (path.includes(file)) return [...path.slice(path.indexOf(file)), file];
    if (cleared.has(file)) return undefined;
    for (const next of imports.get(file) ?? []) {
      const cycle = visit(next, [...path, file]);
      if (cycle) return cycle;
    }
    cleared.add(file);
  };
  return [...imports.keys()].map((file) => visit(file, [])).find(Boolean);
}

/** Imports of types and dynamic imports count too. */
function importsUnder(folder) {
  const importsOf = (file) =>
    ts
      .preProcessFile(readFileSync(file, 'utf8'))
      .importedFiles.map(({ fileName }) => join(dirname(file), fileName).replace(/\.js$/, '.ts'));
  return new Map(
    filesUnder(folder)
      .filter((file) => file.endsWith('.ts'))
      .map((file) => [file, importsOf(file)]),
  );
}

describe('the imports of components/', () => {
  const imports = importsUnder('components');

  it('have no cycle', () => expect(cycleIn(imports)).toBeUndefined());

  it('would have one if a model imported its element', () => {
    const wrong = new Map(imports).set('components/models/model.ts', ['components/elements/board/board.ts']);
    expect(cycleIn(wrong)).toContain('components/models/model.ts');
  });
});

describe('the linter', () => {
  // These files do not exist, so they have no types. Only the rule about browsers needs any.
  const eslint = new ESLint({
    overrideConfig: {
      languageOptions: { parserOptions: { project: false } },
      rules: { 'browsers/script': 'off' },
    },
  });
  const rulesBrokenBy = async (file, code) =>
    (await eslint.lintText(code, { filePath: `components/${file}.ts` }))[0].messages.map(
      ({ ruleId }) => ruleId,
    );

  it.each([
    ['models/match/a', 'lit'],
    ['models/match/a', '../../views/table/table.js'],
    ['models/a', '../elements/shared/element.js'],
    ['views/board/a', '../../models/match/local-match.js'],
    ['views/board/a', '../../elements/shared/element.js'],
    ['elements/helper/a', '../board/play-screen.js'],
    ['elements/shared/a', '../puzzle/puzzle.js'],
    ['locales/a', '../views/host.js'],
    ['elements/board/a', '../../../src/wasm/core.js'],
  ])('refuses that %s imports %s', async (file, source) => {
    expect(await rulesBrokenBy(file, `export type * from '${source}';`)).toEqual(['no-restricted-imports']);
  });

  it('refuses the DOM in a model', async () => {
    expect(await rulesBrokenBy('models/a', 'export const a = document.title;')).toEqual([
      'no-restricted-globals',
    ]);
  });

  it("refuses a test of a puzzle's kind", async () => {
    expect(await rulesBrokenBy('views/a', "export const a = String(1) === 'fill';")).toEqual([
      'no-restricted-syntax',
    ]);
  });
});
