import { defaultTiles } from 'hexacodo';
import {
  cellsOf,
  click,
  clickNamed,
  drag,
  expect,
  focused,
  itWith,
  lay,
  listen,
  mountHelper,
  mountRound,
  named,
  part,
  parts,
  pointOf,
  press,
  query,
  recordEvents,
  rendered,
  settled,
  stack,
  statusOf,
  tap,
  target,
  textOf,
  until,
  withoutMotion,
} from './support.js';

withoutMotion();

const faulty = (helper) =>
  parts(helper, 'tile', '[aria-label*="does not match"]').map(({ dataset }) => dataset.cell);

describe('copying a real table', () => {
  it('turns each tile after the first by itself', async () => {
    const helper = await mountHelper();
    await click(stack(helper, '1'));
    await press('r');
    await click(target(helper, '0,0'));
    await lay(helper, 'P', '1,0');
    expect(helper.view.board).to.equal('1r1@0,0 Pr4@1,0');
  });

  itWith('touch', 'works by touch', async () => {
    const helper = await mountHelper();
    await lay(helper, '1', '0,0', tap);
    await lay(helper, 'C', '1,0', tap);
    expect(helper.view.board).to.equal('1r0@0,0 Cr3@1,0');
  });

  it('works by dragging', async () => {
    const helper = await mountHelper();
    await drag(stack(helper, '4'), () => target(helper, '0,0'));
    await until(() => helper.view.board === '4r0@0,0');
  });

  it('shows every place where a tile fits', async () => {
    const helper = await mountRound({ board: '1r0@0,0 Pr3@1,0', hand: '', handSizes: [0, 8] });
    await click(stack(helper, '3'));
    expect(cellsOf(helper, 'target')).to.have.members(['2,-1', '2,0', '1,1']);
  });

  it('says why a tile does not fit on another cell, and lays nothing', async () => {
    const helper = await mountHelper();
    await lay(helper, '1', '0,0');
    await click(stack(helper, '2'));
    await settled(helper);
    await click(pointOf(part(helper, 'tile'), { x: 1.5, y: 0.5 }));
    expect(statusOf(helper)).to.match(/^Not the same (pips|colour): .* against blue 2\.$/);
    expect(helper.view.board).to.equal('1r0@0,0');
  });

  it('gives its verdict on a wrong contact first, then lays it anyway and keeps it marked', async () => {
    const helper = await mountHelper();
    await lay(helper, '1', '0,0');
    await clickNamed(helper, 'Lay freely');
    await click(stack(helper, '2'));
    await press('r', 'r', 'r');
    await click(target(helper, '1,0'));
    expect(statusOf(helper)).to.equal('Not the same pips: blue 3 against blue 2.');
    expect(helper.view.board).to.equal('1r0@0,0');
    await clickNamed(helper, 'Lay it anyway');

    await click(stack(helper, '1'));
    await press('r', 'r', 'r');
    await click(target(helper, '-1,0'));
    expect(statusOf(helper)).to.equal('This tile fits.');
    expect(helper.view.board).to.equal('1r0@0,0 2r3@1,0 1r3@-1,0');
    expect(faulty(helper)).to.have.members(['0,0', '1,0']);
  });

  it('judges contacts by the house rule', async () => {
    const board = '1r0@0,0 1r3@1,0 1r3@0,1';
    expect(faulty(await mountRound({ board }))).to.have.members(['1,0', '0,1']);
    expect(faulty(await mountRound({ board, rules: { contact: 'any' } }))).to.deep.equal([]);
  });

  it('lifts a laid tile, and undoes each change', async () => {
    const helper = await mountHelper();
    await lay(helper, '1', '0,0');
    await lay(helper, 'P', '1,0');
    await click(part(helper, 'tile', '[data-cell="1,0"]'));
    expect(helper.view.board).to.equal('1r0@0,0');
    expect(part(helper, 'hand-tile selected').dataset.series).to.equal('P');
    for (const board of ['1r0@0,0 Pr3@1,0', '1r0@0,0', '']) {
      await click(part(helper, 'undo-button'));
      expect(helper.view.board).to.equal(board);
    }
  });

  it('stops offering a series once all its copies are in sight', async () => {
    const helper = await mountRound({ hand: '1111111', handSizes: [7, 8], turn: 1 });
    expect(
      parts(helper, 'hand-tile')
        .map(({ dataset }) => dataset.series)
        .join(''),
    ).to.equal('23456PC');
  });

  it('says so when the whole box is accounted for', async () => {
    const helper = await mountRound({ hand: '', handSizes: [0, 63] });
    expect(statusOf(helper)).to.equal('The box has no tile left: check the hands.');
    await click(stack(helper, 'P'));
    expect(parts(helper, 'target')).to.deep.equal([]);
  });
});

describe('entering the hands', () => {
  it('takes the hand, the others and their tiles', async () => {
    const helper = await mountHelper();
    await clickNamed(helper, 'Next step');
    expect(named(helper, 'Play').getAttribute('aria-disabled')).to.equal('true');
    await clickNamed(helper, 'Colours joker: one more', 'Series 3 tile: one more', 'Series 3 tile: one more');
    await clickNamed(helper, 'Series 5 tile: one more', 'Series 5 tile: one fewer', 'Add a player');
    await clickNamed(helper, 'Player 3: one fewer', 'Add a player', 'Remove player 2', 'Play');
    expect(helper.view).to.deep.include({ hand: '33C', handSizes: [3, 7, 8] });
    expect(statusOf(helper)).to.equal('Your turn.');
  });

  it('takes no more copies than the box has', async () => {
    const helper = await mountRound({ hand: '1111111', handSizes: [7, 8] });
    await clickNamed(helper, 'Correct the table or the hands', 'Hands', 'Series 1 tile: one more');
    expect(helper.view.hand).to.equal('1111111');
  });

  it('takes whose turn it is', async () => {
    const helper = await mountRound();
    await clickNamed(helper, 'Correct the table or the hands', 'Hands');
    query(helper, 'select').focus();
    await press('ArrowDown');
    await until(() => helper.view.turn === 1);
  });

  it('can all be done by keyboard, and is announced', async () => {
    const helper = await mountHelper();
    const heard = listen(helper);
    const tabTo = async (name) => {
      for (let left = 40; focused() !== named(helper, name) && left; left--) await press('Tab');
      await press('Enter');
    };
    stack(helper, '1').focus();
    await press('Enter', 'Enter');
    await tabTo('Next step');
    named(helper, 'Table').focus();
    await tabTo('Points joker: one more');
    await press(' ');
    await tabTo('Next step');
    expect(focused()).to.equal(stack(helper, 'P'));
    await press('Enter', 'Enter');
    expect(helper.view).to.include({ hand: 'P', turn: 1 });
    expect(heard[0]).to.match(/^series 1 tile at 0,0/i);
    expect(heard.at(-1)).to.match(/^points joker at .* Player 2: tap their tile/i);
  });
});

describe("the helper's options", () => {
  it('offers the tile set that it is given', async () => {
    const helper = await mountHelper();
    helper.tiles = defaultTiles().slice(5);
    await rendered(helper);
    expect(parts(helper, 'hand-tile').map(({ dataset }) => dataset.series)).to.deep.equal(['6', 'P', 'C']);
  });

  it('names a bad tile set in its box, and recovers', async () => {
    const helper = await mountHelper();
    const errors = recordEvents(helper, 'hexacodo-error');
    helper.tiles = [{ series: 'long' }];
    await rendered(helper);
    expect(errors.map(({ code }) => code)).to.deep.equal(['bad-tiles']);
    expect(textOf(part(helper, 'error'))).to.include('tiles[0].series');
    helper.tiles = undefined;
    await rendered(helper);
    expect(part(helper, 'error')).to.equal(undefined);
    expect(parts(helper, 'hand-tile')).to.have.length(8);
  });

  it('changes language and loses nothing', async () => {
    const helper = await mountHelper();
    await lay(helper, '1', '0,0');
    helper.lang = 'fr-CA';
    await rendered(helper);
    expect(statusOf(helper)).to.match(/^Continuez/);
    expect(helper.view.board).to.equal('1r0@0,0');
  });
});
