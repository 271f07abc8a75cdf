import { Game } from 'hexacodo';
import {
  afterTest,
  click,
  emulate,
  expect,
  finishedGame,
  itWith,
  mount,
  mountBoard,
  mountSetup,
  named,
  part,
  parts,
  press,
  query,
  queryAll,
  recordEvents,
  rendered,
  SETUP,
  settled,
  setViewport,
  stack,
  target,
  textOf,
  TWO_PEOPLE,
  until,
  withoutMotion,
} from '../board/support.js';
import { forgetSettings, labelsOn, marksOn, switchOn } from './support.js';

withoutMotion();

const CHAINS = { board: '1r0@0,0 1r3@1,0 Pr0@3,0 2r0@5,0', hands: ['112P', '3'], reserve: '4' };
const LONG_LINE = {
  board: Array.from({ length: 8 }, (_, index) => `${index < 7 ? 1 : 2}r0@${index * 2},0`).join(' '),
  hands: ['2', '3'],
};

const table = (board) => part(board, 'table');
const laid = (board, cell) => part(board, 'tile', `[data-cell="${cell}"]`);
const litCells = (board) => parts(board, 'tile lit').map(({ dataset }) => dataset.cell);

async function mountSmall(attributes = TWO_PEOPLE) {
  await setViewport(360, 640);
  return mountSetup(LONG_LINE, attributes);
}

/** After a zoom, the tiles change their faces a few at a time. */
const pipsGone = (board) =>
  until(() => !marksOn(table(board), '.pips').length, 'every tile to lose its pips');

async function chooseLabels(board, index) {
  await click(part(board, 'settings-button'));
  const list = await until(() => query(board, '.sheet select'));
  list.selectedIndex = index;
  list.dispatchEvent(new Event('change'));
  afterTest(forgetSettings);
  await rendered(board);
}

describe('labels', () => {
  it('are not on the large tiles of a plain game', async () => {
    expect(labelsOn(table(await mountSetup(CHAINS)))).to.deep.equal([]);
  });

  it('name every standard tile when the page asks, and no joker', async () => {
    const board = await mountSetup(CHAINS, `${TWO_PEOPLE} labels="ON"`);
    expect(labelsOn(table(board))).to.deep.equal(['1', '1', '2']);
    expect(labelsOn(query(board, '.hand'))).to.deep.equal(['1', '2']);
    expect(marksOn(laid(board, '0,0'), '.pips')).to.have.length(21);
    board.labels = 'off';
    await rendered(board);
    expect(labelsOn(board)).to.deep.equal([]);
    expect(board.game.toSetup().board).to.equal(CHAINS.board);
  });

  it('take the place of the pips on small tiles, and the hand gets them too', async () => {
    const board = await mountSmall();
    await pipsGone(board);
    expect(labelsOn(table(board)).join('')).to.equal('11111112');
    expect(marksOn(table(board), '.pips, .numerals')).to.deep.equal([]);
    expect(labelsOn(stack(board, '2'))).to.deep.equal(['2']);

    await click(stack(board, '2'));
    await until(
      () => marksOn(table(board), '.pips').length >= 8 * 21,
      'every tile to show pips in the close-up',
    );
    await press('Escape');
    await pipsGone(board);
  });

  it('give way to digits on small tiles when they are off', async () => {
    const board = await mountSmall(`${TWO_PEOPLE} labels="off"`);
    await pipsGone(board);
    expect(marksOn(table(board), '.numerals')).to.have.length(8 * 6);
  });

  it('leave a child their pips at every size', async () => {
    const board = await mountSmall();
    await pipsGone(board);
    await switchOn(board, 'pips');
    expect(marksOn(table(board), '.pips')).to.have.length(8 * 21);
  });

  it('come with a hint, and go with it', async () => {
    const board = await mountSetup();
    await click(part(board, 'hint-button'));
    await until(() => labelsOn(table(board)).includes('1'));
    board.play('1r3@1,0');
    await settled(board);
    expect(labelsOn(table(board))).to.deep.equal([]);
  });

  it('are in puzzles and in reviews', async () => {
    const puzzle = await mount('<hexacodo-puzzle kind="win" seed="1"></hexacodo-puzzle>');
    await until(() => labelsOn(puzzle).length);
    const board = await mountSetup({ ...SETUP, hands: ['1', '3'] });
    board.play('1r3@1,0');
    await settled(board);
    expect(labelsOn(table(board))).to.deep.equal([]);
    await click(part(board, 'review-button'));
    await until(() => part(board, 'chart') && labelsOn(table(board)).length);
  });

  itWith('media', 'are on paper', async () => {
    const board = await mountSetup(CHAINS);
    await emulate({ print: true });
    expect(labelsOn(table(board))).to.deep.equal(['1', '1', '2']);
  });

  it('are drawn before a print begins, with no frame to wait for', async () => {
    const board = await mountSetup(CHAINS);
    dispatchEvent(new Event('beforeprint'));
    const printed = labelsOn(table(board));
    dispatchEvent(new Event('afterprint'));
    expect([printed, labelsOn(table(board))]).to.deep.equal([['1', '1', '2'], []]);
  });

  it("follow the person's setting in every element, unless the page has decided", async () => {
    const board = await mountSetup(CHAINS);
    const [free, decided] = [
      await mount('<hexacodo-tile></hexacodo-tile>'),
      await mountSetup(CHAINS, 'labels="off"'),
    ];
    await chooseLabels(board, 1);
    await rendered(document.body);
    expect([table(board), free, decided].map((root) => labelsOn(root).length)).to.deep.equal([3, 1, 0]);
    await click(part(decided, 'settings-button'));
    await until(() => query(decided, '.sheet'));
    expect(query(decided, '.sheet select')).to.equal(undefined);
  });

  it('name a bad value, and leave the game in play', async () => {
    const board = await mountSetup(CHAINS);
    const errors = recordEvents(board, 'hexacodo-error');
    board.setAttribute('labels', 'sometimes');
    await rendered(board);
    expect(textOf(part(board, 'error')))
      .to.include('labels')
      .and.include('sometimes');
    expect([errors.map(({ code }) => code), parts(board, 'tile').length]).to.deep.equal([['bad-option'], 4]);
    board.removeAttribute('labels');
    await rendered(board);
    expect(part(board, 'error')).to.equal(undefined);
  });
});

describe('a series', () => {
  it('is lit by a click on one of its tiles, until the bare table is clicked', async () => {
    const board = await mountSetup(CHAINS);
    await click(laid(board, '0,0'));
    expect(litCells(board)).to.deep.equal(['0,0', '1,0']);
    expect(queryAll(board, '.hand .same-series')).to.deep.equal([stack(board, '1')]);
    await click(laid(board, '5,0'));
    expect(litCells(board)).to.deep.equal(['5,0']);
    const { left, bottom } = table(board).getBoundingClientRect();
    await click({ x: left + 80, y: bottom - 20 });
    expect(litCells(board)).to.deep.equal([]);
  });

  it('is lit by the focus, and by a tile in the fingers', async () => {
    const board = await mountSetup(CHAINS);
    laid(board, '3,0').focus();
    await press('ArrowLeft');
    expect(litCells(board)).to.deep.equal(['0,0', '1,0']);
    await click(stack(board, '2'));
    expect(litCells(board)).to.deep.equal(['5,0']);
    await press('Escape');
    await press('ArrowRight');
    // The hand follows the focus a frame later.
    await until(() => litCells(board).includes('3,0'), 'the joker to be lit');
    expect(litCells(board)).to.deep.equal(['3,0']);
  });
});

describe('a tile', () => {
  it('has at most 15 nodes, whatever it shows', async () => {
    const board = await mountSetup(CHAINS, `${TWO_PEOPLE} labels="on"`);
    const most = () => Math.max(...parts(board, 'tile').map((tile) => queryAll(tile, '*').length));
    expect(most()).to.be.within(10, 15);
    for (const setting of ['shapes', 'digits']) {
      await switchOn(board, setting);
      expect(most(), setting).to.be.at.most(15);
    }
  });

  it('has no pip under its label, nor under the count of its stack', async () => {
    const board = await mountSetup(
      { board: '1r0@0,0', hands: ['112233445566', '3'] },
      `${TWO_PEOPLE} labels="on"`,
    );
    for (const size of [
      [320, 520],
      [1024, 768],
    ]) {
      await setViewport(...size);
      for (const pile of parts(board, 'hand-tile')) {
        const [label, copies] = [part(pile, 'label'), query(pile, '.copies')].map((each) =>
          each.getBoundingClientRect(),
        );
        expect(textOf(query(pile, '.copies'))).to.equal('×2');
        const [x, y] = [label.x + label.width / 2, label.y + label.height / 2];
        for (const path of queryAll(pile, '.pips')) {
          for (let along = 0; along < path.getTotalLength(); along += 2) {
            const { x: px, y: py } = path.getPointAtLength(along);
            const point = new DOMPoint(px, py).matrixTransform(path.getScreenCTM());
            expect(Math.hypot(point.x - x, point.y - y)).to.be.above(label.width / 2);
            expect(
              point.x < copies.left || point.y < copies.top,
              `a pip under the count at ${size}`,
            ).to.equal(true);
          }
        }
      }
    }
  });

  it('shows a wrong contact plainly, however small it is', async () => {
    const board = await mountSmall(`${TWO_PEOPLE} assist="none"`);
    await click(stack(board, '2'));
    target(board, '1,0').click();
    const cross = await until(() => query(board, '.fault .cross'));
    expect(laid(board, '0,0').getBoundingClientRect().width).to.be.below(24);
    expect(cross.getBoundingClientRect().width).to.be.above(14);
    expect(marksOn(query(board, '.ghost'), '.numerals')).to.have.length(6);
  });
});

describe('a phone', () => {
  it("shows six players' names and totals", async () => {
    await setViewport(320, 520);
    const board = await mountBoard(`players="${'human '.repeat(6)}" names="Zoé,Tom,Léa,Max,Ana,Luc"`);
    board.game = finishedGame({ players: 6, seed: 3 });
    await click(await until(() => part(board, 'next-button')));
    await settled(board);
    const lines = queryAll(board, '.seat .name');
    expect(lines.map(textOf).join()).to.match(/^(\S{3},Total \d+,?){6}$/);
    for (const line of lines) {
      expect(line.clientWidth, textOf(line)).to.be.above(40);
      expect(line.scrollWidth, textOf(line)).to.be.at.most(line.clientWidth);
    }
  });

  it('follows the move of a review at a size that can be read, until the person zooms out', async () => {
    await setViewport(320, 520);
    const board = await mountBoard(`players="${'human '.repeat(4)}"`);
    const game = new Game({ players: 4, seed: 3 });
    while (!game.result) game.play(game.legalMoves().at(-1));
    board.game = game;
    await click(await until(() => part(board, 'review-button')));
    await until(() => part(board, 'summary') && textOf(part(board, 'summary')));
    part(board, 'slider').focus();
    await press('End');
    await settled(board);
    const last = () => part(board, 'tile last').getBoundingClientRect();
    const box = table(board).getBoundingClientRect();
    expect(last().width).to.be.above(28);
    expect([last().top > box.top, last().bottom < box.bottom]).to.deep.equal([true, true]);
    await click(named(board, 'Show the whole table'));
    await click(named(board, 'Previous move'));
    await settled(board);
    expect(last().width).to.be.below(22);
  });
});
