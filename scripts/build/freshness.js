// A step is fresh while its inputs and its outputs hold the same bytes as when it last ran.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';

const STAMPS = 'build/stamps';

/** The files at or under a path, in a stable order. */
export function filesUnder(path) {
  if (!existsSync(path)) return [];
  if (statSync(path).isFile()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesUnder(`${path}/${name}`));
}

export function fingerprint(paths) {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesUnder)) hash.update(`\0${file}\0`).update(readFileSync(file));
  return hash.digest('hex');
}

export function isFresh(step, state, outputs) {
  const stamp = `${STAMPS}/${step}`;
  return existsSync(stamp) && readFileSync(stamp, 'utf8') === state + fingerprint(outputs);
}

export function markFresh(step, state, outputs) {
  mkdirSync(STAMPS, { recursive: true });
  writeFileSync(`${STAMPS}/${step}`, state + fingerprint(outputs));
}
