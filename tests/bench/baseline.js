// Builds an earlier commit outside the checkout, so that a benchmark can measure it in the same run.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The path of that commit's `dist/hexacodo.js`. The build is kept for the next run. */
export function scriptAt(revision) {
  const commit = execFileSync('git', ['rev-parse', '--verify', revision], { encoding: 'utf8' }).trim();
  const folder = join(tmpdir(), `hexacodo-${commit}`);
  const script = join(folder, 'dist/hexacodo.js');
  if (existsSync(script)) return script;
  console.error(`Building ${revision} in ${folder}`);
  mkdirSync(folder, { recursive: true });
  const input = execFileSync('git', ['archive', commit], { maxBuffer: Infinity });
  execFileSync('tar', ['-x'], { cwd: folder, input });
  execFileSync('npm', ['run', 'build', '--', 'script'], { cwd: folder, stdio: ['ignore', 2, 2] });
  return script;
}
