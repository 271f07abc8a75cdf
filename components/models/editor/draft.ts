// A puzzle that is being drawn. It need not be a puzzle yet: its hand may be empty, or too small for its cells.
import { distance, sameCell } from '../../../src/cells.js';
import { fail } from '../../../src/errors.js';
import { readChoice, readInteger, readList } from '../../../src/input.js';
import { MAX_RADIUS, MAX_TILES } from '../../../src/limits.js';
import { formatBoard, parseBoard } from '../../../src/notation/board.js';
import { formatHand, parseHand } from '../../../src/notation/hand.js';
import { formatCells, parseCells, parseMoves, placementsIn } from '../../../src/notation/moves.js';
import { KIND_NAMES, KINDS } from '../../../src/puzzles/kinds/index.js';
import type { PuzzlePosition } from '../../../src/puzzles/position.js';
import type { PuzzleKind } from '../../../src/puzzles/types.js';
import { copiesIn } from '../../../src/tiles.js';
import type { Cell, TileSet } from '../../../src/types.js';
import { replaced } from '../data.js';
import { readSavedTiles } from '../saving/saved-tiles.js';
import type { Draft } from './types.js';

export function blankDraft(tiles: TileSet, kind: PuzzleKind = KIND_NAMES[0]!): Draft {
  return { kind, board: '', cells: '', hands: ['', ''], spareTurns: 0, tiles };
}

/** A draft that has no tile yet can take any set. */
export function withTilesIfBlank(draft: Draft, tiles: TileSet): Draft {
  return draft.board || draft.hands.join('') ? draft : { ...draft, tiles };
}

export function readDraft(saved: Record<string, unknown>): Draft {
  const cells = parseCells(saved.cells as string);
  const tiles = readSavedTiles(saved.tiles);
  const draft = {
    kind: readChoice(saved.kind, 'kind', KIND_NAMES),
    board: formatBoard(parseBoard(saved.board as string, tiles)),
    cells: formatCells(cells),
    hands: readList(saved.hands, 'hands', 2, 2, 'bad-save').map((hand) =>
      formatHand(parseHand(hand as string, tiles), tiles),
    ),
    spareTurns: readInteger(saved.spareTurns, 'spareTurns', -MAX_TILES, MAX_TILES),
    startedFrom: typeof saved.startedFrom === 'string' ? saved.startedFrom : undefined,
    tiles,
  };
  const isInReach = cells.every((cell) => distance(cell) <= MAX_RADIUS);
  // The opponent's hand may have been hidden while the rest was drawn, so each has the whole box.
  const fitsInBox = !beyondBox(draft.board, draft.hands[0]!, tiles) && !beyondBox('', draft.hands[1]!, tiles);
  return isInReach && fitsInBox ? draft : fail('bad-save', 'It does not fit the table or the box.');
}

export function draftOf({ kind, rules, board, cells, hands, turns }: PuzzlePosition): Draft {
  const [own = '', other = ''] = hands;
  return {
    kind,
    board: formatBoard(board),
    cells: formatCells(cells),
    hands: [own, other],
    spareTurns: turns - own.length,
    tiles: rules.tiles,
  };
}

/** Empties a cell of its tile, and says whether it is now one to fill. */
export function cleared(draft: Draft, cell: Cell, toFill: boolean): Draft {
  const isOther = (other: Cell): boolean => !sameCell(other, cell);
  return {
    ...draft,
    board: formatBoard(parseBoard(draft.board, draft.tiles).filter(isOther)),
    cells: formatCells([...parseCells(draft.cells).filter(isOther), ...(toFill ? [cell] : [])]),
  };
}

export function withHand(draft: Draft, seat: number, hand: string): Draft {
  return { ...draft, hands: replaced(draft.hands, seat, formatHand(hand, draft.tiles)) };
}

/** The tiles that the box lacks, one letter each. The opponent's hand counts only in a kind that has an opponent. */
export function excessOf({ kind, board, hands, tiles }: Draft): string {
  const held = KINDS[kind].hasOpponent ? hands.join('') : hands[0]!;
  return beyondBox(board, held, tiles);
}

/** A change of kind can leave too many tiles. A change to the drawing may then keep them, but may not add to them. */
export function addsToExcess(before: Draft, after: Draft): boolean {
  const [was, is] = [excessOf({ ...before, kind: after.kind }), excessOf(after)];
  return [...is].some((series) => copiesIn(is, series) > copiesIn(was, series));
}

function beyondBox(board: string, held: string, tiles: TileSet): string {
  const letters = [...placementsIn(parseMoves(board)).map(({ series }) => series), ...held];
  return tiles
    .map(({ series, copies }) => series.repeat(Math.max(0, copiesIn(letters, series) - copies)))
    .join('');
}
