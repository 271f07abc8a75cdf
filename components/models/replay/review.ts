import { formatMove } from '../../../src/notation/moves.js';
import { hintAsync } from '../../../src/solver/hint.js';
import type { Hint, Move } from '../../../src/types.js';
import { seedOf } from '../match/bots.js';
import type { Recording } from './recording.js';
import type { Decision } from './types.js';

/** A smaller gap between two chances is within the noise of the search. */
const CLEARLY_BETTER = 0.05;

export function judge(step: number, move: Move, { move: better, candidates }: Hint): Decision {
  const best = candidates[0]!.winRate;
  // The search leaves out a move only when another is the same on a board that is turned, as openings are.
  const twin = ({ move: other }: { move: Move }): boolean =>
    other.kind === 'place' && move.kind === 'place' && other.series === move.series;
  const own =
    candidates.find((other) => formatMove(other.move) === formatMove(move)) ?? candidates.find(twin);
  return { step, played: Math.min(own?.winRate ?? best, best), best, better };
}

/** Weighs each move of a seat in turn. */
export async function* decisionsOf(
  { turns, gameAt }: Recording,
  seat: number,
  signal: AbortSignal,
): AsyncGenerator<Decision> {
  for (const [step, turn] of turns.entries()) {
    if (turn.seat !== seat) continue;
    const view = gameAt!(step).view(seat);
    const hint = await hintAsync(view, { seed: seedOf(view), signal });
    signal.throwIfAborted();
    yield judge(step, turn.move, hint);
  }
}

/** The decision that cost the most, if one clearly cost something. */
export function turningPoint(decisions: Decision[]): Decision | undefined {
  const cost = ({ best, played }: Decision): number => best - played;
  return decisions
    .filter((decision) => cost(decision) >= CLEARLY_BETTER)
    .sort((a, b) => cost(b) - cost(a))[0];
}
