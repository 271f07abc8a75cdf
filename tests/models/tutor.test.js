import { afterEach, describe, expect, it, vi } from 'vitest';
import { stylesOf } from '../../components/models/match/bots.js';
import { playersOf } from '../../components/models/match/options.js';
import { Tutor } from '../../components/models/match/tutor.js';
import { rethrow } from './support.js';

const [DRAW, PASS] = [{ kind: 'draw' }, { kind: 'pass' }];

function consider(judge) {
  vi.useFakeTimers();
  const played = [];
  const tutor = new Tutor((move) => played.push(move), rethrow);
  tutor.consider(DRAW, judge);
  return { tutor, played };
}

afterEach(() => vi.useRealTimers());

describe('the tutor', () => {
  it.each([
    ['that costs little', async () => ({ loss: 0.09 })],
    ['whose search fails', () => Promise.reject(new Error('No worker'))],
    ['whose search never answers', () => new Promise(() => {})],
  ])('plays a move %s, once', async (_, judge) => {
    const { tutor, played } = consider(judge);
    tutor.consider(PASS, judge);
    await vi.runAllTimersAsync();
    expect([played, tutor.held]).toEqual([[DRAW], undefined]);
  });

  it('holds a costly move for as long as the person thinks, and then plays it once', async () => {
    const { tutor, played } = consider(async () => ({ loss: 0.1 }));
    await vi.runAllTimersAsync();
    expect([played, tutor.held.doubt]).toEqual([[], { loss: 0.1 }]);
    tutor.confirm();
    tutor.confirm();
    expect(played).toEqual([DRAW]);
  });

  it('never plays a move that was given back while it was being weighed', async () => {
    const { tutor, played } = consider(async () => ({ loss: 0 }));
    tutor.withdraw();
    await vi.runAllTimersAsync();
    expect([played, tutor.held]).toEqual([[], undefined]);
  });
});

describe('what the solver is told of each seat', () => {
  const players = playersOf(['human', 'easy', 'medium', 'expert', 'constructor'], []);

  it('is a style only for the medium bot and the expert', () =>
    expect(stylesOf(players)).toEqual(['unknown', 'unknown', 'casual', 'skilled', 'unknown']));

  it("is nothing for a page's own bot that has taken such a name", () =>
    expect(stylesOf(players, { expert() {} })[3]).toBe('unknown'));
});
