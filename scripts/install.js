// Installs the locked packages unless they are there already. It runs before they are, so it imports none.
import { execSync } from 'node:child_process';
import { existsSync, lstatSync, readFileSync } from 'node:fs';

const read = (file) => JSON.parse(readFileSync(file, 'utf8'));
const { packages } = read('package-lock.json');

function isInstalled(name) {
  const folder = `node_modules/${name}`;
  const manifest = `${folder}/package.json`;
  return existsSync(manifest) && read(manifest).version === packages[folder].version;
}

const { dependencies, devDependencies } = packages[''];
// `npm ci` would empty a linked folder, which belongs to another checkout.
const isLinked = lstatSync('node_modules', { throwIfNoEntry: false })?.isSymbolicLink();

if (!isLinked && !Object.keys({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  const command = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund';
  console.error(`Installing the packages: ${command}`);
  execSync(command, { stdio: ['ignore', process.stderr, process.stderr] });
}
