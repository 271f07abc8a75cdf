import type { MatchState } from '../../../src/match-source.js';
import { formatRecord } from '../../../src/record.js';
import type { View } from '../../../src/types.js';
import { playersOf } from './options.js';
import type { MatchProgress } from './progress.js';
import type { Display } from './types.js';

/** What one seat may know of a match, or with no seat, what anyone may. */
export function stateOf(
  { game, match, lineup, round }: MatchProgress,
  display: Display,
  { seat, handOver }: { seat?: number; handOver?: number },
): MatchState {
  const view: Partial<View> = game.view(seat ?? 0);
  if (seat === undefined) {
    delete view.seat;
    delete view.hand;
  }
  const { hands } = game.toSetup();
  return {
    view: view as MatchState['view'],
    seats: playersOf(lineup.players, display.names),
    round,
    rounds: lineup.rounds,
    totals: match.totals,
    ranks: match.ranks,
    over: match.over,
    handOver,
    hints: display.hints,
    ...(display.hands === 'open' && { openHands: hands }),
    ...(game.result && { leftovers: hands, record: formatRecord(game) }),
  };
}
