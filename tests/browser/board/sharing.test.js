import { formatPuzzle, formatRecord, parseRecord } from 'hexacodo';
import {
  click,
  expect,
  finishedGame,
  mountBoard,
  mountSetup,
  named,
  openHost,
  part,
  parts,
  query,
  queryAll,
  recordEvents,
  rendered,
  statusOf,
  textOf,
  until,
  withoutMotion,
} from './support.js';

withoutMotion();

const SCRIPT = '<script src="hexacodo.js"></script>';
const BOARD = '<hexacodo-board></hexacodo-board>';
const seatsOf = (root) => queryAll(root, '.seat bdi').map(textOf);

describe('a shared round', () => {
  it('opens in sight with its names and scores, says that it is shared, and leaves the address when closed', async () => {
    const board = await mountSetup(
      { board: '1r0@0,0', hands: ['1', '3C', 'P'] },
      'players="human human easy"',
    );
    board.names = ['Zoé, & <b>=', ''];
    board.play('1r3@1,0');
    await rendered(board);
    await click(part(board, 'share-button'));
    const link = query(board, 'input').value;
    expect(parseRecord(link).toJSON()).to.deep.equal(board.game.toJSON());
    board.remove();

    const search = new URL(link).search.replace(/^\?[^&]*/, '?page=2');
    const html = `${SCRIPT}<div style="height: 3000px"></div>${BOARD}`;
    const { frame } = await openHost({ html, open: `index.html${search}` });
    const page = frame.contentWindow;
    await until(() => part(frame, 'slider') && page.scrollY > 2000);
    expect(seatsOf(frame)).to.deep.equal(['Zoé, & <b>=', 'Player 2', 'Easy bot']);
    expect(statusOf(frame)).to.equal(
      'Zoé, & <b>= wins the round! Zoé, & <b>=: 0. Player 2: 11. Easy bot: 5.',
    );
    expect(textOf(query(frame, '.top'))).to.include('Shared round');
    await click(named(frame, 'Close'));
    await until(() => part(frame, 'hand-tile'));
    expect(page.location.search).to.equal('?page=2');
  });

  const swaps = {
    'at once': (body, html) => (body.innerHTML = html),
    'before it takes the old one away': (body, html) => {
      const old = [...body.children];
      body.insertAdjacentHTML('beforeend', html);
      setTimeout(() => old.forEach((element) => element.remove()));
    },
  };
  for (const [name, swap] of Object.entries(swaps)) {
    it(`opens after a router swaps the page ${name}, and so does a puzzle`, async () => {
      const html = `${BOARD}<hexacodo-puzzle></hexacodo-puzzle>`;
      const { frame } = await openHost({ html: SCRIPT + html });
      const { history, document } = frame.contentWindow;
      await until(() => parts(frame, 'table').length === 2);
      const old = query(frame, 'hexacodo-board');
      const puzzle = formatPuzzle({ kind: 'bridge', board: '1r0@0,0', hand: '1' });
      history.pushState(
        null,
        '',
        `?hexacodo-puzzle=${puzzle}&hexacodo-record=${formatRecord(finishedGame())}`,
      );
      swap(document.body, html);
      await until(
        () =>
          !old.isConnected &&
          part(frame, 'slider') &&
          query(frame, 'hexacodo-puzzle').puzzle?.kind === 'bridge',
      );
    });
  }
});

describe("a replay's names", () => {
  it('each have a seat in a plain list', async () => {
    const board = await mountBoard('mode="replay" names="A,B,C" record="1r0@0,0 draw 1r3@1,0"');
    await click(named(board, 'Last move'));
    expect([seatsOf(board), statusOf(board)]).to.deep.equal([['A', 'B', 'C'], 'C lays a series 1 tile.']);
  });

  it('are reported where a record has too few seats for them, until that is mended', async () => {
    const errors = recordEvents(document, 'hexacodo-error');
    const board = await mountBoard(`mode="replay" names="A,B,C" record="${formatRecord(finishedGame())}"`);
    expect(errors).to.deep.equal([
      { code: 'bad-option', message: 'names has 3 names, and this round has 2 seats.' },
    ]);
    board.names = ['A', 'B'];
    await rendered(board);
    expect([seatsOf(board), !!part(board, 'error')]).to.deep.equal([['A', 'B'], false]);
  });
});
