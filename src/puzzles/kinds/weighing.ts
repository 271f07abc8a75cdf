import type { Steps } from '../../search/search.js';
import type { Cell, Move } from '../../types.js';
import { DEFAULT_NODES, weighMoves, WORKS } from '../../wasm/puzzles.js';
import type { PuzzlePosition } from '../position.js';
import type { FailedTry, FailureCode } from '../types.js';

export interface Elimination {
  move: Move;
  /** The moves that fail, the most tempting first. */
  tries: FailedTry[];
  group: Cell[];
  /** Why the move is the one to make. There is none when it has no rival. */
  code?: 'search' | 'trial';
}

/** Finds a move that works by trying them all, unless the budget runs out. */
export function* eliminate(position: PuzzlePosition, failure: FailureCode): Steps<Elimination | undefined> {
  const weighing = yield* weighMoves(position, DEFAULT_NODES);
  if (!weighing) return undefined;
  const [best, ...asGood] = weighing.moves.filter(({ lifespan }) => lifespan === WORKS);
  const tries = weighing.moves
    .filter(({ lifespan }) => lifespan !== WORKS)
    .map(({ move, lifespan }): FailedTry => ({ move, code: failure, steps: lifespan, forced: [], cells: [] }))
    .sort((a, b) => b.steps - a.steps);
  const code = asGood.length ? 'search' : tries.length ? 'trial' : undefined;
  return { move: best!.move, tries, group: weighing.group, code };
}
