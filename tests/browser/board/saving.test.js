import { Game } from 'hexacodo';
import {
  click,
  expect,
  mountBoard,
  named,
  part,
  recordEvents,
  rendered,
  SETUP,
  textOf,
  TWO_PEOPLE,
  withoutMotion,
} from './support.js';

withoutMotion();

const KEY = 'hexacodo:board:salon';
const ATTRIBUTES = `${TWO_PEOPLE} storage-key="salon"`;

async function leaveASave() {
  const board = await mountBoard(ATTRIBUTES);
  board.play(board.game.legalMoves()[0]);
  board.remove();
  return board.game.toJSON();
}

describe('a saved match', () => {
  it('resumes with no event', async () => {
    const saved = await leaveASave();
    const events = ['move', 'round-start'].map((type) => recordEvents(document, `hexacodo-${type}`));
    const board = await mountBoard(ATTRIBUTES);
    expect(board.game.toJSON()).to.deep.equal(saved);
    expect(events.flat()).to.deep.equal([]);
  });

  it('is not written without a storage key', async () => {
    const board = await mountBoard();
    board.play(board.game.legalMoves()[0]);
    expect(localStorage).to.have.length(0);
  });

  const values = { seed: 5, storageKey: 'salon', game: Game.fromSetup(SETUP) };
  const orders = [
    'seed storageKey',
    'storageKey seed',
    'game storageKey seed',
    'game seed storageKey',
    'storageKey game seed',
    'seed storageKey game',
  ];
  for (const order of orders) {
    it(`loses to a game and wins over a seed, set in the order ${order}`, async () => {
      const saved = await leaveASave();
      const board = await mountBoard(TWO_PEOPLE);
      for (const name of order.split(' ')) {
        board[name] = values[name];
        await rendered(board);
      }
      expect(board.game.toJSON()).to.deep.equal(order.includes('game') ? values.game.toJSON() : saved);
    });
  }

  const damages = [
    ['cut short', 'bad-save', (text) => text.slice(0, 99)],
    ['with an illegal move', 'bad-save', (text) => text.replace('@0,0', '@5,5')],
    ['with no seats', 'bad-save', (text) => text.replace('"lineup"', '"other"')],
    [
      'from a newer version',
      'unknown-version',
      (text) => JSON.stringify({ ...JSON.parse(text), version: 2 }),
    ],
  ];
  for (const [damage, code, spoil] of damages) {
    it(`${damage} is kept, and the person can start afresh`, async () => {
      await leaveASave();
      const spoilt = spoil(localStorage.getItem(KEY));
      localStorage.setItem(KEY, spoilt);
      const errors = recordEvents(document, 'hexacodo-error');
      const board = await mountBoard(ATTRIBUTES);
      expect(errors.map((error) => error.code)).to.deep.equal([code]);
      expect(textOf(part(board, 'error'))).to.match(/has been kept|Nothing has been erased/);
      expect(localStorage.getItem(KEY)).to.equal(spoilt);

      await click(named(board, 'Start afresh'));
      expect(board.game.history).to.deep.equal([]);
      expect(part(board, 'error')).to.equal(undefined);
      expect(Object.values({ ...localStorage }))
        .to.have.length(2)
        .and.include(spoilt);
    });
  }
});
