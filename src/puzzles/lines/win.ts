// How a move of a `win` plays out: seat 0 lasts as long as it can, and seat 1 makes the best defence.
import { cellsOf } from '../../cells.js';
import type { Steps } from '../../search/search.js';
import type { Move, Placement } from '../../types.js';
import { DEFAULT_NODES, listSolutions, weighMoves, WORKS } from '../../wasm/puzzles.js';
import { listMoves, resultOf } from '../../wasm/referee.js';
import { bestDefence } from '../defence.js';
import { afterTurn, placementsOf, type PuzzlePosition } from '../position.js';
import type { FailureCause, Refutation } from '../types.js';

/** `played` has the moves that were really made after the wrong one. The line follows them while they refute it. */
export function* refuteWin(start: PuzzlePosition, move: Move, played: Move[] = []): Steps<Refutation> {
  const followed = [move];
  let position = afterTurn(start, move);
  for (const next of played) {
    if (isOver(position)) break;
    const after = afterTurn(position, next);
    if (position.turn && !(yield* isLost(after))) break;
    followed.push(next);
    position = after;
  }
  const moves = [...followed, ...(yield* playOut(position))];
  return { move, line: moves.slice(1), forced: [], cause: causeOf(start, moves) };
}

/** The moves after a winning one, until seat 0 has gone out. */
export function winningLine(position: PuzzlePosition, move: Move): Steps<Move[]> {
  return playOut(afterTurn(position, move));
}

function isOver(position: PuzzlePosition): boolean {
  return position.hands[0]!.length > position.turns || !!resultOf(position);
}

function* isLost(position: PuzzlePosition): Steps<boolean> {
  if (isOver(position)) return true;
  const { solutions, complete } = yield* listSolutions(position, DEFAULT_NODES, 1);
  return complete && !solutions.length;
}

function* playOut(position: PuzzlePosition): Steps<Move[]> {
  const line: Move[] = [];
  while (!isOver(position)) {
    const move = yield* position.turn ? bestDefence(position) : longestLasting(position);
    line.push(move);
    position = afterTurn(position, move);
  }
  return line;
}

/** Of the moves that last as long, the one that leaves seat 0 the most to lay. */
function* longestLasting(position: PuzzlePosition): Steps<Move> {
  const legal = listMoves(position);
  const weighed = legal.length > 1 ? (yield* weighMoves(position, DEFAULT_NODES))?.moves : undefined;
  const longest = Math.max(
    ...(weighed ?? []).map(({ lifespan }) => (lifespan === WORKS ? Infinity : lifespan)),
  );
  const best = weighed
    ?.filter(({ lifespan }) => lifespan === WORKS || lifespan === longest)
    .map(({ move }) => move);
  return (best ?? legal)
    .map((move) => ({ move, left: placementsOf(afterTurn(position, move), 0).length }))
    .sort((a, b) => b.left - a.left)[0]!.move;
}

/** Why a line fails. A series that was shut out for good is the cause. Otherwise, it is the last one to lose its place. */
function causeOf(start: PuzzlePosition, moves: Move[]): FailureCause {
  const positions = [start];
  for (const move of moves) positions.push(afterTurn(positions.at(-1)!, move));
  const end = positions.at(-1)!;
  // If seat 1 goes out, a series is at fault only if the wrong move itself shut it out.
  const isOut = !end.hands[1];
  const shutOut = positions
    .slice(1, isOut ? 2 : undefined)
    .map(seriesShutOut)
    .find(({ length }) => length);
  if (isOut && !shutOut) return { code: 'opponent-out' };

  const placeless = (shutOut ?? [...end.hands[0]!]).filter((series) => !placementsOf(end, 0, series).length);
  const [latest] = placeless
    .map((series) => ({ series, index: lastIndexWithPlace(positions, series) }))
    .sort((a, b) => b.index - a.index);
  const { series, index } = latest!;
  if (index < 0) return { code: 'stranded', series, cells: [] };
  const cells = cellsOf(placementsOf(positions[index]!, 0, series));
  const closedBy = { seat: index % 2, move: moves[index] as Placement };
  return { code: 'stranded', series, cells, closedBy };
}

function lastIndexWithPlace(positions: PuzzlePosition[], series: string): number {
  return positions.map((position) => placementsOf(position, 0, series).length > 0).lastIndexOf(true);
}

/** The series of seat 0 that have no place, and that no chain of the tiles in hand can give one. */
function seriesShutOut(position: PuzzlePosition): string[] {
  const held = position.hands.join('');
  const reached = new Set(placementsOf(position, 0, held).map(({ series }) => series));
  for (const series of reached) {
    const board: Placement[] = [{ kind: 'place', series, rotation: 0, q: 0, r: 0 }];
    for (const tile of placementsOf({ ...position, board }, 0, held)) reached.add(tile.series);
  }
  return [...new Set(position.hands[0])].filter((series) => !reached.has(series));
}
