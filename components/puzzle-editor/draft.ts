// A puzzle that is being drawn. It need not be a puzzle yet: its hand may be empty, or too small for its cells.
import { distance, formatCell, sameCell } from '../../src/cells.js';
import { fail } from '../../src/errors.js';
import { readChoice, readInteger, readList } from '../../src/input.js';
import { MAX_RADIUS, MAX_TILES } from '../../src/limits.js';
import { formatBoard, parseBoard } from '../../src/notation/board.js';
import { formatHand, parseHand } from '../../src/notation/hand.js';
import { parseCells, parseMoves } from '../../src/notation/moves.js';
import { KINDS, type Problem } from '../../src/puzzles/problem.js';
import type { Puzzle, PuzzleKind } from '../../src/puzzles/types.js';
import { DEFAULT_TILES, hasDefaultTiles } from '../../src/rules.js';
import type { Cell, Placement } from '../../src/types.js';
import { clamp } from '../table/camera.js';

export const MAX_SPARE_TURNS = 2;

/** In notation, as it is saved. What a kind does not use is kept, in case the person goes back to that kind. */
export interface Draft {
  kind: PuzzleKind;
  board: string;
  cells: string;
  hands: string[];
  /** How many more turns than tiles a `win` allows. */
  spareTurns: number;
}

export function blankDraft(kind: PuzzleKind = 'fill'): Draft {
  return { kind, board: '', cells: '', hands: ['', ''], spareTurns: 0 };
}

export function readDraft(saved: Record<string, unknown>): Draft {
  const cells = parseCells(saved.cells as string);
  const draft = {
    kind: readChoice(saved.kind, 'kind', KINDS),
    board: formatBoard(parseBoard(saved.board as string)),
    cells: formatCells(cells),
    hands: readList(saved.hands, 'hands', 2, 2, 'bad-save').map((hand) =>
      formatHand(parseHand(hand as string)),
    ),
    spareTurns: readInteger(saved.spareTurns, 'spareTurns', 0, MAX_SPARE_TURNS),
  };
  const isInReach = cells.every((cell) => distance(cell) <= MAX_RADIUS);
  return isInReach && fitsInBox(draft) ? draft : fail('bad-save', 'It does not fit the table or the box.');
}

export function draftOf({ kind, rules, board, cells, hands, turns }: Problem): Draft {
  if (!hasDefaultTiles(rules.tiles)) fail('bad-puzzle', 'The editor draws only with the tiles in the box.');
  const [own = '', other = ''] = hands;
  const spareTurns = clamp(turns - own.length, 0, MAX_SPARE_TURNS);
  return { kind, board: formatBoard(board), cells: formatCells(cells), hands: [own, other], spareTurns };
}

/** It has yet to be checked. */
export function puzzleOf({ kind, board, cells, hands, spareTurns }: Draft): Puzzle {
  const [hand = '', other = ''] = hands;
  if (kind === 'win')
    return { kind, board, hands: [hand, other], moves: Math.min(hand.length + spareTurns, MAX_TILES) };
  return kind === 'fill' ? { kind, board, cells, hand } : { kind, board, hand };
}

/** Empties a cell of its tile, and says whether it is now one to fill. */
export function cleared(draft: Draft, cell: Cell, toFill: boolean): Draft {
  const isOther = (other: Cell): boolean => !sameCell(other, cell);
  return {
    ...draft,
    board: formatBoard(parseBoard(draft.board).filter(isOther)),
    cells: formatCells([...parseCells(draft.cells).filter(isOther), ...(toFill ? [cell] : [])]),
  };
}

export function withHand(draft: Draft, seat: number, change: (hand: string) => string): Draft {
  return {
    ...draft,
    hands: draft.hands.map((hand, each) => (each === seat ? formatHand(change(hand)) : hand)),
  };
}

export function fitsInBox({ board, hands }: Draft): boolean {
  const letters = [...parseMoves(board).map((tile) => (tile as Placement).series), ...hands.join('')];
  return DEFAULT_TILES.every(
    ({ series, copies }) => letters.filter((letter) => letter === series).length <= copies,
  );
}

function formatCells(cells: readonly Cell[]): string {
  return cells.map(formatCell).join(' ');
}
