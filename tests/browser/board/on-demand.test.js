// Only `hexacodo/board` is imported here, so each part is really loaded when it is first needed.
import { formatRecord, Game } from 'hexacodo';
import 'hexacodo/board';
import { click, expect, mount, part, query, textOf, until, withoutMotion } from '../support/index.js';

withoutMotion();

const loaded = () =>
  performance.getEntriesByType('resource').filter(({ name }) => name.includes('/dist/')).length;

describe('hexacodo/board', () => {
  it('plays against the medium bot with nothing more to load', async () => {
    const before = loaded();
    const board = await mount('<hexacodo-board></hexacodo-board>');
    board.play(board.game.legalMoves()[0]);
    await until(() => board.game.history.length === 2);
    expect(loaded()).to.equal(before);
  });

  it("has a replay's game at once, and draws the replay by the end of its update", async () => {
    const game = new Game({ players: 2, seed: 1 });
    const before = loaded();
    const board = await mount('<hexacodo-board></hexacodo-board>');
    Object.assign(board, { mode: 'replay', record: formatRecord(game), names: ['Zoé'] });
    expect(board.game.toJSON()).to.deep.equal(game.toJSON());
    await board.updateComplete;
    expect(textOf(part(board, 'seat'))).to.include('Zoé');
    expect(loaded()).to.be.above(before);
  });

  it('is in French by the end of the update that asks for it', async () => {
    const board = await mount('<hexacodo-board></hexacodo-board>');
    board.lang = 'fr';
    await board.updateComplete;
    expect(textOf(part(board, 'status'))).to.equal('À vous de jouer.');
  });

  it('has its hint, its expert and its new-game panel', async () => {
    const board = await mount('<hexacodo-board players="human expert"></hexacodo-board>');
    board.play((await board.hint()).move);
    await until(() => board.game.history.length === 2);
    await click(part(board, 'new-game-button'));
    await until(() => query(board, '[role="dialog"]'));
    expect(part(board, 'error')).to.equal(undefined);
  });

  it('has its settings', async () => {
    const board = await mount('<hexacodo-board></hexacodo-board>');
    await click(part(board, 'settings-button'));
    await until(() => query(board, '[role="dialog"] [name="shapes"]'));
  });
});
