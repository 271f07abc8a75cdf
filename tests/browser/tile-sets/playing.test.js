// Everything can be played to its end with another box, by real input.
import { formatMove, parseMove, puzzleHint, solvePuzzle } from 'hexacodo';
import { NO_JOKER, RECOLOURED, REVERSED, TWINS } from '../../models/tile-sets.js';
import { lay } from '../puzzle/support.js';
import { count, linesOf } from '../scores/support.js';
import {
  cellsOf,
  click,
  clickNamed,
  expect,
  mountWith,
  part,
  parts,
  playRound,
  recordEvents,
  rendered,
  until,
  withoutMotion,
} from './support.js';

withoutMotion();

const KINDS = ['fill', 'bridge', 'win'];
const STEPS = [
  [1, -1],
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
];

/** A tile turns by itself only against another, so each goes beside one that is there. */
async function layBesideOthers(element, moves) {
  for (const left = new Set(moves); left.size;) {
    const laid = cellsOf(element, 'tile');
    const move = [...left].find(({ q, r }) => STEPS.some(([dq, dr]) => laid.includes(`${q + dq},${r + dr}`)));
    await lay(element, formatMove(move));
    left.delete(move);
  }
}

async function outplay(element) {
  const played = () =>
    (JSON.parse(localStorage.getItem('hexacodo:puzzle:k'))?.played ?? '')
      .split(' ')
      .filter(Boolean)
      .map(parseMove);
  while (!part(element, 'next-button')) {
    const before = played();
    const { move } = puzzleHint(element.puzzle, before);
    await (move.kind === 'place' ? lay(element, formatMove(move)) : click(part(element, 'draw-button')));
    await until(() => part(element, 'next-button') || played().length === before.length + 2);
  }
}

async function finishLesson(lesson) {
  const ends = recordEvents(lesson, 'hexacodo-lesson-end');
  let steps = 1;
  for (; !part(lesson, 'leftover'); steps++) {
    if (part(lesson, 'draw-button')) await click(part(lesson, 'draw-button'));
    else for (const name of ['hand-tile', 'target']) await click(await until(() => part(lesson, name)));
    await click(await until(() => part(lesson, 'next-button')));
    await rendered(lesson);
  }
  for (const leftover of parts(lesson, 'leftover')) await click(leftover);
  expect(ends).to.have.length(1);
  return steps;
}

/** `level` is that of the puzzles to play. tests/models/box-puzzles.test.js plays every level with both boxes. */
const BOXES = {
  'the pips running the other way': { tiles: REVERSED, steps: 9, level: 5 },
  'the colours in another order': { tiles: RECOLOURED, steps: 9, level: 2 },
  'two series of one face': { tiles: TWINS, steps: 9 },
  'no joker': { tiles: NO_JOKER, steps: 6 },
};

for (const [name, { tiles, steps, level }] of Object.entries(BOXES)) {
  describe(`with ${name}`, () => {
    for (const kind of level ? KINDS : []) {
      it(`a ${kind} of level ${level} is made, has one solution and is solved`, async () => {
        const element = await mountWith(
          'puzzle',
          tiles,
          `storage-key="k" kind="${kind}" level="${level}" seed="1"`,
        );
        const solved = recordEvents(element, 'hexacodo-solved');
        await until(() => part(element, 'table'));
        const { solutions, complete } = solvePuzzle(element.puzzle, { limit: 2 });
        expect([solutions.length, complete]).to.deep.equal([1, true]);
        await (kind === 'win' ? outplay(element) : layBesideOthers(element, solutions[0]));
        await until(() => solved.length);
        expect(solved[0].puzzle).to.deep.include({ kind, tiles });
      });
    }

    it('the lesson is finished', async () => {
      expect(await finishLesson(await mountWith('lesson', tiles))).to.equal(steps);
    });

    it('a round is played on the board, and the score sheet agrees with it', async () => {
      const board = await mountWith(
        'board',
        tiles,
        'players="human human" hands="open" hand-size="3" seed="2"',
      );
      await playRound(board);
      const { rules, hands } = board.game.toSetup();
      const { scores } = board.game.result;
      expect(rules.tiles).to.deep.equal(tiles);
      board.remove();

      const sheet = await mountWith('scores', tiles);
      for (const [seat, hand] of hands.entries())
        await count(sheet, `Player ${seat + 1}`, hand.replace(/\d/g, '1'));
      await clickNamed(sheet, 'Add the round');
      expect(linesOf(sheet)[0]).to.equal(`1 ${scores.join(' ')}`);
    });
  });
}
