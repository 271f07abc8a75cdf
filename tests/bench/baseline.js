// Builds an earlier commit outside the checkout, so that a benchmark can measure it in the same run.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The folder of that commit, with one step of its build done. The build is kept for the next run. */
function builtAt(revision, step) {
  const commit = execFileSync('git', ['rev-parse', '--verify', revision], { encoding: 'utf8' }).trim();
  const folder = join(tmpdir(), `hexacodo-${commit}`);
  // It is written last, so that a build that was cut short is done again.
  const done = join(folder, `built-${step}`);
  if (existsSync(done)) return folder;
  console.error(`Building ${revision} in ${folder}`);
  mkdirSync(folder, { recursive: true });
  const input = execFileSync('git', ['archive', commit], { maxBuffer: Infinity });
  execFileSync('tar', ['-x'], { cwd: folder, input });
  execFileSync('npm', ['run', 'build', '--', step], { cwd: folder, stdio: ['ignore', 2, 2] });
  writeFileSync(done, '');
  return folder;
}

/** The path of that commit's `dist/hexacodo.js`. */
export const scriptAt = (revision) => join(builtAt(revision, 'script'), 'dist/hexacodo.js');

/** The folder of that commit, with `dist/index.js` built. The arena takes it as a release. */
export const releaseAt = (revision) => builtAt(revision, 'modules');
