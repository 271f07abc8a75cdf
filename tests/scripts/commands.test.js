import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
/** The manual tells contributors to run `npm ci` before these. */
const CHECKS = ['lint', 'format', 'typecheck'];

/** The first program that `npm run` starts for this name. */
function firstProgramOf(name) {
  const [first] = (scripts[`pre${name}`] ?? scripts[name]).split(' && ');
  const inner = /^npm run (?:--silent )?(\S+)/.exec(first);
  return inner ? firstProgramOf(inner[1]) : first;
}

const commands = Object.keys(scripts).filter((name) => !name.startsWith('pre') && !CHECKS.includes(name));

it.each(commands)('`npm run %s` first installs what a fresh clone lacks', (name) => {
  expect(firstProgramOf(name)).toBe('node scripts/install.js');
});
