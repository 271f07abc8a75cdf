import { describe, expect, it } from 'vitest';
import { readLineup } from '../../components/models/match/options.js';
import { MatchProgress } from '../../components/models/match/progress.js';
import { judge, turningPoint } from '../../components/models/replay/review.js';
import { Game, parseMove } from '../../src/index.js';

const afterFirstMove = (progress) => progress.after(progress.game.legalMoves()[0]);
const finished = (progress) => (progress.game.result ? progress : finished(afterFirstMove(progress)));
const reloaded = (progress) => MatchProgress.fromJSON(JSON.parse(JSON.stringify(progress)));

describe("a match's progress", () => {
  it('counts a finished round once, and no more when it is undone', () => {
    const game = Game.fromSetup({ board: '1r0@0,0', hands: ['1', 'PC'] });
    const progress = finished(MatchProgress.start(readLineup({ rounds: 1 }), undefined, game));
    expect(reloaded(progress).match).toMatchObject({ totals: [0, 15], over: true });
    expect(progress.beforeLastDecision().match).toMatchObject({ totals: [0, 0], over: false });
  });

  it('deals the same next round after a reload', () => {
    const progress = finished(
      MatchProgress.start(readLineup({ players: 'human easy expert', nextOpener: 'rotate' })),
    );
    const twin = reloaded(progress).withNextRound();
    expect(twin.toJSON()).toEqual(progress.withNextRound().toJSON());
    expect([twin.round, twin.game.turn]).toEqual([2, 1]);
  });

  it('has nothing to undo before a person has moved', () => {
    const progress = afterFirstMove(MatchProgress.start(readLineup({ opener: 1 }), 1));
    expect([progress.beforeLastDecision(), progress.hasBegun]).toEqual([undefined, false]);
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
