// The slow reference checks what each step says, after every legal move, with every tile set.
import { describe, expect, it } from 'vitest';
import { tacticsFor } from '../../components/models/lesson/tactic-steps.js';
import { Tactics } from '../../components/models/lesson/tactics.js';
import {
  beside,
  BOX,
  contacts,
  placements,
  readTile,
  SIX,
  SlowGame,
  writeTile,
} from '../engine/reference/rules.js';
import { BOXES } from '../engine/support/boxes.js';
import { COSTLY, LETTERED, ONE_TILE } from './tile-sets.js';

const NAMES = ['series', 'closes', 'shutOut', 'spendJoker', 'keepJoker'];
const CHEAP_JOKERS = BOX.map((series) => ({ ...series, penalty: 1 }));
const SETS = { 'the box': BOX, ...BOXES, 'costly series': COSTLY, letters: LETTERED };

const cellsOf = (list) => [...new Set(list.map(({ q, r }) => `${q},${r}`))].sort();
const placement = (move) => ({ kind: 'place', ...readTile(move) });

describe('the steps of the tactics', () => {
  it.each([
    ['the box', NAMES, BOX],
    ['a corrected box', NAMES, BOXES['pips the other way']],
    ['no joker', ['closes'], BOXES['no joker']],
    ['two series that can touch', NAMES.slice(1), BOXES['two series of one face']],
    ['jokers that cost no more', ['series', 'closes', 'shutOut', 'keepJoker'], CHEAP_JOKERS],
    ['one tile', [], ONE_TILE],
  ])('for %s are %j', (_, names, tiles) => {
    expect(tacticsFor(tiles).map(({ name }) => name)).toEqual(names);
  });
});

for (const [setName, tiles] of Object.entries(SETS)) {
  const steps = tacticsFor(tiles);
  const rules = { tiles };
  const letters = tiles.map(({ series }) => series);
  const seriesOf = (letter) => tiles.find(({ series }) => series === letter);
  const isJoker = (letter) => !seriesOf(letter).colours || !seriesOf(letter).pips;
  const openCells = (board, hand = letters) => cellsOf(placements(board, hand, rules));

  /** Each legal first move, made both in the lesson and in the reference. */
  function tries(step) {
    const { board, hand, otherHand, reserve } = step;
    const start = new SlowGame({
      board: board.map(writeTile).join(' '),
      hands: [hand, otherHand],
      reserve,
      rules,
    });
    expect(new Tactics(tiles, [step]).allowed.map(writeTile).sort()).toEqual(start.legalMoves());
    return start.legalMoves().map((move) => {
      const lesson = new Tactics(tiles, [step]);
      lesson.lay(placement(move));
      if (step.hasBot) lesson.letBotAnswer();
      return { lesson, tile: readTile(move), slow: start.copy().play(move) };
    });
  }

  function expectChoice(step, good) {
    const stages = tries(step).map(({ lesson }) => lesson.stage);
    expect(new Set(stages)).toEqual(new Set([good, 'missed']));
  }

  /** After a good move the bot must draw and the person goes out. After any other, every answer of the bot wins. */
  function expectWinOrLoss({ lesson, slow }) {
    if (lesson.stage === 'missed') {
      for (const move of slow.legalMoves()) expect(slow.copy().play(move).result.winners).toEqual([1]);
      return expect(lesson.otherHand).toBe('');
    }
    expect(slow.legalMoves()).toEqual(['draw']);
    const [last] = slow.play('draw').legalMoves();
    expect(slow.play(last).result.winners).toEqual([0]);
    lesson.lay(placement(last));
    expect(lesson.stage).toBe('done');
  }

  const CLAIMS = {
    series(step) {
      const standard = letters.filter((letter) => !isJoker(letter));
      for (const series of standard) {
        const others = standard.filter((other) => other !== series);
        expect(openCells([{ series, rotation: 0, q: 0, r: 0 }], others)).toEqual([]);
      }
      for (const { lesson, tile, slow } of tries(step)) {
        expect(isJoker(tile.series)).toBe(true);
        expect(cellsOf(lesson.allowed)).toEqual(openCells(slow.board, slow.hands[0]));
        lesson.lay(lesson.advice);
        lesson.lay(lesson.advice);
        expect([lesson.stage, lesson.hand]).toEqual(['done', '']);
      }
    },

    closes(step) {
      expectChoice(step, 'done');
      for (const { lesson, tile, slow } of tries(step)) {
        const [{ direction }] = contacts(step.board, tile, tiles);
        const sides = cellsOf([1, 5].map((turn) => beside(tile, SIX[(direction + turn) % 6])));
        expect(cellsOf(lesson.closed)).toEqual(sides);
        expect(openCells(step.board)).toEqual(expect.arrayContaining(sides));
        expect(openCells(slow.board).filter((cell) => sides.includes(cell))).toEqual([]);
        expect(lesson.stage === 'done').toBe(sides.includes(cellsOf(step.marked)[0]));
      }
    },

    shutOut(step) {
      expectChoice(step, 'goingOn');
      const marked = cellsOf(step.marked);
      expect(marked).toEqual(openCells(step.board, step.otherHand));
      for (const attempt of tries(step)) {
        const { lesson, tile, slow } = attempt;
        const reached = cellsOf([tile, ...SIX.map((way) => beside(tile, way))]);
        const isMiddle =
          marked.includes(cellsOf([tile])[0]) && marked.every((cell) => reached.includes(cell));
        expect(lesson.stage === 'goingOn').toBe(isMiddle);
        expect(openCells(slow.board).filter((cell) => cellsOf(lesson.closed).includes(cell))).toEqual([]);
        expectWinOrLoss(attempt);
      }
    },

    spendJoker(step) {
      expectChoice(step, 'done');
      const scores = { done: [], missed: [] };
      for (const { lesson, tile, slow } of tries(step)) {
        const { result } = slow.play(slow.legalMoves()[0]);
        expect(result.winners).toEqual([1]);
        expect(lesson.score).toBe(result.scores[0]);
        expect(lesson.stage === 'done').toBe(isJoker(tile.series));
        scores[lesson.stage].push(result.scores[0]);
      }
      expect(Math.max(...scores.done)).toBeLessThan(Math.min(...scores.missed));
    },

    keepJoker(step) {
      expectChoice(step, 'goingOn');
      expect(openCells(step.board, step.otherHand)).toEqual([]);
      for (const attempt of tries(step)) {
        expect(attempt.lesson.stage === 'missed').toBe(isJoker(attempt.tile.series));
        expectWinOrLoss(attempt);
      }
    },
  };

  for (const step of steps)
    it(`with ${setName}, all that "${step.name}" says is true`, () => CLAIMS[step.name](step));
}

describe('a try at a tactic', () => {
  it('gets advice only after a miss, and starts again from the same tiles', () => {
    const lesson = new Tactics(BOX, tacticsFor(BOX));
    lesson.goTo(NAMES.indexOf('shutOut'));
    const { board, hand, otherHand } = lesson;
    expect(lesson.advice).toBeUndefined();
    lesson.lay(placement('1r0@2,-1'));
    expect([lesson.stage, lesson.allowed]).toEqual(['answering', []]);
    lesson.letBotAnswer();
    lesson.restart();
    expect(lesson).toMatchObject({ board, hand, otherHand, stage: 'asked', closed: [] });
    expect(writeTile(lesson.advice)).toBe('1r0@2,0');
    lesson.goTo(lesson.index + 1);
    expect(lesson.advice).toBeUndefined();
  });
});
