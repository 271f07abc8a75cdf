import {
  afterTest,
  cancelTouches,
  click,
  doubleClick,
  expect,
  finger,
  frames,
  heldBot,
  itWith,
  mount,
  mountBoard,
  mountSetup,
  mouse,
  named,
  part,
  parts,
  pinch,
  playRound,
  pointOf,
  press,
  query,
  settled,
  setViewport,
  stack,
  swipe,
  takeItIn,
  takeTurn,
  tap,
  target,
  until,
  wheel,
} from '../board/support.js';

const moveCount = (board) => board.game.history.length;
const tileBox = (board) => part(board, 'tile').getBoundingClientRect();
const onFelt = (board, y) => pointOf(part(board, 'table'), { x: 0.2, y });

async function boardOnALongPage() {
  const board = await mountSetup();
  await mount('<div style="height: 3000px"></div>');
  afterTest(() => scrollTo(0, 0));
  return board;
}

describe('a person who scrolls past the board', () => {
  it('scrolls the page with the wheel', async () => {
    const board = await boardOnALongPage();
    await wheel(onFelt(board, 0.5), { deltaY: 120 });
    await until(() => scrollY > 0);
  });

  itWith('touch-scroll', 'scrolls the page with a finger', async () => {
    const board = await boardOnALongPage();
    await swipe(onFelt(board, 0.9), onFelt(board, 0.2));
    await until(() => scrollY > 0);
  });

  itWith('touch-scroll', 'moves a tile, not the page, with a finger that has rested on it', async () => {
    const board = await boardOnALongPage();
    const held = await finger(stack(board, '1'));
    await takeItIn();
    await held.move(pointOf(part(board, 'tile'), { x: 1.5, y: 0.5 }));
    await held.up();
    expect(moveCount(board)).to.equal(1);
    expect(scrollY).to.equal(0);
  });

  itWith('touch-scroll', 'zooms with a pinch, and then pans the board rather than the page', async () => {
    const board = await boardOnALongPage();
    const { width } = tileBox(board);
    await pinch(part(board, 'table'), { from: 100, to: 200 });
    expect(tileBox(board).width).to.be.closeTo(width * 2, width / 10);
    const { top } = tileBox(board);
    const start = onFelt(board, 0.7);
    await swipe(start, { x: start.x, y: start.y - 80 });
    expect(tileBox(board).top).to.be.closeTo(top - 80, 2);
    expect([scrollY, visualViewport.scale]).to.deep.equal([0, 1]);
  });

  itWith('wheel-key', 'zooms with Ctrl and the wheel, and then pans with the wheel', async () => {
    const board = await boardOnALongPage();
    const { width } = tileBox(board);
    await wheel(part(board, 'tile'), { deltaY: -120, key: 'Control' });
    await until(() => tileBox(board).width > width * 1.1);
    const { top } = tileBox(board);
    await wheel(part(board, 'tile'), { deltaY: 40 });
    await until(() => tileBox(board).top < top - 10);
    expect(scrollY).to.equal(0);
  });

  it('pans a zoomed board with the mouse, without laying the chosen tile', async () => {
    const board = await mountSetup();
    await click(named(board, 'Zoom in'));
    await click(stack(board, '1'));
    await settled(board);
    const { left } = tileBox(board);
    const start = pointOf(target(board, '1,0'));
    await mouse.down(start);
    await mouse.move({ x: start.x + 60, y: start.y });
    await mouse.up();
    expect(tileBox(board).left).to.be.closeTo(left + 60, 2);
    expect(moveCount(board)).to.equal(0);
  });
});

describe('a drag that is interrupted', () => {
  async function expectBackInHand(board) {
    await settled(board);
    expect(moveCount(board)).to.equal(0);
    expect([query(board, '.sprite'), ...parts(board, 'target')]).to.deep.equal([undefined]);
  }

  async function carry(board) {
    const held = await finger(stack(board, '1'));
    await held.move(pointOf(part(board, 'tile'), { x: 1.5, y: 0.5 }));
    await until(() => query(board, '.sprite'));
    return held;
  }

  itWith('touch-cancel', 'by the system puts the tile back', async () => {
    const board = await mountSetup();
    await carry(board);
    await cancelTouches();
    await expectBackInHand(board);
  });

  itWith('touch', 'by a second finger puts the tile back', async () => {
    const board = await mountSetup();
    const first = await carry(board);
    const second = await finger(onFelt(board, 0.5));
    await first.up();
    await second.up();
    await expectBackInHand(board);
  });

  it('by Escape puts the tile back', async () => {
    const board = await mountSetup();
    await mouse.down(stack(board, '1'));
    await mouse.move(pointOf(part(board, 'tile'), { x: 1.5, y: 0.5 }));
    await press('Escape');
    await mouse.up();
    await expectBackInHand(board);
  });
});

describe('a person who taps', () => {
  itWith('touch', 'plays a whole round on a phone, with no drag', async () => {
    await setViewport(360, 640);
    const board = await mountBoard('seed="5" players="human easy"');
    await playRound(board, () => takeTurn(board, tap));
    expect(board.game.result.winners).to.not.have.length(0);
  });

  it('does not lift a tile with the double click that lays it', async () => {
    const helper = await mount('<hexacodo-helper></hexacodo-helper>');
    await click(stack(helper, '1'));
    await doubleClick(target(helper, '0,0'));
    expect(helper.view.board).to.equal('1r0@0,0');
  });

  it('makes one move with a double click on the reserve', async () => {
    const board = await mountSetup({ board: '1r0@0,0', hands: ['2', '3'], reserve: '456' });
    await doubleClick(part(board, 'draw-button'));
    expect(moveCount(board)).to.equal(1);
  });

  itWith('double-tap', 'makes one move with a double tap on a cell, or on the reserve', async () => {
    const board = await mountSetup({ board: '1r0@0,0', hands: ['12', '3'], reserve: '456' });
    await tap(stack(board, '1'));
    await tap(await until(() => target(board, '1,0')), { count: 2 });
    await settled(board);
    expect(moveCount(board)).to.equal(1);
    await tap(part(board, 'draw-button'), { count: 2 });
    await settled(board);
    expect(moveCount(board)).to.equal(2);
  });

  it("makes no move during a bot's turn", async () => {
    const board = await mountSetup({ board: '1r0@0,0', hands: ['11', '3'], reserve: '456' });
    Object.assign(board, { bots: { held: heldBot().bot }, players: ['human', 'held'] });
    await frames();
    await takeTurn(board);
    await click(stack(board, '1'));
    await click(pointOf(part(board, 'tile'), { x: -0.5, y: 0.5 }));
    await click(part(board, 'draw-button'));
    expect(moveCount(board)).to.equal(1);
  });
});
