import {
  click,
  expect,
  focused,
  hold,
  itWith,
  listen,
  mountSetup,
  part,
  parts,
  pointOf,
  press,
  query,
  rendered,
  stack,
  statusOf,
  takeTurn,
  textOf,
  until,
} from './support.js';

const THREE = 'players="human human human" names="Zoé, Papa, Mamie"';
const STUCK = { board: '1r0@0,0', hands: ['2', '13', '4'], reserve: 'P6' };
const CAN_LAY = { ...STUCK, hands: ['12', '13', '4'] };
const handOf = (board) =>
  parts(board, 'hand-tile')
    .map(({ dataset }) => dataset.series)
    .join('');
const handOverOf = (board) => part(board, 'hand-over')?.getAttribute('aria-label');

async function revealed(setup) {
  const board = await mountSetup(setup, THREE);
  await click(part(board, 'hand-over'));
  return board;
}

async function expectDrawnTileThenHandOver(board) {
  await rendered(board);
  expect([handOf(board), query(board, '.drawn').dataset.series]).to.deep.equal(['2P', 'P']);
  expect(statusOf(board)).to.equal('Zoé draws a tile. It is a points joker.');
  expect(textOf(part(board, 'current')), 'the marked seat owns the hand').to.include('Zoé');
  await until(() => handOverOf(board) === 'Show the hand of Papa');
  expect([handOf(board), textOf(board).includes('joker')]).to.deep.equal(['', false]);
}

describe('between hidden hands', () => {
  it('Undo at a hand-over asks for the player before, and shows no hand', async () => {
    const board = await revealed(CAN_LAY);
    await takeTurn(board);
    await click(part(board, 'undo-button'));
    expect([handOf(board), handOverOf(board)]).to.deep.equal(['', 'Show the hand of Zoé']);
  });

  it('a second Enter on the reserve leaves the drawn tile on show', async () => {
    const board = await revealed(STUCK);
    part(board, 'draw-button').focus();
    await press('Enter', 'Enter');
    expect(focused().part.contains('hand-tile'), 'the focus has left the reserve').to.equal(true);
    await expectDrawnTileThenHandOver(board);
    expect(focused().part.contains('hand-over')).to.equal(true);
  });

  it('so does a second click in the same place', async () => {
    const board = await revealed(STUCK);
    const point = pointOf(part(board, 'draw-button'));
    await click(point);
    await click(point);
    await expectDrawnTileThenHandOver(board);
  });

  itWith('key-repeat', 'a held Enter does one thing', async () => {
    const board = await revealed(CAN_LAY);
    stack(board, '1').focus();
    await press('Enter');
    await hold('Enter');
    expect([handOf(board), handOverOf(board)]).to.deep.equal(['', 'Show the hand of Papa']);
  });

  it('the button does not take back a draw, and the method does', async () => {
    const board = await mountSetup(STUCK, THREE);
    board.play('draw');
    await rendered(board);
    await click(part(board, 'undo-button'));
    expect(board.game.history).to.have.length(1);
    board.undo();
    expect(board.game.history).to.have.length(0);
  });

  it('a hint is not shown before its hand-over, and is not left for the next person to hear', async () => {
    const board = await mountSetup(CAN_LAY, THREE);
    const heard = listen(board);
    expect((await board.hint()).move.series).to.equal('1');
    await rendered(board);
    expect([heard.length, !!query(board, '.marked')]).to.deep.equal([0, false]);

    await click(part(board, 'hand-over'));
    await click(part(board, 'hint-button'));
    await until(() => textOf(query(board, '[aria-live]')).includes('Try your'));
    await takeTurn(board);
    expect(textOf(query(board, '[aria-live]'))).to.match(
      /^Zoé lays .* Zoé has 1 tile left\. Pass the screen to Papa\.$/,
    );
  });
});
