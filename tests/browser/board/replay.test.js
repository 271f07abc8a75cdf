import { formatRecord, Game, parseRecord } from 'hexacodo';
import {
  cellsOf,
  click,
  expect,
  finishedGame,
  mountBoard,
  mountSetup,
  named,
  openHost,
  part,
  parts,
  press,
  query,
  queryAll,
  recordEvents,
  rendered,
  statusOf,
  textOf,
  TWO_PEOPLE,
  until,
  withoutMotion,
} from './support.js';

withoutMotion();

describe('a diagram', () => {
  it('shows a position, with no controls', async () => {
    const board = await mountBoard('mode="diagram" position="1r0@0,0 Pr3@1,0"');
    expect(cellsOf(board, 'tile')).to.deep.equal(['0,0', '1,0']);
    expect(queryAll(board, 'button')).to.deep.equal([]);
    expect(board.game).to.equal(undefined);
  });

  for (const [attempt, faults, verdict] of [
    ['1r3@1,0', 0, 'This tile fits.'],
    ['2r3@1,0', 1, 'Not the same pips: blue 3 against blue 2.'],
    ['2r4@1,0', 1, 'Not the same colour: red 2 against blue 2.'],
    ['1r0@4,0', 0, 'A tile must touch another one.'],
  ]) {
    it(`gives the verdict on ${attempt}`, async () => {
      const board = await mountBoard(`mode="diagram" position="1r0@0,0" attempt="${attempt}"`);
      expect(statusOf(board)).to.include(verdict);
      expect(queryAll(board, '.fault')).to.have.length(faults);
    });
  }

  for (const [attributes, quoted] of [
    ['position="1r7@0,0"', '1r7@0,0'],
    ['attempt="draw"', 'draw'],
    ['attempt="Zr0@0,0"', 'Z'],
  ]) {
    it(`quotes what is wrong with ${attributes}`, async () => {
      expect(textOf(part(await mountBoard(`mode="diagram" ${attributes}`), 'error'))).to.include(quoted);
    });
  }
});

describe('a replay', () => {
  it('steps with buttons, keys and the slider, and fires no move', async () => {
    const game = finishedGame();
    const board = await mountBoard(`mode="replay" record="${formatRecord(game)}"`);
    const moves = recordEvents(board, 'hexacodo-move');
    const step = () => board.game.history.length;
    await click(named(board, 'Next move'));
    expect(parts(board, 'tile')).to.have.length(1);
    named(board, 'Next move').focus();
    await press('ArrowRight', 'ArrowRight', 'ArrowLeft');
    expect(step()).to.equal(2);
    await press('End');
    expect(board.game.toJSON()).to.deep.equal(game.toJSON());
    expect(statusOf(board)).to.include('wins the round');
    await click(part(board, 'slider'));
    expect(step()).to.be.closeTo(game.history.length / 2, 1);
    await click(named(board, 'First move'));
    await click(named(board, 'Play'));
    await until(() => step() >= 2);
    expect(moves).to.deep.equal([]);
  });

  it('goes up to an illegal move of a pasted list, and names it', async () => {
    const errors = recordEvents(document, 'hexacodo-error');
    const board = await mountBoard('mode="replay" record="1. 1R0@0, 0; 2) pioche; 1r3@1,0 2r0@−1,0 1r0@2,0"');
    expect(cellsOf(board, 'tile')).to.deep.equal(['0,0', '1,0']);
    expect(textOf(part(board, 'error')))
      .to.include('Move 4')
      .and.include('2r0@-1,0');
    expect(errors.map(({ code }) => code)).to.deep.equal(['mismatch']);
  });

  it('says that a record was cut', async () => {
    const board = await mountBoard(`mode="replay" record="${formatRecord(finishedGame()).slice(0, -9)}"`);
    expect(textOf(part(board, 'error'))).to.include('cut or altered');
  });
});

describe('a finished round', () => {
  it('is reviewed, with the better move at the turning point', async () => {
    // Seat 0 could go out at once, and draws instead.
    const game = Game.fromSetup({
      board: '1r0@0,0',
      hands: ['1', 'C'],
      reserve: '23',
      rules: { draw: 'free' },
    });
    game.play('draw');
    game.play(game.legalMoves().find(({ kind }) => kind === 'place'));
    const board = await mountBoard(TWO_PEOPLE);
    board.game = game;
    await rendered(board);
    await click(part(board, 'review-button'));
    await until(() => statusOf(board).includes('The marked move was better: 100%'));
    expect(cellsOf(board, 'tile')).to.deep.equal(['0,0']);
    expect(query(board, '.ghost')).to.not.equal(undefined);
    expect(part(board, 'chart').getAttribute('aria-label')).to.match(/^Chances of winning \(\d+%\)$/);
    await click(named(board, 'Close'));
    expect(part(board, 'results')).to.not.equal(undefined);
  });

  it('is shared as a link that a board on the same page opens', async () => {
    const board = await mountSetup({ board: '1r0@0,0', hands: ['1', '3'] });
    board.play('1r3@1,0');
    await rendered(board);
    await click(part(board, 'share-button'));
    const record = new URL(query(board, 'input').value).searchParams.get('hexacodo-record');
    expect(parseRecord(record).toJSON()).to.deep.equal(board.game.toJSON());

    const html = '<script src="hexacodo.js"></script><hexacodo-board></hexacodo-board>';
    const { frame } = await openHost({ html, open: `index.html?hexacodo-record=${record}` });
    await until(() => part(frame, 'slider'));
    expect(cellsOf(frame, 'tile')).to.deep.equal(['0,0', '1,0']);
  });
});
