// The arena as a browser has it, with no threads. tests/package/arena.test.js has the rest.
import { describe, expect, it, vi } from 'vitest';
import { arena, BotError } from '../../../src/arena/index.js';
import { HexacodoError, legalMoves, parseRecord } from '../../../src/index.js';

const first = (view) => legalMoves(view)[0];
const figures = (result) => ({ ...result, msPerMove: undefined });
const sum = (values) => values.reduce((total, value) => total + value, 0);

it('plays each deal from every seat, so a bot is exactly even with itself', async () => {
  const played = [];
  const onRound = (game, bots) => played.push({ deal: JSON.stringify(game.toJSON().deal), bots });
  const result = await arena({ bots: [first, first, first], rounds: 29, seed: 1, onRound });
  expect(result.rounds).toBe(30);
  for (const rate of result.winRates) expect(rate).toBeCloseTo(1 / 3, 12);
  for (const margin of result.margins) expect(margin).toBeCloseTo(0, 6);
  expect(played.slice(0, 3).map(({ bots }) => bots.join(''))).toEqual(['012', '120', '201']);
  expect(new Set(played.slice(0, 3).map(({ deal }) => deal)).size).toBe(1);
  expect(new Set(played.map(({ deal }) => deal)).size).toBe(10);
});

it('gives the win rates of the rounds that it played, with a margin taken over deals', async () => {
  const wins = [];
  const onRound = ({ result: { winners } }, bots) =>
    wins.push(winners.includes(bots.indexOf(0)) ? 1 / winners.length : 0);
  const { winRates, margins } = await arena({ bots: ['medium', 'easy'], rounds: 62, seed: 2, onRound });
  const deals = Array.from({ length: 31 }, (_, deal) => (wins[2 * deal] + wins[2 * deal + 1]) / 2);
  const mean = sum(deals) / 31;
  const variance = sum(deals.map((share) => (share - mean) ** 2)) / 30;
  expect(winRates[0]).toBeCloseTo(mean, 12);
  expect(winRates[1]).toBeCloseTo(1 - mean, 12);
  // Student's t for 30 degrees of freedom.
  expect(margins[0]).toBeCloseTo(2.0423 * Math.sqrt(variance / 31), 4);
});

it('claims nothing from one deal', async () => {
  expect(await arena({ bots: ['easy', 'easy'], rounds: 1 })).toMatchObject({ rounds: 2, margins: [1, 1] });
});

it('repeats a match from its seed, for a function that uses the seeds it is given too', async () => {
  const seeded = async (view, { seed }) => legalMoves(view).at(seed % legalMoves(view).length);
  const play = (seed) => arena({ bots: [seeded, 'random', 'expert:20'], rounds: 12, seed }).then(figures);
  expect(await play('a')).toEqual(await play('a'));
  expect(await play('b')).not.toEqual(await play('a'));
});

it('fills the table with the last bot, plays by the given rules, and reports progress', async () => {
  const onRound = vi.fn();
  const onProgress = vi.fn();
  const rules = { contact: 'any', handSize: 3 };
  const result = await arena({
    bots: ['medium', 'thrifty'],
    players: 4,
    rounds: 16,
    rules,
    onRound,
    onProgress,
  });
  expect(result.winRates[0] + 3 * result.winRates[1]).toBeCloseTo(1, 12);
  expect(onRound.mock.calls[1][0].rules).toMatchObject(rules);
  expect(onRound.mock.calls[1][1]).toEqual([1, 1, 1, 0]);
  expect(onProgress.mock.calls.map(([done]) => done)).toEqual([0.25, 0.5, 0.75, 1]);
  expect(onProgress).toHaveBeenLastCalledWith(1, result);
});

it.each([
  ['accepted', ['medium', 'easy']],
  ['rejected', ['easy', 'medium']],
  ['rejected', [first, first]],
])('the sequential test stops as soon as it has %s the first of %j', async (verdict, bots) => {
  const verdicts = [];
  const onProgress = (_, { sprt }) => verdicts.push(sprt.verdict);
  const { rounds } = await arena({
    bots,
    rounds: 10_000,
    seed: 1,
    sprt: { low: 0.5, high: 0.55 },
    onProgress,
  });
  expect(rounds).toBeLessThan(1000);
  expect(verdicts).toEqual([...Array(rounds / 2 - 1).fill('undecided'), verdict]);
});

describe('a bot that fails is named, with the round up to its move', () => {
  const late = (fault) =>
    function mine(view, options) {
      return view.history.length < 3 ? first(view) : fault(view, options);
    };

  it.each([
    ['throws', () => JSON.parse('{'), /JSON/],
    ['rejects with no error', () => Promise.reject(null), /It threw null/],
    ['plays illegally', () => ({ kind: 'pass' }), /"pass" is not legal/],
    ['gives no move', () => undefined, /not undefined/],
  ])('when it %s', async (_, fault, words) => {
    const error = await arena({ bots: ['easy', late(fault)], rounds: 4, seed: 1 }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(BotError);
    expect(error).toBeInstanceOf(HexacodoError);
    expect(error).toMatchObject({ code: 'bot-failed', bot: 1, message: expect.stringMatching(words) });
    expect(error.message).toMatch(/^bots\[1\] \(mine\) failed: /);
    expect(error.message).toContain(error.record);
    expect(parseRecord(error.record).history).toHaveLength(3);
  });

  it('when it never answers, with no limit given, and its signal then aborts', async ({ onTestFinished }) => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => vi.useRealTimers());
    let signal;
    const silent = (_, options) => new Promise(() => ({ signal } = options));
    const failure = arena({ bots: [silent, 'easy'], rounds: 2 }).catch((error) => error);
    await vi.runAllTimersAsync();
    expect((await failure).message).toMatch(/silent.*time limit of 10000 ms/);
    expect(signal.aborted).toBe(true);
  });

  it('when it holds the thread past the limit', async () => {
    const slow = (view) => {
      for (const start = performance.now(); performance.now() - start < 5;);
      return first(view);
    };
    await expect(arena({ bots: [slow, 'easy'], rounds: 2, moveMs: 1 })).rejects.toThrow(
      /slow.*limit of 1 ms/,
    );
  });
});

it('an abort from a timer stops bots that answer at once, and no bot is asked again', async () => {
  const controller = new AbortController();
  const { signal } = controller;
  const bot = vi.fn(first);
  setTimeout(() => controller.abort(new Error('Enough')));
  await expect(arena({ bots: [bot, 'easy'], rounds: 1e9, signal })).rejects.toThrow('Enough');
  bot.mockClear();
  await expect(arena({ bots: [bot, 'easy'], rounds: 2, signal })).rejects.toThrow('Enough');
  await arena({ bots: ['easy', 'easy'], rounds: 20 });
  expect(bot).not.toHaveBeenCalled();
});

it.each([
  [{ bots: ['easy'] }, /bots must be a list of 2 to 6/],
  [{ bots: ['easy', 3] }, /bots\[1\] must be a function or a name/],
  [{ bots: ['easy:5', 'easy'] }, /takes no budget/],
  [{ bots: ['expert:fast', 'easy'] }, /"expert:fast": A budget is/],
  [{ bots: ['old:thrifty', 'easy'] }, /The level of a release/],
  [{ bots: ['./mine.js', 'easy'] }, /only Node can load a file/],
  [{ rounds: undefined }, /rounds must be a whole number/],
  [{ games: 10 }, /The name of an option/],
  [{ players: 1 }, /players must be/],
  [{ rules: { contact: 'some' } }, /contact must be/],
  [{ sprt: { low: 50, high: 55 } }, /sprt.low must be a number above 0 and below 1/],
  [{ sprt: { low: 0.6, high: 0.5 } }, /sprt.low must be below sprt.high/],
  [{ moveMs: 0 }, /moveMs must be/],
  [{ signal: 1 }, /signal must be/],
  [{ onRound: 1 }, /onRound must be/],
])('refuses %j', async (options, words) => {
  await expect(arena({ bots: ['easy', 'easy'], rounds: 2, ...options })).rejects.toMatchObject({
    code: 'bad-option',
    message: expect.stringMatching(words),
  });
});
