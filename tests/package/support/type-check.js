import { cpSync, mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { run } from './folders.js';

const DEFAULTS = {
  noEmit: true,
  strict: true,
  skipLibCheck: false,
  skipDefaultLibCheck: true,
  target: 'es2022',
  module: 'esnext',
  moduleResolution: 'bundler',
  types: [],
};

/**
 * Checks files of apps/types/, and the declarations that they import, in a project of their own. It gives what
 * the compiler prints. `links` maps each other package of that project to one of ours, and `written` adds files.
 */
export function typeCheck(app, { files = [], options, links = {}, written = {}, version }) {
  const project = mkdtempSync(join(app, 'project-'));
  cpSync(join(app, 'types'), project, { recursive: true });
  // The package must lie beside the links, or its declarations would not find them.
  cpSync(join(app, 'node_modules/hexacodo'), join(project, 'node_modules/hexacodo'), { recursive: true });
  for (const [name, ours] of Object.entries(links)) {
    const link = join(project, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(resolve('node_modules', ours), link, 'junction');
  }
  const config = { files: [...files, ...Object.keys(written)], compilerOptions: { ...DEFAULTS, ...options } };
  for (const [name, text] of Object.entries({ ...written, 'tsconfig.json': JSON.stringify(config) })) {
    writeFileSync(join(project, name), text);
  }
  // As a development dependency, an older release would replace the project's own `tsc`.
  return version
    ? run(project, 'npx', '--yes', '--prefer-offline', `--package=typescript@${version}`, 'tsc')
    : run(project, 'node', resolve('node_modules/typescript/bin/tsc'));
}
