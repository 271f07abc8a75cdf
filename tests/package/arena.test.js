import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const arena = (...args) => spawnSync('node', ['scripts/arena/main.js', ...args], { encoding: 'utf8' });

function botFile(name, source) {
  mkdirSync('build/bots', { recursive: true });
  writeFileSync(`build/bots/${name}.js`, source);
  return `build/bots/${name}.js`;
}

it('gives the same table on one thread and on two', () => {
  const match = ['expert:50', 'monte-carlo:50', 'thrifty', '--players', '4', '--games', '24'];
  const [one, two] = ['1', '2'].map((threads) => arena(...match, '--threads', threads).stdout);
  expect(one).toMatch(/6 deals, each from every seat: 24 rounds[^]*\| thrifty \| 2 \|/);
  expect(two).toBe(one);
});

it('plays each deal from every seat, so a bot is exactly even with itself', () => {
  const first = botFile(
    'first',
    "import { legalMoves } from 'hexacodo'; export default (view) => legalMoves(view)[0];",
  );
  expect(arena(first, first, '--games', '20').stdout).toContain('| 50.0% ± 0.0 |');
});

it.each([
  [['nobody', 'easy'], /"nobody" is neither a built-in bot/],
  [['easy', 'easy', '--games', 'many'], /--games must be a whole number/],
  [['easy', 'easy', '--contact', 'some'], /contact must be "all" or "any"/],
  [
    [botFile('passer', "export default () => ({ kind: 'pass' });"), 'easy'],
    /passer.js failed: "pass" is not legal[^]*r1\.all/,
  ],
])('stops on %j, and says why', (args, words) => {
  expect(arena(...args)).toMatchObject({ status: 1, stderr: expect.stringMatching(words) });
});
