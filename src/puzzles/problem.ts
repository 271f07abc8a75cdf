// A puzzle is what a caller writes. A problem is a puzzle that has been checked, with any moves made since.
import { distance, formatCell, sameCell } from '../cells.js';
import { fail } from '../errors.js';
import { copy, readChoice, readInteger, readList, readObject } from '../input.js';
import { MAX_RADIUS, MAX_TILES } from '../limits.js';
import { checkCopies, formatBoard, parseBoard } from '../notation/board.js';
import { formatHand, parseHand } from '../notation/hand.js';
import { parseCells } from '../notation/moves.js';
import type { Position } from '../position.js';
import { hasDefaultTiles, resolveRules } from '../rules.js';
import type { Cell, Move, Placement } from '../types.js';
import { judge, type Refused } from '../verdict.js';
import type { Puzzle, PuzzleKind } from './types.js';

/** A round with no reserve, and with one seat unless it is a `win`. */
export interface Problem extends Position {
  readonly kind: PuzzleKind;
  /** The cells that are left to fill. */
  readonly cells: readonly Cell[];
  /** How many turns seat 0 has left. */
  readonly turns: number;
}

export const KINDS: readonly PuzzleKind[] = ['fill', 'bridge', 'win'];

export function emptyProblem(kind: PuzzleKind, tiles?: unknown): Problem {
  const hands = kind === 'win' ? ['', ''] : [''];
  const round = { board: [], hands, reserve: '', players: hands.length, turn: 0, passes: 0 };
  return { ...round, rules: resolveRules({ tiles }), kind, cells: [], turns: 0 };
}

export function readPuzzle(input: unknown): Problem {
  const puzzle = readObject(input, 'A puzzle', 'bad-puzzle');
  const kind = readChoice(puzzle.kind, 'The kind of a puzzle', KINDS, 'bad-puzzle');
  const empty = emptyProblem(kind, puzzle.tiles);
  const { tiles } = empty.rules;
  const board = parseBoard(puzzle.board as string, tiles);
  const texts = kind === 'win' ? readList(puzzle.hands, 'hands', 2, 2, 'bad-puzzle') : [puzzle.hand];
  const hands = texts.map((text, seat) => {
    const name = kind === 'win' ? `Hand ${seat}` : 'The hand';
    return (
      formatHand(parseHand(text as string, tiles, name), tiles) || fail('bad-puzzle', `${name} is empty.`)
    );
  });
  const size = board.length + hands.join('').length;
  if (size > MAX_TILES) fail('too-large', `The puzzle has ${size} tiles, and the limit is ${MAX_TILES}.`);
  checkCopies(board, hands.join(''), tiles);
  if (kind === 'bridge' && !board.length) fail('bad-puzzle', 'A bridge needs a tile on the board.');

  const turns =
    kind === 'win' ? readInteger(puzzle.moves, 'moves', 1, MAX_TILES, 'bad-puzzle') : hands[0]!.length;
  const cells = kind === 'fill' ? readCells(puzzle.cells, board, turns) : [];
  return { ...empty, board, hands, cells, turns };
}

export function writePuzzle({ kind, rules, board, hands, cells, turns }: Problem): Puzzle {
  const own = {
    fill: { cells: cells.map(formatCell).join(' '), hand: hands[0] },
    bridge: { hand: hands[0] },
    win: { hands: [...hands], moves: turns },
  }[kind];
  const tiles = !hasDefaultTiles(rules.tiles) && { tiles: copy(rules.tiles) };
  return { kind, board: formatBoard(board), ...own, ...tiles } as Puzzle;
}

/** Why a move cannot be made, if it cannot. In `fill`, a tile goes on a listed cell and need touch nothing. */
export function refusalOf(problem: Problem, move: Move): Refused | undefined {
  const outcome = judge(problem, move);
  const refusal = 'ok' in outcome ? outcome : undefined;
  const refuse = (message: string): Refused => ({ ok: false, code: 'must-lay', message, edges: [] });
  if (problem.kind === 'win') return refusal;
  if (move.kind !== 'place') return refuse(`There is no ${move.kind} in this puzzle.`);
  if (problem.kind === 'bridge') return refusal;
  if (!problem.cells.some((cell) => sameCell(cell, move))) {
    return { ...refuse(`${formatCell(move)} is not a cell that is left to fill.`), code: 'occupied' };
  }
  return refusal?.code === 'no-contact' || refusal?.code === 'opening-cell' ? undefined : refusal;
}

/** The problem after a move. In `fill` and `bridge`, its edges need not match. */
export function after(problem: Problem, move: Move): Problem {
  const turns = problem.turns - (problem.turn ? 0 : 1);
  if (problem.kind === 'win') return { ...(judge(problem, move) as Problem), turns };
  const tile = move as Placement;
  return {
    ...problem,
    board: [...problem.board, tile],
    hands: [problem.hands[0]!.replace(tile.series, '')],
    cells: problem.cells.filter((cell) => !sameCell(cell, tile)),
    turns,
  };
}

function readCells(text: unknown, board: Placement[], handSize: number): Cell[] {
  const cells = parseCells(text as string);
  if (cells.length !== handSize) {
    fail('bad-puzzle', `The hand must have a tile for each cell: it has ${handSize} for ${cells.length}.`);
  }
  const taken = new Set(board.map(formatCell));
  for (const cell of cells) {
    const name = formatCell(cell);
    if (distance(cell) > MAX_RADIUS)
      fail('out-of-range', `${name} is more than ${MAX_RADIUS} steps from 0,0.`);
    if (taken.has(name)) fail('bad-puzzle', `The cell ${name} is listed twice, or already has a tile.`);
    taken.add(name);
  }
  return cells;
}
