// A list of puzzles to play in order, and its link, which holds the puzzles themselves.
import { type ErrorCode, fail } from '../errors.js';
import { describe, readList, readObject, reject, within } from '../input.js';
import { MAX_NAME, MAX_PUPILS, MAX_SET_PUZZLES, MAX_TITLE } from '../limits.js';
import {
  packNearBoard,
  packNearCell,
  packText,
  unpackNearBoard,
  unpackNearCells,
  unpackText,
} from '../notation/compact.js';
import { packTiles, unpackTiles } from '../notation/fields.js';
import { checksum, type LinkFormat, openLink, sealLink } from '../notation/link.js';
import { checkLength } from '../notation/text.js';
import { KINDS } from './kinds/index.js';
import { unpackPuzzle } from './link.js';
import type { PuzzlePosition } from './position.js';
import { readPuzzle, writePuzzle } from './puzzle.js';
import type { PuzzleSet } from './set-types.js';

const LINK: LinkFormat = { kind: 's', version: 1, name: 'set of puzzles', code: 'bad-set' };
const FIELDS_OF_A_PUZZLE = 5;
/** Stands for the tiles of the puzzle before, so that a set spells out its box once. */
const SAME_TILES = 'x';
const HINTS: [packed: string, hints: boolean | undefined][] = [
  ['', undefined],
  ['1', true],
  ['0', false],
];

/** A set once it is checked. */
export interface CheckedSet extends Omit<PuzzleSet, 'puzzles'> {
  puzzles: PuzzlePosition[];
}

export function formatPuzzleSet(set: PuzzleSet): string {
  const { title = '', pupils = [], hints, puzzles } = readSet(set);
  const [packedHints] = HINTS.find(([, value]) => value === hints)!;
  const link = sealLink(LINK, [
    packedHints,
    packText(title),
    pupils.map(packText).join('-'),
    ...packPuzzles(puzzles),
  ]);
  checkLength(link, 'The link of the set');
  return link;
}

export function parsePuzzleSet(text: string): PuzzleSet {
  const fields = openLink(LINK, text);
  const { puzzles, ...rest } = within('The set is damaged', () => readFields(fields), LINK.code);
  return { ...rest, puzzles: puzzles.map(writePuzzle) };
}

/** Fields that say nothing are left out. */
export function readSet(
  input: unknown,
  readEach: (puzzle: unknown) => PuzzlePosition = readPuzzle,
): CheckedSet {
  const set = readObject(input, 'A set', LINK.code);
  const title = readLine(set.title ?? '', 'The title', MAX_TITLE, LINK.code);
  const pupils = readPupils(set.pupils ?? []);
  const hints = set.hints ?? undefined;
  if (hints !== undefined && typeof hints !== 'boolean') reject(LINK.code, 'hints', 'true or false', hints);
  const puzzles = readList(
    limited(set.puzzles, 'puzzles', MAX_SET_PUZZLES),
    'puzzles',
    1,
    MAX_SET_PUZZLES,
    LINK.code,
  ).map((puzzle, index) => within(`Puzzle ${index + 1}`, () => readEach(puzzle)));
  return {
    ...(title && { title }),
    puzzles,
    ...(pupils.length > 0 && { pupils }),
    ...(hints !== undefined && { hints }),
  };
}

/**
 * What tells one set from another, in result codes and in saves, so it must not change. It leaves out the pupils and
 * the hints: a teacher who adds a name keeps the work that was done.
 */
export function checksumOf({ title = '', puzzles }: CheckedSet): string {
  return checksum([packText(title), ...packPuzzles(puzzles)].join('.').toLowerCase());
}

/** A title or a name. It is kept as it was typed, but for the spaces round it. */
export function readLine(value: unknown, name: string, limit: number, code: ErrorCode): string {
  if (typeof value !== 'string') reject(code, name, 'text', value);
  checkLength(value.trim(), name, limit);
  return value.trim();
}

function limited(list: unknown, name: string, limit: number): unknown {
  if (Array.isArray(list) && list.length > limit)
    fail('too-large', `The set has ${list.length} ${name}, and the limit is ${limit}.`);
  return list;
}

function readPupils(input: unknown): string[] {
  const seen = new Set<string>();
  return readList(limited(input, 'pupils', MAX_PUPILS), 'pupils', 0, MAX_PUPILS, LINK.code).map(
    (item, index) => {
      const name = readLine(item, `Name ${index + 1}`, MAX_NAME, LINK.code);
      if (!name) fail(LINK.code, `Name ${index + 1} is empty.`);
      if (seen.has(name.normalize()))
        fail(LINK.code, `Two pupils are named ${describe(name)}: add an initial.`);
      seen.add(name.normalize());
      return name;
    },
  );
}

function packPuzzles(puzzles: PuzzlePosition[]): (string | number)[] {
  const boxes = puzzles.map(({ rules }) => packTiles(rules.tiles));
  return puzzles.flatMap(({ kind, board, hands, cells, turns }, index) => [
    kind,
    boxes[index] && boxes[index] === boxes[index - 1] ? SAME_TILES : boxes[index]!,
    packNearBoard(board),
    hands.join('-'),
    KINDS[kind].hasOpponent ? turns : cells.map(packNearCell).join(''),
  ]);
}

function readFields([packedHints, title = '', pupils = '', ...fields]: string[]): CheckedSet {
  const { code } = LINK;
  const [, hints] =
    HINTS.find(([packed]) => packed === packedHints) ??
    fail(code, 'It does not say whether there are hints.');
  if (fields.length % FIELDS_OF_A_PUZZLE) fail(code, 'Its last puzzle lacks a field.');
  const puzzles: unknown[] = [];
  let box = '';
  while (fields.length) {
    const [kind = '', tiles = '', board = '', hand = '', goal = ''] = fields.splice(0, FIELDS_OF_A_PUZZLE);
    if (tiles !== SAME_TILES) box = tiles;
    puzzles.push(
      unpackPuzzle(
        kind,
        unpackTiles(box),
        unpackNearBoard(board, code),
        hand,
        goal,
        unpackNearCells(goal, code),
      ),
    );
  }
  const names = pupils ? pupils.split('-').map((name) => unpackText(name, code)) : [];
  return readSet({ title: unpackText(title, code), puzzles, pupils: names, hints });
}
