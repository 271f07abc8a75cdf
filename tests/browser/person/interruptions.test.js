import { legalMoves } from 'hexacodo';
import {
  click,
  expect,
  heldBot,
  mountBoard,
  mountSetup,
  openHost,
  part,
  query,
  recordEvents,
  rendered,
  statusOf,
  takeTurn,
  TWO_PEOPLE,
  until,
} from '../board/support.js';

describe('a person who does not wait for a search', () => {
  const interruptions = {
    undoes: (board) => click(part(board, 'undo-button')),
    'starts a new game': async (board) => {
      await click(part(board, 'new-game-button'));
      await click(part(board, 'start-button'));
    },
  };
  for (const [name, interrupt] of Object.entries(interruptions)) {
    it(`and ${name} stops the bot, whose answer is dropped`, async () => {
      const { bot, calls } = heldBot();
      const board = await mountSetup();
      Object.assign(board, { bots: { held: bot }, players: ['human', 'held'] });
      await rendered(board);
      await takeTurn(board);
      const stale = await until(() => calls[0]);
      await interrupt(board);
      expect(stale.signal.aborted).to.equal(true);

      // The stale answer comes first, so it would be made first.
      const moves = recordEvents(board, 'hexacodo-move');
      await takeTurn(board);
      const fresh = await until(() => calls[1]);
      stale.answer(legalMoves(stale.view)[0]);
      fresh.answer(legalMoves(fresh.view).at(-1));
      await until(() => moves[1]);
      expect(moves.slice(1)).to.deep.equal([{ seat: 1, move: legalMoves(fresh.view).at(-1), source: 'bot' }]);
    });
  }

  it('never sees the hint for a position that is gone', async () => {
    const board = await mountSetup();
    const hints = recordEvents(board, 'hexacodo-hint');
    const stale = board.hint().catch(({ name }) => name);
    board.newGame();
    expect(await stale).to.equal('AbortError');
    await rendered(board);
    expect([hints, query(board, '.marked')]).to.deep.equal([[], undefined]);
  });
});

describe('a person with one saved game open twice', () => {
  const attributes = `${TWO_PEOPLE} storage-key="twice" seed="1"`;

  it('sees the moves of the other tab arrive', async () => {
    const here = await mountBoard(attributes);
    const { frame } = await openHost({
      html: `<script src="hexacodo.js"></script><hexacodo-board ${attributes}></hexacodo-board>`,
    });
    await until(() => part(frame, 'hand-tile'));
    const there = query(frame, 'hexacodo-board');
    await takeTurn(there);
    await until(() => statusOf(here).includes('another tab'));
    expect(here.game.toJSON()).to.deep.equal(JSON.parse(JSON.stringify(there.game)));
  });

  it('cannot overwrite moves that this tab has not heard of', async () => {
    // Two boards of one page get no storage event, like a tab that was asleep.
    const [first, second] = [await mountBoard(attributes), await mountBoard(attributes)];
    first.play(first.game.legalMoves().at(-1));
    const saved = localStorage.getItem('hexacodo:board:twice');
    await takeTurn(second);
    expect(localStorage.getItem('hexacodo:board:twice')).to.equal(saved);
    expect(second.game.toJSON()).to.deep.equal(first.game.toJSON());
    expect(statusOf(second)).to.include('another tab');
  });
});
