import {
  cellsOf,
  click,
  doubleClick,
  expect,
  focused,
  itWith,
  listen,
  mountBoard,
  mountSetup,
  named,
  part,
  parts,
  pointOf,
  press,
  query,
  queryAll,
  recordEvents,
  rendered,
  SETUP,
  settled,
  setViewport,
  stack,
  statusOf,
  swipe,
  tap,
  target,
  textOf,
  TWO_PEOPLE,
  until,
} from './support.js';

const LAST_TILE = { board: '1r0@0,0', hands: ['1', '3'] };

async function played(setup, attributes, ...moves) {
  const board = await mountSetup(setup, `${TWO_PEOPLE} names="Zoé, Papa" ${attributes}`);
  for (const move of moves) board.play(move);
  await settled(board);
  return board;
}

describe('a press too many on the board', () => {
  it('on Undo takes back one move, says which, and Redo makes it again', async () => {
    const board = await played(SETUP, '', '1r3@1,0', '1r3@-1,0');
    const [heard, moves] = [listen(board), recordEvents(board, 'hexacodo-move')];
    await doubleClick(part(board, 'undo-button'));
    expect(board.game.history).to.have.length(1);
    expect(heard).to.deep.equal(['Taken back: Papa lays a series 1 tile. Your turn, Papa.']);
    await click(part(board, 'redo-button'));
    expect([board.game.history.length, moves.length, !!part(board, 'redo-button')]).to.deep.equal([
      2,
      1,
      false,
    ]);
  });

  itWith('double-tap', 'on Undo with a finger does the same', async () => {
    const board = await played(SETUP, '', '1r3@1,0', '1r3@-1,0');
    await tap(part(board, 'undo-button'), { count: 2 });
    await settled(board);
    expect(board.game.history).to.have.length(1);
  });

  it('on "Next round" is undone, back to the results, and the new round is announced by its number', async () => {
    const board = await played(LAST_TILE, 'rounds="3"', '1r3@1,0');
    const heard = listen(board);
    await click(part(board, 'next-button'));
    expect(heard[0]).to.match(/^Round 2 of 3\./);
    await click(part(board, 'undo-button'));
    expect(statusOf(board)).to.equal('Zoé wins the round!');
  });

  it('on "New game" is warned of, and can be undone after a reload', async () => {
    let board = await mountBoard(`${TWO_PEOPLE} storage-key="club"`);
    const warning = async () => {
      await click(part(board, 'new-game-button'));
      return query(await until(() => query(board, '[role="dialog"]')), '[role="alert"]');
    };
    expect(await warning()).to.equal(undefined);
    await click(named(board, 'Close'));
    board.play(board.game.legalMoves()[0]);
    const before = board.game.toJSON();
    expect(textOf(await warning())).to.include('ends the match');
    await click(part(board, 'start-button'));
    board.remove();
    board = await mountBoard(`${TWO_PEOPLE} storage-key="club"`);
    await click(part(board, 'undo-button'));
    expect(board.game.toJSON()).to.deep.equal(before);
  });

  it('on the flag, which says what it does, is undone with the round still won', async () => {
    const board = await played(LAST_TILE, '', '1r3@1,0');
    expect(textOf(part(board, 'stop-button'))).to.equal('Stop here');
    await click(part(board, 'stop-button'));
    await click(part(board, 'undo-button'));
    expect([statusOf(board), textOf(part(board, 'next-button'))]).to.deep.equal([
      'Zoé wins the round!',
      'Next round',
    ]);
  });
});

describe('a person who changes their mind', () => {
  it('about a hinted tile no longer sees it, and lays the one that they chose', async () => {
    const board = await mountSetup();
    const { move } = await board.hint();
    await settled(board);
    const other = move.series === '1' ? 'P' : '1';
    await click(stack(board, other));
    expect(queryAll(board, '.ghost, .marked, .hinted, .candidates')).to.have.length(0);
    await click(target(board, `${move.q},${move.r}`));
    expect(board.game.history[0].move.series).to.equal(other);
  });

  async function closeUp() {
    await setViewport(360, 640);
    const line = Array.from({ length: 7 }, (_, index) => `1r0@${index * 2},0`).join(' ');
    const board = await mountSetup({ board: `${line} 2r0@14,0`, hands: ['2', '3'] });
    const width = () => part(board, 'tile').getBoundingClientRect().width;
    await click(stack(board, '2'));
    await until(() => width() > 44);
    return { board, width };
  }

  it('in a close-up can show the whole table, and keep the tile', async () => {
    const { board, width } = await closeUp();
    await click(named(board, 'Show the whole table'));
    await until(() => width() < 30);
    expect(parts(board, 'selected')).to.have.length(1);
  });

  itWith('touch-scroll', 'in a close-up can pan with a finger, and keep the tile', async () => {
    const { board } = await closeUp();
    await settled(board);
    const left = () => part(board, 'tile').getBoundingClientRect().left;
    const [before, start] = [left(), pointOf(part(board, 'table'), { x: 0.2, y: 0.75 })];
    await swipe(start, { x: start.x + 120, y: start.y - 130 });
    expect(left()).to.be.closeTo(before + 120, 2);
    expect(parts(board, 'selected')).to.have.length(1);
  });

  it('can put the tile down with another tap on it', async () => {
    const { board, width } = await closeUp();
    await click(stack(board, '2'));
    await until(() => width() < 30 && !part(board, 'selected'));
  });

  it('can put down a tile that a tap would turn, with its button or on the bare table', async () => {
    const board = await mountBoard();
    for (const place of [
      () => named(board, 'Put the tile back'),
      () => pointOf(part(board, 'table'), { x: 0.12, y: 0.5 }),
    ]) {
      await click(part(board, 'hand-tile'));
      await click(place());
      expect([parts(board, 'selected').length, cellsOf(board, 'tile')]).to.deep.equal([0, []]);
    }
  });

  it('about the review leaves it with Escape, and the focus goes back to its button', async () => {
    const board = await played(LAST_TILE, '', '1r3@1,0');
    part(board, 'review-button').focus();
    await press('Enter');
    await until(() => part(board, 'slider'));
    await press('Escape');
    await until(() => part(board, 'results') && focused() === part(board, 'review-button'));
  });
});

describe('the last round of a match', () => {
  it('names its own winner, and then that of the match', async () => {
    const board = await played(LAST_TILE, 'rounds="1"', '1r3@1,0');
    expect(statusOf(board)).to.equal('Zoé wins the round! Zoé wins the match!');
  });
});

describe('a table', () => {
  it('has no more nodes after many rounds than after the first', async () => {
    const board = await mountBoard(`${TWO_PEOPLE} hand-size="3"`);
    const counts = [];
    for (let round = 0; round < 12; round++) {
      board.newGame({ seed: 1 });
      await rendered(board);
      const nodes = document.createTreeWalker(part(board, 'table'));
      for (counts.push(0); nodes.nextNode();) counts[round]++;
      while (!board.game.result) {
        board.play(board.game.legalMoves()[0]);
        await board.updateComplete;
      }
    }
    expect(counts.at(-1)).to.equal(counts[1]);
  });
});
