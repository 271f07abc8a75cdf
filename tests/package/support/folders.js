import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';

const NOT_IN_A_CLONE = ['.git', 'node_modules', 'build', 'dist', 'site', 'hexacodo-data'];

/** The environment of a user's shell: vitest's would put builds in development mode. npm uses its cache first. */
export const userEnvironment = {
  ...process.env,
  NODE_ENV: undefined,
  NO_COLOR: '1',
  FORCE_COLOR: undefined,
  npm_config_prefer_offline: 'true',
};

/** Runs a program and gives its output. If it fails, the error holds that output. */
export async function run(cwd, program, ...args) {
  try {
    return (await promisify(execFile)(program, args, { cwd, env: userEnvironment })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

export async function buildSiteInto(folder, roomServer = '') {
  await run('.', 'env', `ROOM_SERVER=${roomServer}`, 'npm', 'run', 'build:site', '--', '--outDir', folder);
  return folder;
}

/** Copies what a fresh clone would hold, with any changes that are not yet committed. */
export function copyProject(folder) {
  const filter = (path) => path !== basename(path) || !NOT_IN_A_CLONE.includes(path);
  cpSync('.', folder, { recursive: true, filter });
  return folder;
}

/** Makes a new project that depends on the package, and puts the example applications in it. */
export async function installInto(folder, source) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
  await run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', source);
  cpSync('tests/package/apps', folder, { recursive: true });
  return folder;
}
