import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Attempt } from '../../components/models/puzzle/attempt.js';
import { exampleRow } from '../../components/models/puzzle/example-row.js';
import { Settings } from '../../components/models/settings.js';
import { placementFor } from '../../components/views/hand/gesture.js';
import { formatCell } from '../../src/cells.js';
import {
  formatMove,
  generatePuzzle,
  parseMove,
  parsePuzzle,
  puzzleHint,
  solvePuzzle,
} from '../../src/index.js';
import { parseMoves } from '../../src/notation/moves.js';
import { readPuzzle } from '../../src/puzzles/puzzle.js';
import { seededRandom } from '../../src/random.js';
import { FIRST_TILES } from '../../src/tiles.js';
import { checkPlacement } from '../../src/verdict.js';
import { BOXES } from '../engine/support/boxes.js';
import { memoryStorage } from './support.js';
import { LETTERED, ONE_TILE } from './tile-sets.js';

/** Only the 1s fit the first three cells, and only the 2 fits the last. */
const ROW = { kind: 'fill', board: '1r0@0,0 2r0@0,3', cells: '1,0 2,0 3,0 1,3', hand: '1112' };
const WIN = { kind: 'win', board: '1r0@0,0', hands: ['11', '13'], moves: 2 };

const begin = (puzzle) => new Attempt(readPuzzle(puzzle));
const playing = (attempt, moves) =>
  moves.split(' ').reduce((last, move) => last.after(parseMove(move)), attempt);
const textOf = (moves) => moves.map(formatMove).join(' ');
const cellsOf = (tiles) => tiles.map(formatCell).join(' ');
const mark = (series, q, r) => ({ series, q, r });

/** Lays a series on a cell as the element does, from the rotation in which the person holds it. */
function lay(attempt, { series, q, r }, rotation = 0) {
  return attempt.after(placementFor({ series, rotation }, { q, r }, { allowed: attempt.allowed(series) }));
}

function shuffled(list, random) {
  const left = [...list];
  return list.map(() => left.splice(random(left.length), 1)[0]);
}

describe('the rotation of a tile in a fill', () => {
  it('stays open on an island, which turns as one when it reaches a given tile', () => {
    const island = playing(begin(ROW), '1r2@3,0 1r5@2,0');
    expect(cellsOf(island.unsettled)).toBe('3,0 2,0');
    const joined = lay(island, mark('1', 1, 0));
    expect([textOf(joined.played), joined.conflicts, joined.unsettled]).toEqual([
      '1r3@3,0 1r0@2,0 1r3@1,0',
      [],
      [],
    ]);
  });

  it('opens again when the neighbour is taken back', () => {
    const joined = playing(begin(ROW), '1r3@1,0 1r0@2,0');
    expect(cellsOf(joined.without([joined.played[0]]).unsettled)).toBe('2,0');
  });

  it('is left alone by a newcomer that can turn instead', () => {
    expect(textOf(playing(begin(ROW), '1r2@3,0 1r0@2,0').played)).toBe('1r2@3,0 1r5@2,0');
  });

  it('mends no contact between series that never match', () => {
    expect(playing(begin(ROW), '1r0@3,0 2r0@2,0').conflicts).toHaveLength(1);
  });

  it('is not open on a tile that looks the same every way', () => {
    const plain = {
      kind: 'fill',
      board: '',
      cells: '0,0 5,0',
      hand: 'RR',
      tiles: BOXES['one plain red series'],
    };
    expect(playing(begin(plain), 'Rr0@0,0').unsettled).toEqual([]);
  });

  it('stays open beside a given tile that it matches in several ways', () => {
    const tiles = BOXES['pips from 1 to 3, twice'];
    const attempt = lay(
      begin({ kind: 'fill', board: 'Pr0@0,0', cells: '1,0 2,0', hand: '11', tiles }),
      mark('1', 1, 0),
    );
    expect([cellsOf(attempt.unsettled), attempt.conflicts]).toEqual(['1,0', []]);
  });

  const CASES = [
    ...[1, 2, 3, 4, 5].map((level) => ['the first tiles', level, undefined]),
    ...[
      'pips the other way, but not on the joker',
      'another order, but not on the joker',
      'pips from 1 to 3, twice',
    ].flatMap((name) => [2, 3].map((level) => [name, level, BOXES[name]])),
  ];

  it.each(CASES)(
    'never stands in the way of the solution, in any order: %s, level %i',
    (name, level, tiles) => {
      const random = seededRandom(`${name} ${level}`);
      let turned = 0;
      for (let seed = 0; seed < 3; seed++) {
        const puzzle = generatePuzzle({ kind: 'fill', level, seed, tiles });
        const { solutions } = solvePuzzle(puzzle);
        for (let order = 0; order < 3; order++) {
          let attempt = begin(puzzle);
          for (const tile of shuffled(solutions[0], random)) {
            const before = attempt;
            attempt = lay(attempt, tile, random(6));
            expect(attempt.conflicts).toEqual([]);
            expect(puzzleHint(puzzle, attempt.turnedLike(solutions).played).takeBack).toEqual([]);
            const moved = before.played.filter(
              ({ rotation }, index) => rotation !== attempt.played[index].rotation,
            );
            expect(before.unsettled).toEqual(expect.arrayContaining(moved));
            turned += moved.length;
          }
          expect(attempt.solved).toBe(true);
        }
      }
      if (level > 2) expect(turned).toBeGreaterThan(0);
    },
  );

  it.each([2, 3, 4])('is never held against a right tile that lay among wrong ones, at level %i', (level) => {
    const random = seededRandom(`wrong ${level}`);
    for (let seed = 0; seed < 8; seed++) {
      const puzzle = generatePuzzle({ kind: 'fill', level, seed });
      const { solutions } = solvePuzzle(puzzle);
      const order = shuffled(solutions[0], random);
      // Three tiles change places, and all are laid in any order.
      const mixed = order.map((tile, at) =>
        at < 3 ? { ...tile, series: order[(at + 1) % 3].series } : tile,
      );
      const wrong = mixed.filter(({ series }, at) => series !== order[at].series);
      const attempt = shuffled(mixed, random).reduce(
        (last, tile) => lay(last, tile, random(6)),
        begin(puzzle),
      );
      const { takeBack } = puzzleHint(puzzle, attempt.turnedLike(solutions).played);
      expect(wrong.map(formatCell)).toEqual(expect.arrayContaining(takeBack.map(formatCell)));
      expect(takeBack.length > 0).toBe(wrong.length > 0);
      expect(attempt.without(wrong).conflicts).toEqual([]);
    }
  });

  it('does not make a hint see a wrong contact where the table has none', () => {
    const puzzle = { ...ROW, board: '1r0@0,0 2r0@0,3 3r0@2,3', hand: '111C' };
    const attempt = playing(begin(puzzle), '1r1@2,0 Cr4@3,0');
    const { reason, takeBack } = puzzleHint(
      puzzle,
      attempt.turnedLike([parseMoves('1r3@1,0 1r0@2,0 1r3@3,0 Cr3@1,3')]).played,
    );
    expect([attempt.conflicts, reason.code, cellsOf(takeBack)]).toEqual([[], 'mistake', '3,0']);
  });

  it('is kept for a hint if one of several solutions has it', () => {
    const puzzle = { kind: 'fill', board: '', cells: '0,0 1,0', hand: '11' };
    const attempt = playing(begin(puzzle), '1r4@0,0');
    expect(attempt.turnedLike(solvePuzzle(puzzle).solutions)).toBe(attempt);
  });
});

describe('pencil marks', () => {
  const noted = begin(ROW)
    .withMarkToggled(mark('1', 1, 0))
    .withMarkToggled(mark('2', 1, 0))
    .withMarkToggled(mark('2', 2, 0));

  it('begin an attempt, and go with a second press, with their cell’s, or with a restart', () => {
    expect(noted.isBegun).toBe(true);
    expect(noted.withMarkToggled(mark('2', 1, 0)).marks).toEqual([mark('1', 1, 0), mark('2', 2, 0)]);
    expect(noted.withoutMarksOn({ q: 1, r: 0 }).marks).toEqual([mark('2', 2, 0)]);
    expect(noted.restarted().toSaved()).toEqual({ played: '' });
  });

  it('wait while their cell is filled or their series is used up', () => {
    expect(playing(noted, '1r3@1,0').marks).toEqual([mark('2', 2, 0)]);
    const usedUp = playing(noted, '2r3@1,3');
    expect(usedUp.marks).toEqual([mark('1', 1, 0)]);
    expect(usedUp.without(usedUp.played).marks).toEqual(noted.marks);
  });
});

describe('a try', () => {
  const point = playing(begin(ROW), '1r1@2,0 2r3@1,3').withMarkToggled(mark('1', 3, 0));

  it('counts the tiles laid since, and not one that has only turned', () => {
    const trying = playing(point.withTryBegun(), '1r3@1,0');
    expect([point.tried, cellsOf(trying.tried), trying.withTryKept().tried]).toEqual([
      undefined,
      '1,0',
      undefined,
    ]);
    expect(trying.withTryKept().played).toEqual(trying.played);
  });

  it('goes back to the tiles and the marks of its point, whatever was done since', () => {
    const trying = playing(point.withTryBegun(), '1r3@1,0')
      .without([point.played[1]])
      .withoutMarksOn({ q: 3, r: 0 });
    expect(trying.beforeTry().toSaved()).toEqual(point.toSaved());
  });

  it('takes back the opponent’s replies too', () => {
    const trying = playing(begin(WIN).withTryBegun(), '1r3@1,0 1r3@-1,0');
    expect([trying.tried.length, trying.beforeTry().played]).toEqual([2, []]);
  });
});

describe('a save with notes', () => {
  const saved = JSON.parse(readFileSync('tests/fixtures/puzzle-progress-1-notes.json', 'utf8'));
  const start = readPuzzle(parsePuzzle(saved.puzzle));

  it('opens whole, and is written the same', () => {
    const attempt = Attempt.fromSaved(start, saved);
    expect([attempt.marks, cellsOf(attempt.tried)]).toEqual([[mark('1', 2, 0), mark('2', 2, 0)], '1,0']);
    expect(attempt.beforeTry().toSaved()).toEqual({ played: '1r2@3,0', marks: '1@2,0' });
    expect(attempt.toSaved()).toEqual({ played: saved.played, marks: saved.marks, tryFrom: saved.tryFrom });
  });

  it.each([
    { marks: '9@1,0' },
    { marks: '1@x' },
    { marks: 5 },
    { tryFrom: 'x' },
    { tryFrom: { played: '1r0@9,9' } },
  ])('is refused when damaged: %j', (damage) =>
    expect(() => Attempt.fromSaved(start, { ...saved, ...damage })).toThrow(
      expect.objectContaining({ name: 'HexacodoError' }),
    ),
  );
});

describe('the examples', () => {
  it.each(Object.entries({ ...BOXES, LETTERED, ONE_TILE }))(
    'have a row of four tiles that match: %s',
    (_, box) => {
      const { tiles, row } = exampleRow(box);
      expect(tiles).toBe(box === ONE_TILE ? FIRST_TILES : box);
      expect(cellsOf(row)).toBe('0,0 1,0 2,0 3,0');
      for (const at of [1, 2, 3])
        expect(checkPlacement(textOf(row.slice(0, at)), row[at], { tiles }).ok).toBe(true);
    },
  );

  it('stay seen when another setting changes', () => {
    const storage = memoryStorage();
    storage.set('hexacodo:settings', readFileSync('tests/fixtures/settings-1-examples.json', 'utf8'));
    new Settings(storage).turn('digits', true);
    expect(new Settings(storage).value).toMatchObject({ sounds: true, examplesSeen: ['fill', 'win'] });
  });
});
