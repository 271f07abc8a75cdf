// The arena's entry and command, from the package installed outside the checkout.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, inject, it } from 'vitest';
import { parseRecord } from '../../dist/index.js';
import { withFolder } from './support/browser.js';
import { buildApp } from './support/bundling.js';
import { run, userEnvironment } from './support/folders.js';

const { app } = inject('folders');
const folder = join(app, 'bots');
const COMMAND = join(app, 'node_modules/.bin/hexacodo');

/** The promise settles only when the process has ended by itself, which shows that nothing was left running. */
function start(...args) {
  let child;
  const ended = new Promise((done) => {
    child = execFile(COMMAND, args, { cwd: folder, env: userEnvironment }, (error, stdout, stderr) =>
      done({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
  return { child, ended };
}

const arena = (...args) => start('arena', ...args).ended;

async function figures(...args) {
  const { stdout, stderr } = await arena(...args, '--json');
  expect(stdout, stderr).not.toBe('');
  return { ...JSON.parse(stdout), msPerMove: undefined };
}

function botFile(name, source) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `${name}.js`), `import { legalMoves } from 'hexacodo';\n${source}`);
  return `./${name}.js`;
}

const first = botFile('first', 'export default (view) => legalMoves(view)[0];');

it('prints each bot’s wins and time, and at most ten lines of progress', async () => {
  const { status, stdout, stderr } = await arena(first, first, '--rounds', '60');
  expect(status).toBe(0);
  expect(stdout).toMatch(/60 rounds[^]*\| \.\/first\.js \| 1 \| 50\.0% ± 0\.0 \| .* \| [\d.]+ ms \|/);
  expect(stderr.match(/\d+% played: \.\/first\.js wins/g)).toHaveLength(10);
});

it('gives the same result on any number of workers', async () => {
  const match = ['expert:50', 'monte-carlo:50', first, 'thrifty', '--players', '5', '--games', '30'];
  const alone = await figures(...match, '--workers', '0');
  expect(alone.rounds).toBe(30);
  expect(await figures(...match, '--threads', '3')).toEqual(alone);
});

it('ends a sequential test at the same deal on any number of workers', async () => {
  const match = [first, 'medium', '--sprt', '50,60'];
  const alone = await figures(...match, '--workers', '1');
  expect(alone.sprt.verdict).toBe('rejected');
  expect(await figures(...match, '--workers', '3')).toEqual(alone);
});

it.each([
  [['medium', 'easy'], 0, /Accepted: medium wins 55% or more, rather than 50% or less/],
  [['easy', 'medium'], 2, /Rejected: easy wins 50% or less/],
  [['easy', 'medium', '--rounds', '4'], 3, /Undecided/],
])('says how the sequential test of %j ended', async (args, status, words) => {
  expect(await arena(...args, '--sprt', '50,55')).toMatchObject({
    status,
    stdout: expect.stringMatching(words),
  });
});

describe('another release', () => {
  it('plays from its folder, from a project that has it, and under an alias', async () => {
    const alias = join(folder, 'node_modules/old');
    cpSync(join(app, 'node_modules/hexacodo'), alias, { recursive: true });
    const match = (opponent) => figures('thrifty', opponent, '--rounds', '8', '--workers', '1');
    const own = await match('expert:30');
    for (const source of [alias, '..', 'old'])
      expect(await match(`${source}:expert:30`), source).toEqual(own);
  });

  it('is asked itself, with the level and the budget', async () => {
    const spy = botFile(
      'spy',
      'export function chooseMove(_, { seed, ...rest }) { throw JSON.stringify(rest); }',
    );
    expect((await arena(spy, 'easy')).stderr).toContain('{"level":"expert"}');
    expect((await arena(`${spy}:expert:2.5ms`, 'easy')).stderr).toContain('{"ms":2.5,"level":"expert"}');
  });
});

it.each([
  ['throws', 'throw new Error("Mine")', /Mine[^]*at .*throws\.js:\d+/],
  ['passes', 'return { kind: "pass" }', /"pass" is not legal/],
  ['waits', 'return new Promise(() => setInterval(() => {}, 10))', /time limit of 3000 ms/],
  ['loops', 'for (;;);', /time limit of 3000 ms/],
  ['exits', 'process.exit(7)', /exited with code 7/],
  ['strays', 'return new Promise(() => setTimeout(() => { throw new Error("Later"); }))', /Later/],
])('names a bot that %s, with the round’s record', async (name, fault, words) => {
  const bot = botFile(
    name,
    `export default (view) => { if (view.history.length < 3) return legalMoves(view)[0]; ${fault} };`,
  );
  const { status, stdout, stderr } = await arena(first, bot, '--move-ms', '3000');
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toContain(`${bot} failed: `);
  expect(stderr).toMatch(words);
  expect(stderr).not.toMatch(/at .*dist\//);
  expect(parseRecord(/The round so far: (\S+)/.exec(stderr)[1]).history).toHaveLength(3);
});

it.each([
  [['nobody', 'easy'], /"nobody" is neither a built-in bot.*There is no file/],
  [['.', 'easy'], /neither built nor installed in/],
  [[botFile('empty', ''), 'easy'], /must export a bot function/],
  [[botFile('broken', 'export default ('), 'easy'], /broken\.js.*Unexpected end/],
  [['easy'], /at least two bots/],
  [['easy', 'easy', '--games', 'many'], /--games must be a whole number/],
  [['easy', 'easy', '--contact', 'some'], /contact must be "all" or "any"/],
  [['easy', 'easy', '--sprt', '0.5,0.55'], /--sprt must be two percentages/],
  [['easy', 'easy', '--fast'], /Unknown option '--fast'/],
])('stops on %j, and says why', async (args, words) => {
  expect(await arena(...args)).toMatchObject({ status: 1, stderr: expect.stringMatching(words) });
});

it('prints what it has found when it is interrupted', async () => {
  const talker = botFile(
    'talker',
    'let moves = 0; export default (view) => (++moves === 200 && console.error("Well on"), legalMoves(view)[0]);',
  );
  const { child, ended } = start('arena', talker, 'easy', '--rounds', '100000000', '--workers', '1');
  await once(child.stderr, 'data');
  child.kill('SIGINT');
  expect(await ended).toMatchObject({ status: 130, stdout: expect.stringContaining('| ./talker.js | 1 |') });
});

it('explains itself', async () => {
  expect(await arena('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--sprt') });
  expect(await start('duel').ended).toMatchObject({ status: 1, stderr: expect.stringContaining('"arena"') });
});

it('`npm run arena` finds a bot from the folder where it is called', async () => {
  const args = ['run', '--silent', 'arena', '--', 'sampler.js', 'easy', '--games', '4', '--hand-size', '3'];
  expect(await run(resolve('docs/examples'), 'npm', ...args)).toMatch(/sampler.js \| 1 \| [\d.]+% ± /);
});

it('gives in a browser bundle the result that it gives in Node', async () => {
  const script = "console.log(JSON.stringify(await (await import('./arena/match.js')).play()))";
  const inNode = JSON.parse(await run(app, 'node', '--input-type=module', '--eval', script));
  expect(inNode.margins).toHaveLength(2);
  await withFolder(await buildApp(join(app, 'arena')), async (page) => {
    expect(await page.evaluate(() => window.match)).toEqual(inNode);
  });
});
