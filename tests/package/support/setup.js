import { mkdtempSync, realpathSync, symlinkSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { buildSiteInto, installInto, run } from './folders.js';

const FRAMEWORKS = ['react', 'react-dom', 'vue', 'svelte'];

/** Packs the package, installs it in another folder and builds the static site, once for all the tests. */
export default async function setUp({ provide }) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'hexacodo-')));
  const packed = await run('.', 'npm', 'pack', '--pack-destination', scratch);
  const tarball = join(scratch, packed.trim().split('\n').at(-1));
  const [app, site] = await Promise.all([
    installInto(join(scratch, 'from-tarball'), tarball),
    buildSiteInto(join(scratch, 'shared-site')),
  ]);
  for (const name of FRAMEWORKS) {
    symlinkSync(resolve('node_modules', name), join(app, 'node_modules', name), 'junction');
  }
  provide('folders', { scratch, tarball, app, site });
  // Removing several installs takes a while, and vitest must be free to end its workers meanwhile.
  return () => rm(scratch, { recursive: true });
}
