import { rmSync } from 'node:fs';
import ts from 'typescript';
import { ENTRIES } from './entries.js';

const OUTPUT = 'dist/types';

/** The declarations of all that the entries reach. Checking them is the job of `npm run typecheck`. */
export default function buildTypes() {
  const { options } = ts.parseJsonConfigFileContent(
    ts.readConfigFile('tsconfig.json', ts.sys.readFile).config,
    ts.sys,
    '.',
  );
  const program = ts.createProgram(
    ENTRIES.map(({ source }) => source),
    {
      ...options,
      declaration: true,
      emitDeclarationOnly: true,
      noCheck: true,
      stripInternal: true,
      outDir: OUTPUT,
    },
  );
  rmSync(OUTPUT, { recursive: true, force: true });
  const { diagnostics } = program.emit();
  if (diagnostics.length) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
}
