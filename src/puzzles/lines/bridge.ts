// How a wrong tile of a `bridge` fails: the person builds on from it for as long as every group could still be reached.
import { includesCell } from '../../cells.js';
import { formatMove } from '../../notation/moves.js';
import type { Move, Placement } from '../../types.js';
import { afterLayingAlone, placementsOf, type PuzzlePosition } from '../position.js';
import type { FailureCause, Refutation } from '../types.js';
import { freeCellsBeside, gapsBetween, groupsOf, neededAfter } from './groups.js';

type Ending = Pick<Refutation, 'line' | 'cause'>;

/** After this many positions, the search takes the first line in place of the longest. Both fail. */
const MOST_POSITIONS = 150;

export function refuteBridge(start: PuzzlePosition, move: Move): Refutation {
  const known = new Map<string, Ending>();
  const longestFrom = (position: PuzzlePosition): Ending => {
    const key = position.board.slice(start.board.length).map(formatMove).sort().join();
    let longest = known.get(key);
    if (longest) return longest;
    const ways = waysOn(position);
    if ('code' in ways) longest = { line: [], cause: ways };
    for (const tile of 'code' in ways ? [] : ways) {
      const { line, cause } = longestFrom(afterLayingAlone(position, tile));
      if (!longest || line.length >= longest.line.length) longest = { line: [tile, ...line], cause };
      if (known.size > MOST_POSITIONS) break;
    }
    known.set(key, longest!);
    return longest!;
  };
  return { move, forced: [], ...longestFrom(afterLayingAlone(start, move)) };
}

/** The tiles that go on from the last one's group and leave enough to join the rest, or else why it is over. */
function waysOn(position: PuzzlePosition): Placement[] | FailureCause {
  const { board, hands } = position;
  const tiles = hands[0]!.length;
  const placements = placementsOf(position, 0);
  // The group of the last tile comes first.
  const groups = groupsOf([board.at(-1)!, ...board.slice(0, -1)]);
  if (groups.length === 1) {
    return placements.length ? placements : { code: 'stranded', series: hands[0]![0]!, cells: [] };
  }

  const gaps = gapsBetween(groups);
  const exits = groups.map((group) =>
    freeCellsBeside(group, board).map((cell) => ({ cell, needed: 1 + neededAfter(cell, groups, gaps) })),
  );
  const needed = Math.max(...exits.map((list) => Math.min(...list.map((exit) => exit.needed))));
  if (needed > tiles) {
    const farthest = gaps[0]!.indexOf(Math.max(...gaps[0]!));
    return { code: 'too-far', group: groups[farthest]!, needed, tiles };
  }
  const usable = exits.map((list) => list.filter((exit) => exit.needed <= tiles).map(({ cell }) => cell));
  const ways = usable.map((cells) => placements.filter((tile) => includesCell(cells, tile)));
  const closed = ways.findIndex(({ length }) => !length);
  return closed < 0 ? ways[0]! : { code: 'cut-off', group: groups[closed]!, cells: usable[closed]! };
}
