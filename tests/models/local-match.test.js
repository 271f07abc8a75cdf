import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { parseMove } from '../../src/index.js';
import { loadMatch } from './support.js';

const THREE = { players: 'human human human' };
const STUCK = { board: '1r0@0,0', hands: ['2', '13', '4'], reserve: '56' };
const LAST_TILE = { board: '1r0@0,0', hands: ['1', '3', 'C'] };
const shown = ({ state: { view, handOver } }) => ({ hand: view.hand, handOver });

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

describe('between hidden hands', () => {
  it('no state has a hand but that of the seat which took the screen last', async () => {
    const actions = fc.array(
      fc.constantFrom('play', 'play', 'reveal', 'reveal', 'undo', 'redo', 'takeBack', 'wait', 'reload'),
      { minLength: 30, maxLength: 80 },
    );
    const property = fc.asyncProperty(fc.nat(), actions, async (seed, list) => {
      const inputs = { ...THREE, handSize: 3, seed };
      let { match, storage } = loadMatch(inputs);
      let holder;
      for (const action of list) {
        const { view, handOver } = match.state;
        if (action === 'reveal') holder = handOver ?? holder;
        if (action === 'reload') [{ match }, holder] = [loadMatch(inputs, { storage })];
        else if (action === 'wait') await vi.runAllTimersAsync();
        else if (action !== 'play') match[action]();
        else if (view.result) match.nextRound();
        else if (view.seat === view.turn) match.play(match.game.legalMoves()[0]);

        const { state } = match;
        if (state.handOver !== undefined) holder = undefined;
        if ('hand' in state.view)
          expect(state.view).toMatchObject({ seat: holder, hand: match.game.view(holder ?? 0).hand });
        if (!state.view.result)
          expect([state.openHands, state.leftovers, state.record]).toEqual([undefined, undefined, undefined]);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });

  it('whoever draws sees their tile before the hand-over, which cannot be hurried', async () => {
    const { match } = loadMatch(THREE, { setup: STUCK });
    match.reveal();
    match.play({ kind: 'draw' });
    match.reveal();
    expect(shown(match)).toEqual({ hand: '25' });
    await vi.runAllTimersAsync();
    expect(shown(match)).toEqual({ handOver: 1 });
  });

  it('the button does not take back a draw, and the method does', () => {
    const { match, move } = loadMatch(THREE, { setup: STUCK });
    move();
    match.undo();
    expect([match.state.canUndo, match.game.history.length]).toEqual([false, 1]);
    match.takeBack();
    expect(match.game.history).toEqual([]);
  });

  it('but with open hands the button does', () => {
    const { match, move } = loadMatch({ ...THREE, hands: 'open' }, { setup: STUCK });
    move();
    match.undo();
    expect(match.game.history).toEqual([]);
  });
});

describe('one undo, even after a reload, takes back', () => {
  const endings = {
    'the next round': (match) => match.nextRound(),
    'a stop': (match) => match.end(),
    'a new match': (match) => match.rematch(),
  };
  it.each(Object.entries(endings))('%s, and one redo makes it again', (_, act) => {
    const { match, storage } = loadMatch(THREE, { setup: LAST_TILE });
    const facts = ({ game, state: { round, totals, over } }) => [game.toJSON(), round, totals, over];
    match.play(parseMove('1r3@1,0'));
    const before = facts(match);
    act(match);
    const reloaded = loadMatch(THREE, { storage }).match;
    reloaded.undo();
    expect(facts(reloaded)).toEqual(before);
    reloaded.redo();
    expect(facts(reloaded)).toEqual(facts(match));
  });
});

describe('a bot', () => {
  it('plays only while the match runs, and its move is undone and redone with the one that it answers', async () => {
    const { match, move } = loadMatch({ players: 'human easy', seed: 1 });
    move();
    await vi.runAllTimersAsync();
    expect(match.game.history).toHaveLength(1);
    match.resume();
    await vi.runAllTimersAsync();
    const { history } = match.game;
    match.undo();
    expect([history.length, match.game.history]).toEqual([2, []]);
    match.redo();
    expect(match.game.history).toEqual(history);
  });
});
