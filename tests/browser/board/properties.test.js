import { Game, HexacodoError } from 'hexacodo';
import {
  expect,
  mountBoard,
  mountSetup,
  part,
  parts,
  query,
  recordEvents,
  rendered,
  SETUP,
  textOf,
  TWO_PEOPLE,
  withoutMotion,
} from './support.js';

withoutMotion();

const firstMove = (board) => board.play(board.game.legalMoves()[0]);

describe("the board's properties", () => {
  it('mirror the attributes, as lists, numbers and a boolean', async () => {
    const board = await mountBoard(
      'players=" Human  human easy" names="Zoé, Papa" rounds="3" opener="1" next-opener="rotate" hand-size="4" contact="any" draw="free"',
    );
    expect(board).to.deep.include({ names: ['Zoé', 'Papa'], rounds: 3, opener: 1, handSize: 4, hints: true });
    expect(board.game.rules).to.include({ contact: 'any', draw: 'free', handSize: 4 });
    expect(board.game).to.include({ players: 3, turn: 1 });
  });

  it('deal what the engine deals for the seed, without waiting for a render', async () => {
    const board = await mountBoard();
    board.seed = 7;
    expect(board.game.toSetup()).to.deep.equal(new Game({ players: 2, seed: 7 }).toSetup());
    board.newGame({ seed: 8 });
    expect(board.game.toSetup()).to.deep.equal(new Game({ players: 2, seed: 8 }).toSetup());
  });

  it('take and give copies of a game', async () => {
    const board = await mountBoard(TWO_PEOPLE);
    const game = Game.fromSetup(SETUP);
    board.game = game;
    game.play('1r3@1,0');
    board.game.play('1r3@1,0');
    expect(board.game.toSetup()).to.deep.include({ board: '1r0@0,0', hands: SETUP.hands });
  });

  it('give a seat to each hand of a game that is set', async () => {
    const board = await mountSetup({ hands: ['1', '2', '3', '4'] }, '');
    expect(parts(board, 'seat')).to.have.length(4);
  });

  it('keep the match when set to an equal value, or when only the screen changes', async () => {
    const board = await mountBoard(`${TWO_PEOPLE} seed="7"`);
    const starts = recordEvents(board, 'hexacodo-round-start');
    firstMove(board);
    Object.assign(board, {
      players: ['human', 'human'],
      seed: 7,
      contact: 'all',
      bots: {},
      game: board.game,
    });
    Object.assign(board, { lang: 'fr', names: ['A', 'B'], assist: 'none', hands: 'hidden', hints: false });
    await rendered(board);
    expect(board.game.history).to.have.length(1);
    expect(starts).to.deep.equal([]);
  });

  it('keep the match when the same game is set again, as on each render of a framework', async () => {
    const board = await mountSetup();
    firstMove(board);
    board.game = Game.fromSetup(SETUP);
    expect(board.game.history).to.have.length(1);
  });

  const changes = {
    players: ['human', 'easy'],
    seed: 8,
    rounds: 2,
    opener: 1,
    nextOpener: 'rotate',
    contact: 'any',
    draw: 'free',
    handSize: 5,
  };
  for (const [name, value] of Object.entries(changes)) {
    it(`start a new match when ${name} changes`, async () => {
      const board = await mountBoard(`${TWO_PEOPLE} seed="7"`);
      const starts = recordEvents(board, 'hexacodo-round-start');
      firstMove(board);
      board[name] = value;
      await rendered(board);
      expect(board.game.history).to.deep.equal([]);
      expect(starts).to.have.length(1);
    });
  }
});

describe('bad input on the board', () => {
  it('throws for an illegal move, and changes nothing', async () => {
    const board = await mountSetup();
    const moves = recordEvents(document, 'hexacodo-move');
    expect(() => board.play('2r3@1,0'))
      .to.throw(HexacodoError)
      .with.property('code', 'mismatch');
    board.play('1r3@1,0');
    expect(moves.map(({ source }) => source)).to.deep.equal(['script']);
  });

  const attributes = {
    players: 'human wizard',
    rounds: '0',
    opener: '2',
    'hand-size': 'lots',
    contact: 'some',
    mode: 'edit',
    hints: 'maybe',
  };
  for (const [name, value] of Object.entries(attributes)) {
    it(`names ${name}="${value}" once, and keeps the match for when it is mended`, async () => {
      const board = await mountBoard('hands="open"');
      const errors = recordEvents(board, 'hexacodo-error');
      firstMove(board);
      board.setAttribute(name, value);
      await rendered(board);
      expect(textOf(part(board, 'error')))
        .to.include(name)
        .and.include(value.split(' ').at(-1));
      expect(errors.map(({ code }) => code)).to.deep.equal(['bad-option']);
      board.removeAttribute(name);
      await rendered(board);
      expect(part(board, 'error')).to.equal(undefined);
      expect(parts(board, 'tile')).to.not.have.length(0);
    });
  }

  for (const [name, value] of Object.entries({ game: 'chess', tiles: [{}], players: 2, seed: {} })) {
    it(`names a property ${name} of the wrong kind`, async () => {
      const board = await mountBoard();
      board[name] = value;
      await rendered(board);
      expect(textOf(part(board, 'error'))).to.include(name);
    });
  }

  it('shows names as text', async () => {
    const board = await mountBoard();
    board.names = ['<img src=x>'];
    await rendered(board);
    expect(textOf(part(board, 'seat'))).to.include('<img src=x>');
    expect(query(board, 'img')).to.equal(undefined);
  });
});
