// How a wrong tile of a `fill` fails.
import { includesCell } from '../../cells.js';
import type { Steps } from '../../search/search.js';
import { copiesIn, isJoker, seriesIn } from '../../tiles.js';
import type { Move, Placement } from '../../types.js';
import { type FillLine, findFillLine } from '../../wasm/puzzles.js';
import { afterLayingAlone, type PuzzlePosition } from '../position.js';
import type { FailedTry, FailureCause, Refutation } from '../types.js';
import { groupsOf } from './groups.js';

export function* refuteFill(position: PuzzlePosition, move: Move): Steps<Refutation> {
  return refutationOf(position, yield* findFillLine(position, move as Placement));
}

export function failedTryOf(position: PuzzlePosition, found: FillLine): FailedTry {
  const { code, forced, cells, series } = found;
  return { ...refutationOf(position, found), code, steps: forced.length, cells, ...(series && { series }) };
}

function refutationOf(position: PuzzlePosition, found: FillLine): Refutation {
  const { move, line, forced } = found;
  return { move, line, forced, cause: causeOf([move, ...line].reduce(afterLayingAlone, position), found) };
}

function causeOf(
  { hands, rules }: PuzzlePosition,
  { code, series, cells, jokerCells }: FillLine,
): FailureCause {
  const hand = [...hands[0]!];
  if (code === 'dead-cell') return { code, cell: cells[0]! };
  if (code === 'no-place') {
    return {
      code: 'too-few-places',
      series: series!,
      tiles: copiesIn(hand, series!),
      cells,
    };
  }
  const longGaps = groupsOf(cells.filter((cell) => !includesCell(jokerCells, cell)));
  const jokers = hand.filter((each) => isJoker(seriesIn(rules.tiles, each))).length;
  return { code, gaps: [...jokerCells.map((cell) => [cell]), ...longGaps], jokers };
}
