import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';
import { ENTRIES, SCRIPT_TYPES } from './entries.js';

const OUTPUT = 'dist/types';

/** The text of each declaration file, by its source. Checking the types is the job of `npm run typecheck`. */
function declare(sources) {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
  const program = ts.createProgram(sources, {
    ...options,
    declaration: true,
    emitDeclarationOnly: true,
    noCheck: true,
    stripInternal: true,
  });
  const declarations = new Map();
  // A set's loop also visits what is added to it, so this follows the imports that the declarations keep.
  const reached = new Set(sources);
  for (const source of reached) {
    const { diagnostics } = program.emit(program.getSourceFile(source), (_, text) =>
      declarations.set(source, text),
    );
    if (diagnostics.length)
      throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
    for (const { fileName } of ts.preProcessFile(declarations.get(source)).importedFiles) {
      if (fileName.startsWith('.')) reached.add(posix.join(source, '..', fileName.replace(/\.js$/, '.ts')));
    }
  }
  return declarations;
}

/** TypeScript 4 cannot read `export type *`, and with the target ES5 no release accepts `#private`. */
function inOlderSyntax(text) {
  return text
    .replace(/^export type \*/gm, 'export *')
    .replace(/(class (\w+).*\{\s+)#private;/g, '$1private "#$2";');
}

export default function buildTypes() {
  const declarations = declare([...ENTRIES.map(({ source }) => source), ...Object.values(SCRIPT_TYPES)]);
  rmSync(OUTPUT, { recursive: true, force: true });
  for (const [source, text] of declarations) {
    mkdirSync(posix.join(OUTPUT, source, '..'), { recursive: true });
    writeFileSync(posix.join(OUTPUT, source.replace(/\.ts$/, '.d.ts')), inOlderSyntax(text));
  }
  for (const [file, source] of Object.entries(SCRIPT_TYPES)) {
    writeFileSync(file, `import './types/${source.replace(/\.ts$/, '.js')}';\n`);
  }
}
