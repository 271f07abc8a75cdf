import { formatMove, Game, legalMoves } from 'hexacodo';
import {
  click,
  clickNamed,
  doubleClick,
  expect,
  lay,
  marksOf,
  mountRound,
  named,
  part,
  parts,
  queryAll,
  recordEvents,
  stack,
  statusOf,
  THREAT,
  type,
  until,
  withoutMotion,
} from './support.js';

withoutMotion();

const turnsOf = ({ history }) => history.map(({ seat, move }) => `${seat} ${formatMove(move)}`);

describe('following a round', () => {
  it('ends with what the seat knows of the real round, after at most two taps a turn', async () => {
    const game = new Game({ players: 3, seed: 6, rules: { handSize: 4 } });
    game.play(game.legalMoves()[0]);
    const helper = await mountRound({ ...game.view(0), history: [] });
    while (!game.result) {
      const [move] = game.legalMoves();
      const { turn, reserve } = game.toSetup();
      if (move.kind === 'place') await lay(helper, move.series, `${move.q},${move.r}`);
      else await click(part(helper, 'draw-button'));
      if (move.kind === 'draw' && !turn) await click(stack(helper, reserve[0]));
      game.play(move);
    }
    const known = game.view(0);
    expect(turnsOf(known)).to.include.members(['0 draw', '1 draw']);
    expect(turnsOf(helper.view)).to.deep.equal(turnsOf(known).slice(1));
    expect(helper.view).to.deep.include({ board: known.board, hand: known.hand, handSizes: known.handSizes });
    expect(statusOf(helper)).to.match(/wins? the round!$/);
  });

  it('gives a hint in steps, which can be played', async () => {
    const helper = await mountRound();
    const hints = recordEvents(helper, 'hexacodo-hint');
    await click(part(helper, 'hint-button'));
    await until(() => statusOf(helper).startsWith('Try your'));
    const { move } = hints[0].hint;
    expect(legalMoves(helper.view)).to.deep.include(move);
    await click(part(helper, 'hint-button'));
    await click(await until(() => part(helper, 'target', `[data-cell="${move.q},${move.r}"]`)));
    expect(turnsOf(helper.view)).to.deep.equal([`0 ${formatMove(move)}`]);
    expect(part(helper, 'hint-button').getAttribute('aria-disabled')).to.equal('true');
  });

  it('gives each chip of a hint its own reason and marks', async () => {
    const helper = await mountRound({ board: THREAT.board, hand: '144', handSizes: [3, 1] });
    const hints = recordEvents(helper, 'hexacodo-hint');
    await click(part(helper, 'hint-button'));
    await until(() => statusOf(helper).startsWith('Try your'));
    for (let step = 0; step < 2; step++) await click(part(helper, 'hint-button'));
    const best = statusOf(helper);
    await click(queryAll(helper, '.candidates button')[2]);
    const { closed } = hints[0].hint.candidates[2].reason;
    expect(statusOf(helper)).to.include('with the best move').and.not.equal(best);
    expect(marksOf(helper, 'closed')).to.deep.equal(closed.map(({ q, r }) => `${q},${r}`));
  });

  it('gives a hint on a table that has a wrong contact', async () => {
    const helper = await mountRound({ board: '1r0@0,0 2r3@1,0' });
    await click(part(helper, 'hint-button'));
    await until(() => statusOf(helper).startsWith('Try your'));
  });

  it('asks which tile the person drew, and lets them back out', async () => {
    const helper = await mountRound({ hand: '2', handSizes: [1, 4] });
    expect(statusOf(helper)).to.equal('Nothing fits, so draw.');
    await click(part(helper, 'draw-button'));
    expect(statusOf(helper)).to.equal('Which tile did you draw?');
    await clickNamed(helper, 'Close');
    expect(turnsOf(helper.view)).to.deep.equal([]);
    await click(part(helper, 'draw-button'));
    await click(stack(helper, '1'));
    expect(helper.view).to.deep.include({ hand: '12', handSizes: [2, 4], turn: 1 });
  });

  it('notes one draw for a double tap', async () => {
    const helper = await mountRound({ turn: 1, handSizes: [3, 4, 4] });
    await doubleClick(part(helper, 'draw-button'));
    expect(turnsOf(helper.view)).to.deep.equal(['1 draw']);
  });

  it('notes passes when the reserve is empty, until the round is blocked', async () => {
    const helper = await mountRound({ hand: '2', handSizes: [1, 62] });
    await clickNamed(helper, 'Pass', 'Pass');
    expect(turnsOf(helper.view)).to.deep.equal(['0 pass', '1 pass']);
    expect(statusOf(helper)).to.include('Nobody can play.');
  });

  it('forgets the turns so far when the table is corrected', async () => {
    const helper = await mountRound();
    await lay(helper, '1', '1,0');
    await clickNamed(helper, 'Correct the table or the hands');
    await lay(helper, 'C', '-1,0');
    expect(helper.view).to.deep.include({ history: [], hand: '2P', turn: 1 });
  });

  it('gives its verdict on an illegal last tile, and declares no win until it is laid anyway', async () => {
    const helper = await mountRound({ hand: '2', handSizes: [1, 4] });
    await clickNamed(helper, 'Lay freely');
    await lay(helper, '2', '1,0');
    expect([statusOf(helper), helper.view.hand]).to.deep.equal([
      'Neither colour nor pips match: yellow 6 against blue 2.',
      '2',
    ]);
    await clickNamed(helper, 'Lay it anyway');
    expect([statusOf(helper), helper.view.board]).to.deep.equal(['You win the round!', '1r0@0,0 2r0@1,0']);
  });

  it('gives back the winning tile and the turn when it is lifted', async () => {
    const helper = await mountRound({ hand: '1', handSizes: [1, 4] });
    await lay(helper, '1', '1,0');
    await doubleClick(named(helper, 'Correct the table or the hands'));
    await click(part(helper, 'tile last'));
    expect(statusOf(helper)).to.equal('The tile is back in your hand, and it is your turn.');
    await clickNamed(helper, 'Play');
    expect([statusOf(helper), helper.view.hand]).to.deep.equal(['Your turn.', '1']);
  });

  it('calls the players by their names, and removes one for a double tap', async () => {
    const helper = await mountRound({ handSizes: [3, 4, 5, 6], turn: 3 });
    await clickNamed(helper, 'Correct the table or the hands', 'Hands', 'Name of player 4');
    await type('Mamie');
    await doubleClick(named(helper, 'Remove player 2'));
    await clickNamed(helper, 'Play');
    expect([statusOf(helper), helper.view.handSizes]).to.deep.equal([
      'Mamie: tap their tile, or the reserve.',
      [3, 5, 6],
    ]);
  });

  it('starts the next round with the same players and rules, which can be undone', async () => {
    const helper = await mountRound({ hand: '1', handSizes: [1, 4, 2], rules: { draw: 'free' } });
    await lay(helper, '1', '1,0');
    expect(statusOf(helper)).to.equal('You win the round!');
    await clickNamed(helper, 'New round');
    expect(helper.view).to.deep.include({ board: '', handSizes: [0, 8, 8], history: [] });
    expect(helper.view.rules.draw).to.equal('free');
    expect(named(helper, 'Hands').getAttribute('aria-pressed')).to.equal('true');
    await clickNamed(helper, 'Undo', 'Table');
    expect(parts(helper, 'tile')).to.have.length(2);
  });
});
