// Reads and writes a puzzle of any kind.
import { fail } from '../errors.js';
import { copy, readChoice, readList, readObject } from '../input.js';
import { MAX_TILES } from '../limits.js';
import { checkCopies, formatBoard, parseBoard } from '../notation/board.js';
import { formatHand, parseHand } from '../notation/hand.js';
import { resolveRules } from '../rules.js';
import { FIRST_TILES, sameTiles } from '../tiles.js';
import { KIND_NAMES, KINDS } from './kinds/index.js';
import type { PuzzlePosition } from './position.js';
import type { Puzzle, PuzzleKind } from './types.js';

export function emptyPuzzle(kind: PuzzleKind, tiles?: unknown): PuzzlePosition {
  const hands = KINDS[kind].hasOpponent ? ['', ''] : [''];
  const round = { board: [], hands, reserve: '', players: hands.length, turn: 0, passes: 0 };
  return { ...round, rules: resolveRules({ tiles }), kind, cells: [], turns: 0 };
}

export function readPuzzle(input: unknown): PuzzlePosition {
  const puzzle = readObject(input, 'A puzzle', 'bad-puzzle');
  const kind = readChoice(puzzle.kind, 'The kind of a puzzle', KIND_NAMES, 'bad-puzzle');
  const { hasOpponent, readGoal } = KINDS[kind];
  // A puzzle is data that people keep, so one without `tiles` must not follow the default.
  const empty = emptyPuzzle(kind, puzzle.tiles ?? FIRST_TILES);
  const { tiles } = empty.rules;
  const board = parseBoard(puzzle.board as string, tiles);
  const texts = hasOpponent ? readList(puzzle.hands, 'hands', 2, 2, 'bad-puzzle') : [puzzle.hand];
  const hands = texts.map((text, seat) => {
    const name = hasOpponent ? `Hand ${seat}` : 'The hand';
    return (
      formatHand(parseHand(text as string, tiles, name), tiles) || fail('bad-puzzle', `${name} is empty.`)
    );
  });
  const size = board.length + hands.join('').length;
  if (size > MAX_TILES) fail('too-large', `The puzzle has ${size} tiles, and the limit is ${MAX_TILES}.`);
  checkCopies(board, hands.join(''), tiles);
  return { ...empty, board, hands, ...readGoal(puzzle, board, hands[0]!) };
}

export function writePuzzle(position: PuzzlePosition): Puzzle {
  const { kind, rules, board } = position;
  const tiles = !sameTiles(rules.tiles, FIRST_TILES) && { tiles: copy(rules.tiles) };
  return { kind, board: formatBoard(board), ...KINDS[kind].writeFields(position), ...tiles } as Puzzle;
}
