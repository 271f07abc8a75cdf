import type { MatchState } from '../match-source.js';
import type { RoundUpdate } from './protocol.js';
import type { RoomSeat, RoomSettings } from './types.js';

interface Place {
  settings: RoomSettings;
  seats: RoomSeat[];
  seat: number | undefined;
}

/** The state after an update, which carries neither the rules nor the moves that were sent before. */
export function stateAfter(
  earlier: MatchState | undefined,
  update: RoundUpdate,
  { settings, seats, seat }: Place,
): MatchState {
  const { deal, hand, known, turns, round, totals, ranks, over, leftovers, record } = update;
  const { turn, board, handSizes, reserveSize, passes, result } = update;
  return {
    view: {
      ...(hand !== undefined && { seat, hand }),
      turn,
      board,
      handSizes,
      reserveSize,
      passes,
      rules: settings.rules,
      history: [...(earlier?.view.history?.slice(0, known) ?? []), ...turns],
      ...(result && { result }),
    },
    seats,
    round,
    ...(settings.rounds !== undefined && { rounds: settings.rounds }),
    totals,
    ranks,
    over,
    epoch: String(deal),
    // A watcher would be shown a button that never works.
    hints: settings.hints && seat !== undefined,
    ...(leftovers && { leftovers, record }),
  };
}
