import { describe, expect, it } from 'vitest';
import { readLineup } from '../../components/models/match/options.js';
import { MatchProgress } from '../../components/models/match/progress.js';
import { Game } from '../../src/index.js';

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
