import { describe, expect, it } from 'vitest';
import { readLineup } from '../../components/board/options.js';
import { judge, turningPoint } from '../../components/board/review.js';
import { Session } from '../../components/board/session.js';
import { Game, parseMove } from '../../src/index.js';

function finishRound(session) {
  while (!session.game.result) session.play(session.game.legalMoves()[0]);
}

const reloaded = (session) => Session.fromJSON(JSON.parse(JSON.stringify(session)));

describe('a session', () => {
  it('counts a finished round once, and no more when it is undone', () => {
    const game = Game.fromSetup({ board: '1r0@0,0', hands: ['1', 'PC'] });
    const session = Session.start(readLineup({ rounds: 1 }), undefined, game);
    finishRound(session);
    expect(reloaded(session).match).toMatchObject({ totals: [0, 15], over: true });
    session.undo();
    expect(session.match).toMatchObject({ totals: [0, 0], over: false });
  });

  it('deals the same next round after a reload', () => {
    const session = Session.start(readLineup({ players: 'human easy expert', nextOpener: 'rotate' }));
    finishRound(session);
    const twin = reloaded(session);
    for (const one of [session, twin]) one.nextRound();
    expect(twin.toJSON()).toEqual(session.toJSON());
    expect([twin.round, twin.game.turn]).toEqual([2, 1]);
  });

  it('has nothing to undo before a person has moved', () => {
    const session = Session.start(readLineup({ opener: 1 }), 1);
    session.play(session.game.legalMoves()[0]);
    expect(session.canUndo).toBe(false);
  });
});

describe('a review', () => {
  const candidates = [
    ['1r0@0,0', 0.8],
    ['Pr0@0,0', 0.5],
  ].map(([move, winRate]) => ({ move: parseMove(move), winRate }));
  const hint = { move: candidates[0].move, candidates };

  it('judges an opening that is turned as the one that was searched', () => {
    expect(judge(0, parseMove('Pr4@0,0'), hint)).toMatchObject({ played: 0.5, best: 0.8 });
  });

  it('finds the costliest decision, and none where the gap is noise', () => {
    const decisions = [0.78, 0.5, 0.6].map((played, step) => ({ step, played, best: 0.8 }));
    expect(turningPoint(decisions).step).toBe(1);
    expect(turningPoint(decisions.slice(0, 1))).toBeUndefined();
  });
});
