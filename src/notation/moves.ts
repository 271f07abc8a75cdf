import { formatCell } from '../cells.js';
import { fail } from '../errors.js';
import { describe, readChoice, readInteger, readObject } from '../input.js';
import { readSeriesName } from '../series.js';
import { EDGES } from '../tiles.js';
import type { Cell, Move, Placement } from '../types.js';
import { CELLS, MOVES, parseList, refuse } from './list.js';

const PLACEMENT = /^([\da-z])r(-?\d+)@(.*)$/i;
/** Such text needs no cleaning, which takes longer than the reading. */
const CLEAN_MOVE = /^(\wr\d@-?\d+,-?\d+|draw|pass)$/;
const CELL = /^(-?\d{1,15}),(-?\d{1,15})$/;
/** The most that fifteen digits can say. */
const MAX_COORDINATE = 1e15 - 1;

/** Reads `3r4@1,-2`, `draw` or `pass`. */
export function parseMove(text: string): Move {
  if (typeof text === 'string' && CLEAN_MOVE.test(text)) return parseItem(text);
  const moves = parseList(text, 'A move', MOVES, parseItem, { isNumbered: false });
  return moves.length === 1 ? moves[0]! : refuse(text, MOVES);
}

export function formatMove(move: Move): string {
  return writeMove(readMove(move));
}

/** The notation of a move that has been checked. */
export function writeMove(move: Move): string {
  return move.kind === 'place' ? `${move.series}r${move.rotation}@${formatCell(move)}` : move.kind;
}

export function parseMoves(text: string, name: string = 'The list of moves'): Move[] {
  return parseList(text, name, MOVES, parseItem);
}

/** Reads a list such as `0,1 2,-1`. */
export function parseCells(text: string, name: string = 'The list of cells'): Cell[] {
  return parseList(text, name, CELLS, (item) => cellIn(item) ?? refuse(item, CELLS));
}

export function formatCells(cells: readonly Cell[]): string {
  return cells.map(formatCell).join(' ');
}

export function placementsIn(moves: readonly Move[]): Placement[] {
  return moves.filter((move) => move.kind === 'place');
}

/** A caller's move, as text or as an object. The result is ours to keep. */
export function readMove(input: unknown): Move {
  if (typeof input === 'string') return parseMove(input);
  const move = readObject(input, 'A move', 'bad-notation');
  const kind = readChoice(move.kind, 'The kind of a move', ['place', 'draw', 'pass'], 'bad-notation');
  if (kind !== 'place') return { kind };
  const coordinate = (axis: string): number =>
    readInteger(move[axis], `The ${axis} of a move`, -MAX_COORDINATE, MAX_COORDINATE, 'bad-notation');
  return {
    kind,
    series: readSeriesName(move.series, 'The series of a move', 'bad-notation'),
    rotation: readInteger(move.rotation, 'The rotation of a move', 0, EDGES - 1, 'bad-notation'),
    q: coordinate('q'),
    r: coordinate('r'),
  };
}

function parseItem(item: string): Move {
  if (/^(draw|pioche)$/i.test(item)) return { kind: 'draw' };
  if (/^passe?$/i.test(item)) return { kind: 'pass' };

  const [, series, turns, at = ''] = PLACEMENT.exec(item) ?? [];
  const cell = cellIn(at);
  if (!series || !cell) refuse(item, MOVES);
  const rotation = Number(turns) + 0;
  if (rotation < 0 || rotation >= EDGES) {
    fail('bad-notation', `Rotation ${rotation} in ${describe(item)} is out of range: use 0 to 5.`);
  }
  return { kind: 'place', series: series.toUpperCase(), rotation, ...cell };
}

function cellIn(text: string): Cell | undefined {
  const [, q, r] = CELL.exec(text) ?? [];
  return q ? { q: Number(q) + 0, r: Number(r) + 0 } : undefined;
}
