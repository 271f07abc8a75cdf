import { formatRecord, Game } from 'hexacodo';
import {
  blunderedGame,
  cellsOf,
  click,
  expect,
  focused,
  heldBot,
  lay,
  listen,
  marksOf,
  mountBoard,
  named,
  part,
  press,
  query,
  queryAll,
  recordEvents,
  rendered,
  statusOf,
  textOf,
  THREAT,
  until,
  withoutMotion,
} from './support.js';

withoutMotion();

const tilesOn = (board) => cellsOf(board, 'tile').length;
const chipsOf = (board) => queryAll(board, '.candidates button');

async function review(game = blunderedGame(), properties = {}) {
  const board = await mountBoard('storage-key="review"');
  Object.assign(board, properties, { game });
  await click(await until(() => part(board, 'review-button')));
  await until(() => part(board, 'summary') && textOf(part(board, 'summary')));
  return board;
}

describe('a review', () => {
  it('shows the move played beside the better one, each with its reason', async () => {
    const board = await review();
    expect(textOf(part(board, 'summary'))).to.match(
      /^This deal gave you (\d) chances in 10, and you lost \1 of them\.$/,
    );
    expect(chipsOf(board).map(textOf).join()).to.match(/^Played 0%,Better \d+%$/);
    expect(queryAll(board, '.ghost')).to.have.length(2);
    expect(statusOf(board)).to.include('The marked move was better');
    const closedByBest = marksOf(board, 'closed');

    const heard = listen(board);
    await click(chipsOf(board)[0]);
    expect(statusOf(board)).to.match(/^The move played gave 0% .* with the best move\.$/);
    expect(marksOf(board, 'closed')).to.not.deep.equal(closedByBest);
    expect(heard.at(-1)).to.include('Series 4 tile at 1,1');
    await click(named(board, 'Next move'));
    expect([chipsOf(board), marksOf(board, 'closed')]).to.deep.equal([[], []]);
  });

  it('blames the deal alone for a round that was lost with no mistake', async () => {
    const game = Game.fromSetup({ board: '1r0@0,0', hands: ['23', '1'], reserve: '4' });
    for (const move of ['draw', '1r3@1,0']) game.play(move);
    const board = await review(game);
    expect(textOf(part(board, 'summary'))).to.include('and you lost none of them.');
    expect(part(board, 'try-button').getAttribute('aria-disabled')).to.equal('true');
  });
});

describe('"Try again"', () => {
  it('hides the answer, and says how each try fares', async () => {
    const board = await review();
    const better = /\d+%/.exec(textOf(chipsOf(board)[1]))[0];
    await click(part(board, 'try-button'));
    expect([statusOf(board), query(board, '.ghost')]).to.deep.equal(['Look for a better move.', undefined]);

    await lay(board, '1', '-1,2');
    await until(() => statusOf(board).startsWith('This gives 0%'));
    await click(part(board, 'try-button'));
    expect(tilesOn(board)).to.equal(5);
    const heard = listen(board);
    await lay(board, '4', '0,2');
    await until(() => statusOf(board).startsWith(`Well found: ${better}.`));
    expect(heard.at(-1)).to.include('Well found');

    await click(part(board, 'play-on-button'));
    await until(() => statusOf(board).includes('Medium bot draws a tile.'));
  });

  it('is left with Escape, once the chosen tile is back', async () => {
    const board = await review();
    await click(part(board, 'try-button'));
    part(board, 'hand-tile').focus();
    await press('Enter');
    await until(() => focused().matches('[part~="target"]'));
    await press('Escape');
    expect(part(board, 'back-button')).to.not.equal(undefined);
    await press('Escape');
    await until(() => focused() === part(board, 'try-button') && chipsOf(board).length === 2);
  });
});

describe('"Play from here"', () => {
  it('goes on against the bot, and leaves the match, its save and the page alone', async () => {
    const board = await review();
    const [stored, game] = [{ ...localStorage }, board.game.toJSON()];
    const events = ['move', 'undo', 'round-start', 'round-end'].map((type) =>
      recordEvents(board, `hexacodo-${type}`),
    );
    await click(part(board, 'play-on-button'));
    expect(part(board, 'undo-button').getAttribute('aria-disabled')).to.equal('true');
    await lay(board, '1', '1,1');
    await until(() => statusOf(board) === 'Medium bot wins the round!');
    await click(part(board, 'undo-button'));
    expect(tilesOn(board)).to.equal(5);

    await click(part(board, 'back-button'));
    expect(statusOf(board)).to.include('The marked move was better');
    await click(named(board, 'Close'));
    expect(part(board, 'results')).to.not.equal(undefined);
    expect([{ ...localStorage }, board.game.toJSON(), events.flat()]).to.deep.equal([stored, game, []]);
  });

  it("stops the page's own bot when the person goes back, or another match begins", async () => {
    const { bot, calls } = heldBot();
    const board = await review(blunderedGame(), { bots: { mine: bot }, players: ['human', 'mine'] });
    for (const leave of [() => click(part(board, 'back-button')), () => board.newGame()]) {
      await click(part(board, 'play-on-button'));
      await lay(board, '4', '0,2');
      const { view, signal } = await until(() => calls.pop());
      expect(view).to.include({ seat: 1, hand: THREAT.hands[1] });
      await leave();
      await rendered(board);
      expect([signal.aborted, part(board, 'back-button')]).to.deep.equal([true, undefined]);
    }
  });

  it('seats a bot in place of the other person of a replay', async () => {
    const board = await mountBoard(
      `mode="replay" names="Zoé,Papa" record="${formatRecord(blunderedGame())}"`,
    );
    await click(part(board, 'review-button'));
    await until(() => textOf(part(board, 'summary')).includes('to Zoé, who lost'));
    await click(named(board, 'Next move'));
    await click(part(board, 'play-on-button'));
    await until(() => statusOf(board) === 'Medium bot wins the round!');
    expect(board.game.history).to.have.length(1);
  });
});
