// A puzzle as one word, for links. It holds the puzzle itself, so it outlives any change to the generator.
import { fail } from '../errors.js';
import { within } from '../input.js';
import { packCell, packMoves, packTiles, unpackCell, unpackMoves, unpackTiles } from '../notation/fields.js';
import { type LinkFormat, openLink, sealLink } from '../notation/link.js';
import { KINDS } from './kinds/index.js';
import { readPuzzle, writePuzzle } from './puzzle.js';
import type { Puzzle } from './types.js';

const LINK: LinkFormat = { kind: 'p', version: 1, name: 'puzzle', code: 'bad-puzzle' };
const FIELDS = 5;

export function formatPuzzle(puzzle: Puzzle): string {
  const { kind, rules, board, hands, cells, turns } = readPuzzle(puzzle);
  const goal = KINDS[kind].hasOpponent ? turns : cells.map(packCell).join('');
  return sealLink(LINK, [kind, packTiles(rules.tiles), packMoves(board), hands.join('-'), goal]);
}

export function parsePuzzle(text: string): Puzzle {
  const fields = openLink(LINK, text);
  return within('The puzzle is damaged', () => readFields(fields), LINK.code);
}

function readFields(fields: string[]): Puzzle {
  if (fields.length !== FIELDS) fail(LINK.code, `It has ${fields.length} fields, not ${FIELDS}.`);
  const [kind = '', tiles = '', board = '', hand = '', goal = ''] = fields;
  const cells = goal.replace(/.{1,4}/g, (cell) => `${unpackCell(cell)} `);
  return writePuzzle(
    readPuzzle(unpackPuzzle(kind, unpackTiles(tiles), unpackMoves(board), hand, goal, cells)),
  );
}

/** The fields of a link as a puzzle, for `readPuzzle` to check. Each kind reads only its own. */
export function unpackPuzzle(
  kind: string,
  tiles: unknown,
  board: string,
  hand: string,
  goal: string,
  cells: string,
): unknown {
  return { kind, tiles, board, hand, hands: hand.split('-'), cells, moves: Number(goal) };
}
