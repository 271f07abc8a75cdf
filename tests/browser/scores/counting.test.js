import {
  click,
  clickNamed,
  count,
  doubleClick,
  expect,
  focused,
  itWith,
  linesOf,
  listen,
  mountScores,
  mountSheet,
  named,
  NONE,
  part,
  parts,
  pointOf,
  press,
  query,
  queryAll,
  recordEvents,
  setViewport,
  statusOf,
  tap,
  textOf,
  type,
  until,
  withoutMotion,
} from './support.js';

withoutMotion();

const TWO_ROUNDS = [
  [NONE, [2, 1, 0]],
  [[3, 0, 0], NONE],
];

describe('the score sheet', () => {
  it('counts 1, 5 and 10, adds the rounds up and ranks the lowest first', async () => {
    const scores = await mountScores();
    await clickNamed(scores, 'Add a player', 'Name of player 1');
    await type('Ada');
    await count(scores, 'Player 2', '11P');
    await count(scores, 'Player 3', 'C');
    await clickNamed(scores, 'Add the round');
    await count(scores, 'Ada', '1C');
    await count(scores, 'Player 3', '1');
    await clickNamed(scores, 'Add the round');
    expect(linesOf(scores)).to.deep.equal(['1 0 7 10', '2 11 0 1', 'Total 11 7 11', 'Rank 2 1 2']);
  });

  it('takes no round in which two players have gone out', async () => {
    const scores = await mountSheet({ names: ['A', 'B', 'C'] });
    await count(scores, 'A', '1');
    await clickNamed(scores, 'Add the round');
    expect(linesOf(scores)).to.deep.equal([]);
    expect(statusOf(scores)).to.equal('Tap each tile that a player still holds.');
  });

  it('takes a blocked round, in which everyone counts', async () => {
    const scores = await mountSheet();
    await count(scores, 'Zoé', '1');
    await count(scores, 'Papa', 'P');
    await doubleClick(named(scores, 'Add the round'));
    expect(linesOf(scores)).to.deep.equal(['1 1 5', 'Total 1 5', 'Rank 1 2']);
  });

  it('counts no more jokers than the box has', async () => {
    const scores = await mountSheet();
    await count(scores, 'Zoé', 'CCCCC');
    await count(scores, 'Papa', 'CCCCC');
    await clickNamed(scores, 'Add the round');
    expect(linesOf(scores)[0]).to.equal('1 50 30');
  });

  it('seats two to six players, and only before the first round', async () => {
    const scores = await mountSheet();
    expect(named(scores, 'Remove player 1')).to.equal(undefined);
    await clickNamed(scores, ...Array(4).fill('Add a player'));
    expect(named(scores, 'Add a player')).to.equal(undefined);
    await clickNamed(scores, 'Remove player 1');
    expect(queryAll(scores, 'input').map(({ value }) => value)).to.deep.equal(['Papa', '', '', '', '']);
    expect(named(await mountSheet({ rounds: TWO_ROUNDS }), 'Add a player')).to.equal(undefined);
  });

  it('corrects an earlier round, and keeps the one that is being counted', async () => {
    const scores = await mountSheet({ rounds: TWO_ROUNDS });
    await count(scores, 'Zoé', 'C');
    await clickNamed(scores, 'Correct round 1', 'Papa, points joker: one fewer', 'Save', 'Add the round');
    expect(linesOf(scores)).to.deep.equal(['1 0 2', '2 3 0', '3 10 0', 'Total 13 2', 'Rank 2 1']);
  });

  it('drops a correction that is closed', async () => {
    const scores = await mountSheet({ rounds: TWO_ROUNDS });
    await clickNamed(scores, 'Correct round 1', 'Papa, points joker: one fewer', 'Close');
    expect(linesOf(scores)[0]).to.equal('1 0 7');
  });

  it('deletes a round, which can be undone', async () => {
    const scores = await mountSheet({ rounds: TWO_ROUNDS });
    await clickNamed(scores, 'Correct round 1', 'Delete the round');
    expect(linesOf(scores)).to.deep.equal(['1 3 0', 'Total 3 0', 'Rank 2 1']);
    await clickNamed(scores, 'Undo');
    expect(linesOf(scores)).to.include('Total 3 7');
  });

  it('stops with a ranking that shares ties, then starts again with the same names', async () => {
    await setViewport(320, 400);
    const rounds = [
      [[1, 1, 0], NONE, [2, 0, 0]],
      [[1, 0, 0], [2, 0, 0], NONE],
    ];
    const scores = await mountSheet({ names: ['A', 'B', 'C'], rounds });
    const ends = recordEvents(scores, 'hexacodo-match-end');
    await clickNamed(scores, 'Stop here');
    expect(statusOf(scores)).to.equal('B and C share the match!');
    expect(part(scores, 'status').getBoundingClientRect().top, 'in sight').to.be.at.least(0);
    const ranking = parts(scores, 'standing').map((line) => textOf(line).replaceAll(' ', ''));
    expect(ranking).to.deep.equal(['1B2', '1C2', '3A7']);
    expect(ends).to.deep.equal([{ totals: [7, 2, 2], ranks: [3, 1, 1] }]);

    await clickNamed(scores, 'Play again');
    expect(linesOf(scores)).to.deep.equal([]);
    expect(queryAll(scores, 'input').map(({ value }) => value)).to.deep.equal(['A', 'B', 'C']);
  });

  it('adds a last round that was counted when it stops, and says so of one that is half counted', async () => {
    const scores = await mountSheet({ names: ['A', 'B', 'C'], rounds: [[NONE, [1, 0, 0], [2, 0, 0]]] });
    await count(scores, 'A', 'C');
    await clickNamed(scores, 'Stop here');
    expect(statusOf(scores)).to.include('not fully counted');
    await count(scores, 'B', 'P');
    await clickNamed(scores, 'Stop here');
    expect(statusOf(scores)).to.equal('C wins the match!');
    await clickNamed(scores, 'Go on with the match');
    expect(textOf(query(scores, '.title'))).to.equal('Round 3');
  });

  it('keeps a name that is being typed through a reload', async () => {
    await clickNamed(await mountScores('storage-key="club"'), 'Name of player 1');
    await type('Ada ');
    expect(query(await mountScores('storage-key="club"'), 'input').value).to.equal('Ada ');
  });

  it('changes no count for a double tap on a pencil, or on "Play again"', async () => {
    const scores = await mountSheet({ rounds: TWO_ROUNDS, ended: true });
    const counts = () => parts(scores, 'counter').map(textOf).join('');
    await doubleClick(named(scores, 'Correct round 1'));
    expect(counts()).to.equal('000210');
    await clickNamed(scores, 'Close');
    await doubleClick(named(scores, 'Play again'));
    expect(counts()).to.equal('000000');
  });

  it('shows a name as text', async () => {
    const name = '<img src=x> & <b>';
    const scores = await mountSheet({ names: [name, 'Papa'], rounds: TWO_ROUNDS, ended: true });
    expect(statusOf(scores)).to.equal(`${name} wins the match!`);
    expect(query(scores, 'img')).to.equal(undefined);
  });

  it('works by keyboard, keeps the focus and announces the totals', async () => {
    const scores = await mountScores();
    const heard = listen(scores);
    await click(named(scores, 'Name of player 2'));
    await type('Bo');
    await press('Tab', 'Tab', 'Enter', ' ', ...Array(6).fill('Tab'), 'Enter');
    expect(heard).to.deep.equal(['1', '2', 'Total. Player 1 0, Bo 2.']);
    await press('Tab', 'Enter');
    expect(focused()).to.equal(named(scores, 'Save'));
  });

  itWith('touch', 'counts each of several quick taps', async () => {
    const scores = await mountSheet();
    await tap(named(scores, 'Papa, standard tile: one more'), { count: 2 });
    await tap(named(scores, 'Add the round'));
    await until(() => linesOf(scores)[0] === '1 0 2');
  });

  it('keeps Undo in its place when Redo comes', async () => {
    const scores = await mountSheet();
    await clickNamed(scores, 'Papa, standard tile: one more', 'Papa, standard tile: one more');
    const place = pointOf(part(scores, 'undo-button'));
    await click(place);
    expect(part(scores, 'redo-button')).not.to.equal(undefined);
    expect(pointOf(part(scores, 'undo-button'))).to.deep.equal(place);
  });

  it('speaks French', async () => {
    const scores = await mountSheet({ rounds: TWO_ROUNDS }, 'lang="fr"');
    await clickNamed(scores, 'Zoé, joker couleurs\u00a0: un de plus', 'Ajouter la manche', 'Arrêter ici');
    expect(statusOf(scores)).to.equal('Papa gagne la partie\u202f!');
  });
});
