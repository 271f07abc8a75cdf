import { includesCell } from '../../../../src/cells.js';
import { placementsIn } from '../../../../src/notation/moves.js';
import type { PlayedMoves } from '../../../../src/puzzles/played.js';
import type { Cell, Move, Placement } from '../../../../src/types.js';
import { sameSeriesAndCell } from './marks.js';

/**
 * The laid tiles, with each one that the closest solution has on its cell turned as it is there. Gives nothing if none
 * needs turning.
 */
export function turnLikeSolution(
  { played, conflicts }: PlayedMoves,
  solutions: Move[][],
): Placement[] | undefined {
  const laid = placementsIn(played);
  const rightIn = (solution: Move[]): (Placement | undefined)[] =>
    laid.map((tile) => placementsIn(solution).find((other) => sameSeriesAndCell(other, tile)));
  const toTurn = (right: (Placement | undefined)[]): number =>
    right.filter((tile, index) => tile && tile.rotation !== laid[index]!.rotation).length;
  const [right] = solutions
    .map(rightIn)
    .sort((a, b) => b.filter(Boolean).length - a.filter(Boolean).length || toTurn(a) - toTurn(b));
  if (!right || !toTurn(right)) return undefined;

  // A wrong tile whose edges match on the table goes first, so that it is not blamed for a contact with a turned one.
  const faulty = conflicts.flatMap(({ move, refusal }) => [
    move as Cell,
    ...refusal.edges.map((edge) => edge.neighbour),
  ]);
  const first = laid.filter((tile, index) => !right[index] && !includesCell(faulty, tile));
  return [...first, ...laid.flatMap((tile, index) => (first.includes(tile) ? [] : (right[index] ?? tile)))];
}
