import { formatMove } from 'hexacodo';
import {
  cellsOf,
  click,
  drag,
  expect,
  hover,
  mountBoard,
  mountSetup,
  named,
  part,
  parts,
  playRound,
  pointOf,
  press,
  query,
  queryAll,
  recordEvents,
  SETUP,
  settled,
  stack,
  statusOf,
  target,
  textOf,
  TWO_PEOPLE,
  until,
} from './support.js';

const played = (board) => board.game.history.map(({ move }) => formatMove(move));

describe('a round on the board', () => {
  it('is played to its end against a bot, with clicks', async () => {
    const board = await mountBoard('seed="3"');
    const moves = recordEvents(board, 'hexacodo-move');
    const ends = recordEvents(board, 'hexacodo-round-end');
    await playRound(board);
    const { history, result } = board.game;
    expect(moves).to.deep.equal(history.map((turn) => ({ ...turn, source: turn.seat ? 'bot' : 'user' })));
    expect(ends).to.deep.equal([{ result }]);
    expect(parts(board, 'tile')).to.have.length(history.filter(({ move }) => move.kind === 'place').length);

    await click(part(board, 'next-button'));
    expect(board.game.history).to.deep.equal([]);
    expect(board.game.turn).to.equal(result.winners[0]);
  });

  it('lights the cells of the chosen tile, and shows it there already turned', async () => {
    const board = await mountSetup();
    await click(stack(board, '1'));
    const legal = board.game.legalMoves().filter(({ series }) => series === '1');
    expect(cellsOf(board, 'target')).to.have.members(legal.map(({ q, r }) => `${q},${r}`));
    expect(part(board, 'hand-tile selected').dataset.series).to.equal('1');
    await hover(target(board, '1,0'));
    const colours = queryAll(board, '.ghost .triangle').map((triangle) => triangle.classList[1]);
    expect(colours).to.deep.equal(['green', 'yellow', 'orange', 'red', 'blue', 'grey']);
    await click(target(board, '1,0'));
    expect(played(board)).to.deep.equal(['1r3@1,0']);
    expect(cellsOf(board, 'tile last')).to.deep.equal(['1,0']);
  });

  it('lays a dragged tile on the nearest target', async () => {
    const board = await mountSetup();
    await drag(stack(board, '1'), () => pointOf(target(board, '1,0'), { x: 1.2, y: 0.5 }));
    expect(played(board)).to.deep.equal(['1r3@1,0']);
  });

  it('takes back a tile that is dropped off the table', async () => {
    const board = await mountSetup();
    await drag(stack(board, '1'), part(board, 'undo-button'));
    expect(played(board)).to.deep.equal([]);
    expect(parts(board, 'selected')).to.deep.equal([]);
  });

  it('dims a tile that has no place, and shows the edge at fault when it is tried', async () => {
    const board = await mountSetup();
    expect(queryAll(board, '.hand .dim')).to.deep.equal([stack(board, '2')]);
    await click(stack(board, '2'));
    await click(pointOf(part(board, 'tile'), { x: 1.5, y: 0.5 }));
    expect(statusOf(board)).to.match(/^Not the same (pips|colour): \w+ \d against blue 2\.$/);
    expect(played(board)).to.deep.equal([]);
  });

  it('leaves the turning to the person with assist="none"', async () => {
    const board = await mountSetup(SETUP, `${TWO_PEOPLE} assist="none"`);
    expect(queryAll(board, '.hand .dim')).to.deep.equal([]);
    await click(stack(board, '1'));
    const faults = [];
    new MutationObserver(() => faults.push(...queryAll(board, '.fault'))).observe(query(board, '.world'), {
      childList: true,
      subtree: true,
    });
    await click(target(board, '1,0'));
    expect(statusOf(board)).to.equal('Neither colour nor pips match: yellow 5 against blue 2.');
    expect(new Set(faults).size).to.equal(1);
    await until(() => !query(board, '.ghost'), 'the tile to go back');

    await click(named(board, 'Turn the tile (R)'));
    await click(stack(board, '1'));
    await press('r');
    await click(target(board, '1,0'));
    expect(played(board)).to.deep.equal(['1r3@1,0']);
  });

  it('offers the reserve only when nothing fits, and passes once it is empty', async () => {
    const board = await mountSetup({ board: '1r0@0,0', hands: ['2', '13'], reserve: '4' });
    expect(statusOf(board)).to.include('Nothing fits');
    await click(part(board, 'draw-button'));
    await click(part(board, 'draw-button'));
    expect(statusOf(board)).to.equal('A tile still fits: look again.');
    board.play('1r3@1,0');
    await settled(board);
    expect(named(board, 'Pass')).to.equal(part(board, 'draw-button'));
    await click(stack(board, '2'));
    await click(part(board, 'draw-button'));
    expect(played(board)).to.deep.equal(['draw', '1r3@1,0', 'pass']);
  });

  it('undoes back to the last decision of a person', async () => {
    const board = await mountSetup(SETUP, '');
    const undos = recordEvents(board, 'hexacodo-undo');
    board.play('1r3@1,0');
    await until(() => board.game.history.length === 2);
    await click(part(board, 'undo-button'));
    board.undo();
    expect(played(board)).to.deep.equal([]);
    expect(undos).to.have.length(1);
  });

  it('counts the leftover tiles in view', async () => {
    const board = await mountSetup({ board: '1r0@0,0', hands: ['1', '3PC'] });
    board.play('1r3@1,0');
    await settled(board);
    const row = part(board, 'standing', '[data-seat="1"]');
    expect(queryAll(row, '.leftovers b:not([part~="label"])').map(textOf)).to.deep.equal(['1', '5', '10']);
    expect(queryAll(row, 'td').map(textOf)).to.deep.equal(['16', '16']);
  });
});

describe('the first screen', () => {
  async function expectFingerOn(board, control) {
    await until(() => {
      const [{ x, y }, box] = [query(board, '.finger'), control].map((each) => each.getBoundingClientRect());
      return x > box.left && x < box.right && y > box.top && y < box.bottom;
    }, 'the finger to point at it');
  }

  it('points at a tile, then at its cell, and no more after the first move', async () => {
    const board = await mountBoard(TWO_PEOPLE);
    await expectFingerOn(board, part(board, 'hand-tile'));
    await click(part(board, 'hand-tile'));
    await expectFingerOn(board, target(board, '0,0'));
    await click(target(board, '0,0'));
    expect([played(board).length, query(board, '.finger')]).to.deep.equal([1, undefined]);
  });

  it('points at the reserve when nothing fits', async () => {
    const board = await mountSetup({ board: '1r0@0,0', hands: ['2', '3'], reserve: '4' });
    await expectFingerOn(board, part(board, 'draw-button'));
  });
});
