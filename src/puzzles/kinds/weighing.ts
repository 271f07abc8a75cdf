import type { Steps } from '../../search/search.js';
import type { Cell, Move } from '../../types.js';
import { DEFAULT_NODES, type Weighing, weighMoves, WORKS } from '../../wasm/puzzles.js';
import type { PuzzlePosition } from '../position.js';
import type { FailedTry, FailureCode, Refutation } from '../types.js';

export interface Weighed {
  working: Move[];
  /** The most tempting comes first. */
  failing: Weighing['moves'];
  group: Cell[];
}

/** Finds the moves that work by trying them all, unless the budget runs out. */
export function* weigh(position: PuzzlePosition): Steps<Weighed | undefined> {
  const weighing = yield* weighMoves(position, DEFAULT_NODES);
  if (!weighing) return undefined;
  const { moves, group } = weighing;
  return {
    working: moves.filter(({ lifespan }) => lifespan === WORKS).map(({ move }) => move),
    failing: moves.filter(({ lifespan }) => lifespan !== WORKS).sort((a, b) => b.lifespan - a.lifespan),
    group,
  };
}

export function failedTry(refutation: Refutation, code: FailureCode, steps: number): FailedTry {
  return { ...refutation, code, steps, cells: [] };
}
