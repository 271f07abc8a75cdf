import {
  choose,
  click,
  expect,
  field,
  focused,
  mountBoard,
  mountSetup,
  named,
  part,
  parts,
  personsTurn,
  playRound,
  press,
  queryAll,
  recordEvents,
  SETUP,
  statusOf,
  takeTurn,
  textOf,
  type,
  withoutMotion,
} from './support.js';

withoutMotion();

describe('a match', () => {
  it('goes through three rounds with four seats, and a reload in the middle', async () => {
    const attributes =
      'players="human easy human medium" names="Zoé,,Papa" rounds="3" hand-size="2" storage-key="m"';
    const roundEnds = recordEvents(document, 'hexacodo-round-end');
    const matchEnds = recordEvents(document, 'hexacodo-match-end');
    let board = await mountBoard(`${attributes} seed="4"`);
    await playRound(board);
    await click(part(board, 'next-button'));
    await personsTurn(board);
    await takeTurn(board);
    await personsTurn(board);

    const before = board.game.toJSON();
    board.remove();
    board = await mountBoard(attributes);
    expect(board.game.toJSON()).to.deep.equal(before);
    await playRound(board);
    await click(part(board, 'next-button'));
    await playRound(board);

    const totals = [0, 1, 2, 3].map((seat) =>
      roundEnds.reduce((sum, { result }) => sum + result.scores[seat], 0),
    );
    const ranks = totals.map((total) => 1 + totals.filter((other) => other < total).length);
    expect(roundEnds).to.have.length(3);
    expect(matchEnds).to.deep.equal([{ totals, ranks }]);
    expect(queryAll(board, '.rank').map((rank) => Number(textOf(rank)))).to.deep.equal([...ranks].sort());
    expect(textOf(part(board, 'next-button'))).to.equal('Play again');
  });

  it('stops when the players say so, and equal totals share a rank', async () => {
    const board = await mountSetup({ board: '1r0@0,0', hands: ['2', '3', 'C'], passes: 3 }, 'names="A,B,C"');
    const ends = recordEvents(board, 'hexacodo-match-end');
    await click(part(board, 'stop-button'));
    expect(ends).to.deep.equal([{ totals: [1, 1, 10], ranks: [1, 1, 3] }]);
    expect(statusOf(board)).to.equal('Nobody can play. A and B share the match!');
  });

  it('hides each hand until its owner has the screen', async () => {
    const board = await mountSetup(SETUP, 'players="human human" names="Zoé, Papa"');
    const shown = () => parts(board, 'hand-tile').map(({ dataset }) => dataset.series);
    expect(shown()).to.deep.equal([]);
    await takeTurn(board);
    expect(shown()).to.deep.equal([]);
    await click(named(board, 'Show the hand of Papa'));
    expect(shown()).to.deep.equal(['1', '3']);
  });

  it('shows every hand with hands="open"', async () => {
    const board = await mountSetup();
    const others = queryAll(board, '.open-hands [role="img"]').map((pile) =>
      pile.getAttribute('aria-label').slice(0, 12),
    );
    expect(others).to.deep.equal(['2 × Series 1', '1 × Series 3']);
  });

  it('is set up in the new-game panel, whose choices outlive a reload', async () => {
    let board = await mountBoard('storage-key="panel"');
    await click(part(board, 'new-game-button'));
    await click(named(board, 'Add a player'));
    await click(named(board, 'Add a player'));
    await click(named(board, 'Remove player 2'));
    await click(named(board, 'Name of player 3'));
    await type('Mamie');
    await choose(named(board, 'Who plays seat 2'), 'Expert bot');
    await choose(field(board, 'Who opens'), 'Mamie');
    await choose(field(board, 'Tiles in a hand'), '4');
    await choose(field(board, 'Drawing'), 'At will');
    await click(part(board, 'start-button'));

    board.remove();
    board = await mountBoard('storage-key="panel"');
    expect(queryAll(board, '.seat bdi').map(textOf)).to.deep.equal(['Player 1', 'Expert bot', 'Mamie']);
    expect(board.game.turn).to.equal(2);
    expect(board.game.rules).to.include({ handSize: 4, draw: 'free' });
  });

  it('is left as it was when the panel is closed, and the focus goes back', async () => {
    const board = await mountSetup();
    part(board, 'new-game-button').focus();
    await press('Enter');
    expect(focused().closest('[role="dialog"]')).to.not.equal(null);
    await press('Escape');
    expect(focused()).to.equal(part(board, 'new-game-button'));
    expect(board.game.toSetup().hands).to.deep.equal(SETUP.hands);
  });
});
