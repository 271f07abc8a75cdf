import { describe, expect, it, vi } from 'vitest';
import { en } from '../../components/locales/en.js';
import '../../components/locales/preload.js';
import { addLanguage, messagesOf } from '../../components/locales/registry.js';
import { Drawing } from '../../components/models/editor/drawing.js';
import { HelperRound } from '../../components/models/helper/helper-round.js';
import { Lesson } from '../../components/models/lesson/lesson.js';
import { PuzzleSession } from '../../components/models/puzzle/puzzle-session.js';
import { ScoreSheet } from '../../components/models/scores/score-sheet.js';
import { stepSentence } from '../../components/views/lesson/sentence.js';
import { defaultTiles, formatMove, formatTiles, parseMove } from '../../src/index.js';
import { seededRandom } from '../../src/random.js';
import { resolveTiles } from '../../src/rules.js';
import { COLOURS } from '../../src/tiles.js';
import { loadMatch, memoryStorage, rethrow } from './support.js';
import * as sets from './tile-sets.js';

const { COSTLY, LETTERED, NO_JOKER, RECOLOURED, REVERSED } = sets;

/** Any valid set, however odd: few tiles, empty series, repeated colours, blank triangles. */
function randomSet(seed) {
  const random = seededRandom(`set ${seed}`);
  const six = (pick) => Array.from({ length: 6 }, pick);
  const series = (_, at) => {
    const kind = random(5);
    return {
      series: 'X1Y2P3ZC'[at],
      copies: at ? random(4) : 1 + random(3),
      penalty: random(3),
      colours: kind === 0 ? undefined : six(() => COLOURS[random(3)]),
      pips: kind === 1 ? undefined : six(() => random(3)),
    };
  };
  return resolveTiles(Array.from({ length: 1 + random(8) }, series));
}

const EVERY_SET = [
  ...Object.entries(sets),
  ...Array.from({ length: 30 }, (_, seed) => [`random set ${seed}`, randomSet(seed)]),
];

describe('the lesson', () => {
  const namesIn = (tiles) => new Lesson(tiles).steps.map(({ name }) => name);
  const sentenceOf = (words, tiles, name, isDone) =>
    stepSentence(
      words,
      tiles,
      new Lesson(tiles).steps.find((step) => step.name === name),
      isDone,
    );

  it("has the rulebook's examples with the default tiles", () => {
    const { steps } = new Lesson();
    const written = steps.map(({ board, hand, move }) =>
      [...board.map(formatMove), '/', move ? formatMove(move) : hand].join(' '),
    );
    expect(written).toEqual([
      '1r0@0,0 / 1r3@1,0',
      '1r0@0,0 / 2r3@1,0',
      '1r0@0,0 / 2r4@1,0',
      '1r0@0,0 / Cr3@1,0',
      '1r0@0,0 / Pr3@1,0',
      '1r0@0,0 Pr3@1,0 / 3r2@2,0',
      '1r0@0,0 / 25',
      '1r0@0,0 Pr3@1,0 3r2@2,0 / 3',
      '/ ',
    ]);
    expect(steps.at(-1).otherHand).toBe('4PC');
    for (const step of steps) {
      const said = [false, true].map((isDone) => stepSentence(en, defaultTiles(), step, isDone));
      expect(said).toEqual(en.lesson.steps[step.name]);
    }
  });

  it('leaves out only the steps that the set has no example for', () => {
    for (const tiles of [REVERSED, RECOLOURED, LETTERED, sets.TWINS]) expect(namesIn(tiles)).toHaveLength(9);
    expect(namesIn(NO_JOKER)).toEqual(['match', 'colourOnly', 'pipsOnly', 'draw', 'goOut', 'score']);
    expect(namesIn(sets.ONE_TILE)).toEqual(['score']);
  });

  it.each(EVERY_SET)('shows what each step says it does, with %s', (_, tiles) => {
    const lesson = new Lesson(tiles);
    lesson.steps.forEach(({ name, otherHand }, index) => {
      lesson.goTo(index);
      if (name === 'score') {
        [...otherHand].forEach((letter) => lesson.count(letter));
        const cost = tiles.reduce(
          (sum, { series, penalty }) => sum + otherHand.includes(series) * penalty,
          0,
        );
        expect(lesson.scores).toEqual([0, cost]);
      } else if (name === 'draw') {
        expect(lesson.allowed).toEqual([]);
        const drawn = lesson.draw();
        expect(lesson.hand).toContain(drawn);
      } else {
        const verdict = lesson.check(lesson.allowed[0]);
        expect(verdict.edges?.[0].differs).toBe({ colourOnly: 'pips', pipsOnly: 'colour' }[name]);
        expect(verdict.ok).toBe(!name.endsWith('Only'));
      }
    });
  });

  it('names the colours and the pips that touch', () => {
    expect(sentenceOf(en, RECOLOURED, 'colourOnly')).toMatch(/Green against green\.$/);
    expect(sentenceOf(en, REVERSED, 'pipsOnly')).toMatch(/6 pips against 6 pips\.$/);
    const noPointsJoker = REVERSED.filter(({ series }) => series !== 'P');
    expect(sentenceOf(en, noPointsJoker, 'onJoker', true)).toBe('Only its colour has to match.');
  });

  it('needs no message that a translation of the first release lacks', () => {
    addLanguage('de', {
      tile: { colours: { green: 'grün' } },
      laying: { against: (own, other) => `${own} gegen ${other}.` },
      lesson: {
        steps: { match: ['Stein, dann Feld.', 'Passt!'], colourOnly: ['Blau gegen Blau…', 'Nein.'] },
      },
    });
    expect([REVERSED, RECOLOURED].map((tiles) => sentenceOf(messagesOf('de'), tiles, 'colourOnly'))).toEqual([
      'Blau gegen Blau…',
      'Stein, dann Feld. Grün gegen grün.',
    ]);
  });
});

describe.each(EVERY_SET)('with %s', (_, tiles) => {
  const opened = (model) => (model.open('k'), model);

  it('six players are scored by the penalty of each kind', () => {
    const sheet = opened(new ScoreSheet(memoryStorage(), () => tiles));
    for (let seat = 2; seat < 6; seat++) sheet.addPlayer();
    const { kinds } = sheet.value.count;
    kinds.forEach((_, kind) => sheet.setCount(5, kind, 1));
    expect(sheet.value.count.scores[5]).toBe(kinds.reduce((sum, { sample }) => sum + sample.penalty, 0));
  });

  it('the helper and the editor lay a tile, and open it again', () => {
    const storage = memoryStorage();
    const tile = parseMove(`${tiles[0].series}r0@0,0`);
    opened(new HelperRound(storage, () => tiles)).lay(tile);
    opened(new Drawing(storage, {}, () => tiles)).lay(tile);
    expect(opened(new HelperRound(storage, defaultTiles)).value.table).toMatchObject({
      tiles,
      placed: [tile],
    });
    expect(opened(new Drawing(storage, {})).value).toMatchObject({ draft: { tiles }, placed: [tile] });
  });
});

describe("when the page's set changes", () => {
  it('a score sheet keeps its own until the next match, unless nothing is counted', () => {
    const storage = memoryStorage();
    const load = (tiles) => {
      const sheet = new ScoreSheet(storage, () => tiles);
      sheet.open('k');
      return sheet;
    };
    load(NO_JOKER).rename(0, 'Zoé');
    load(COSTLY).setCount(1, 2, 1);
    const sheet = load(NO_JOKER);
    sheet.addRound();
    expect(sheet.value.totals).toEqual([0, 3]);
    sheet.playAgain();
    expect(sheet.value.sheet).toMatchObject({ names: ['Zoé', ''], tiles: NO_JOKER });
    sheet.undo();
    expect(load(NO_JOKER).value.totals).toEqual([0, 3]);
  });

  it('the board deals again, and one undo brings its match back after any number of changes', () => {
    const { match, move, configure } = loadMatch({ players: 'human human', hands: 'open' });
    move();
    const before = match.game.toJSON();
    for (const tiles of [REVERSED, undefined, formatTiles(RECOLOURED)]) configure({ tiles });
    expect([match.game.rules.tiles, match.game.history]).toEqual([RECOLOURED, []]);
    match.undo();
    expect(match.game.toJSON()).toEqual(before);
  });

  describe('a puzzle', () => {
    async function show(session, tiles) {
      session.open({ kind: 'bridge', level: 1, seed: '1', tiles }, 'k');
      session.resume();
      await vi.waitUntil(() => !session.isMaking, { timeout: 60_000 });
      session.suspend();
      return session;
    }
    const load = (storage, tiles) =>
      show(new PuzzleSession(storage, { onError: rethrow, onMove() {} }), tiles);
    const stateOf = ({ progress: { attempt } }) => [attempt.start.rules.tiles, attempt.played.length];

    async function begun(storage) {
      const session = await load(storage, REVERSED);
      session.play(session.progress.attempt.legalMoves[0]);
      return session;
    }

    it('that was begun is restored with its own, and one that was not gives way', async () => {
      const storage = memoryStorage();
      await begun(storage);
      const restored = await load(storage, RECOLOURED);
      expect(stateOf(restored)).toEqual([REVERSED, 1]);
      restored.undo();
      expect(stateOf(await load(storage, RECOLOURED))).toEqual([RECOLOURED, 0]);
    });

    it('on show is replaced, and one undo brings it back after any number of changes', async () => {
      const session = await begun(memoryStorage());
      for (const tiles of [RECOLOURED, REVERSED, COSTLY]) await show(session, tiles);
      expect(stateOf(session)).toEqual([COSTLY, 0]);
      session.undo();
      expect(stateOf(session)).toEqual([REVERSED, 1]);
    });
  });
});
