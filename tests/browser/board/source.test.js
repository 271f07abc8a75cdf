import { formatMove, Game, legalMoves } from 'hexacodo';
import {
  afterTest,
  cellsOf,
  click,
  expect,
  expectAccessible,
  listen,
  mountBoard,
  part,
  parts,
  personsTurn,
  queryAll,
  recordEvents,
  rendered,
  SETUP,
  settled,
  stack,
  statusOf,
  target,
  textOf,
  until,
  withoutMotion,
} from './support.js';

withoutMotion();

class Source {
  listeners = new Set();
  state;

  subscribe(listener) {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  send(state) {
    this.state = state;
    this.listeners.forEach((listener) => listener());
  }

  play() {}
}

function workerSource() {
  const worker = new Worker(new URL('worker-match.js', import.meta.url), { type: 'module' });
  afterTest(() => worker.terminate());
  const answers = [];
  const ask = (question) =>
    new Promise((answer) =>
      worker.postMessage(JSON.stringify({ id: answers.push(answer) - 1, ...question })),
    );
  const source = Object.assign(new Source(), { play: (move) => ask({ move }), nextRound: () => ask({}) });
  worker.onmessage = ({ data }) => {
    const { state, id, truth } = JSON.parse(data);
    if (state) return source.send(state);
    source.truth = truth;
    answers[id]();
  };
  return source;
}

function stateOf(game = Game.fromSetup(SETUP), fields = {}) {
  const seats = [{ kind: 'human' }, { kind: 'human', name: 'Papa' }];
  return { view: game.view(0), seats, round: 1, totals: [0, 0], ranks: [1, 1], over: false, ...fields };
}

async function mountSource(actions = {}, state = stateOf(), attributes = '') {
  const source = Object.assign(new Source(), { state }, actions);
  const board = await mountBoard(attributes);
  const errors = recordEvents(board, 'hexacodo-error');
  board.source = source;
  await settled(board);
  return { board, source, errors };
}

async function lay(board, { series, q, r }) {
  await click(stack(board, series));
  await click(await until(() => target(board, `${q},${r}`)));
}

const A_MOVE = { series: '1', q: 1, r: 0 };

describe('a source that lives in a worker', () => {
  it('is played to its end by clicks, with the true results, and nothing is saved', async () => {
    const source = workerSource();
    const board = Object.assign(document.createElement('hexacodo-board'), { source, storageKey: 'club' });
    const [moves, roundEnds, matchEnds] = ['move', 'round-end', 'match-end'].map((type) =>
      recordEvents(board, `hexacodo-${type}`),
    );
    (await mountBoard()).replaceWith(board);
    const history = [];
    for (const round of [1, 2]) {
      await until(() => source.state?.round === round);
      while ((await personsTurn(board)) !== part(board, 'results')) {
        expect(board.game).to.equal(undefined);
        const { view } = source.state;
        const [move] = legalMoves(view);
        await (move.kind === 'place' ? lay(board, move) : click(part(board, 'draw-button')));
        await until(() => source.state.view.history.length > view.history.length);
        await rendered(board);
      }
      const { results, totals } = await until(() => source.truth.results.length === round && source.truth);
      const rows = [0, 1, 2].map((seat) =>
        queryAll(part(board, 'standing', `[data-seat="${seat}"]`), 'td').map(textOf),
      );
      expect(rows).to.deep.equal(
        totals.map((total, seat) => [String(results.at(-1).scores[seat]), String(total)]),
      );
      expect(board.game.result).to.deep.equal(results.at(-1));
      history.push(...board.game.history);
      if (round === 1) await click(part(board, 'next-button'));
    }

    const { results, totals, ranks } = source.truth;
    expect(roundEnds).to.deep.equal(results.map((result) => ({ result })));
    expect(matchEnds).to.deep.equal([{ totals, ranks }]);
    expect(moves).to.deep.equal(history.map((turn) => ({ ...turn, source: turn.seat ? 'remote' : 'user' })));
    expect(localStorage).to.have.length(0);
  });
});

describe('a board with a source', () => {
  const buttonsOf = (board) =>
    queryAll(board, '[part$="-button"]')
      .map((button) => button.getAttribute('part').slice(0, -7))
      .sort();

  it('waits while the source has no state', async () => {
    const { board, source } = await mountSource({}, null);
    expect(statusOf(board)).to.include('Waiting');
    source.send(stateOf());
    await until(() => statusOf(board) === 'Your turn.');
  });

  it('has a button only for what the source can do', async () => {
    const over = stateOf(Game.fromSetup({ ...SETUP, hands: ['', '1'] }));
    const asked = [];
    const able = Object.fromEntries(
      ['undo', 'redo', 'end', 'nextRound'].map((name) => [name, () => void asked.push(name)]),
    );
    expect(buttonsOf((await mountSource({}, stateOf(undefined, { hints: false }))).board)).to.deep.equal([
      'draw',
      'settings',
    ]);
    expect(buttonsOf((await mountSource({}, over)).board)).to.deep.equal(['settings']);
    const { board } = await mountSource(able, { ...over, canUndo: true, canRedo: true });
    for (const name of ['undo', 'redo', 'stop', 'next']) await click(part(board, `${name}-button`));
    expect(asked).to.deep.equal(Object.keys(able));
  });

  it('shows a watcher no hand, and says who is away and what each move leaves', async () => {
    const game = Game.fromSetup(SETUP);
    const seats = [
      { kind: 'human', name: 'Zoé' },
      { kind: 'human', name: '<b>Papa', away: true },
    ];
    const watched = () =>
      stateOf(game, { seats, view: { ...game.view(0), seat: undefined, hand: undefined } });
    const { board, source } = await mountSource({}, watched());
    const heard = listen(board);
    game.play('1r3@1,0');
    source.send(watched());
    await settled(board);
    expect([parts(board, 'hand-tile').length, statusOf(board)]).to.deep.equal([0, '<b>Papa is thinking…']);
    expect(textOf(part(board, 'seat current'))).to.include('Away');
    expect(heard.join()).to.match(/^Zoé lays a series 1 tile at 1,0.* Zoé has 2 tiles left\.$/);
    await expectAccessible(board);
  });

  it('takes moves and hints from a script, and throws for an illegal move', async () => {
    const sent = [];
    const { board } = await mountSource({ play: (move) => void sent.push(formatMove(move)) });
    expect(() => board.play('2r3@1,0'))
      .to.throw()
      .with.property('code', 'mismatch');
    const { move } = await board.hint();
    board.play(move);
    expect(sent).to.deep.equal([formatMove(move)]);
  });

  it('listens only while it is in the page and has that source, and then goes back to its own match', async () => {
    const { board, source } = await mountSource({}, stateOf(), 'seed="1"');
    const { parentNode } = board;
    board.remove();
    expect(source.listeners.size).to.equal(0);
    parentNode.append(board);
    expect(source.listeners.size).to.equal(1);
    board.source = undefined;
    await rendered(board);
    expect([source.listeners.size, cellsOf(board, 'tile')]).to.deep.equal([0, []]);
    expect(board.game.toJSON()).to.deep.equal(new Game({ players: 2, seed: 1 }).toJSON());
  });
});

describe('a source', () => {
  const fail = () => {
    throw new Error('Oops');
  };
  const faults = {
    throws: [{ play: fail }, 'source-failed', 'Oops'],
    rejects: [{ play: async () => fail() }, 'source-failed', 'Oops'],
    'sends a malformed state': [
      {
        play() {
          this.send({ ...stateOf(), totals: 'many' });
        },
      },
      'bad-source',
      'totals',
    ],
    'sends null after a state': [
      {
        play() {
          this.send(null);
        },
      },
      'bad-source',
      'null',
    ],
    'throws when its state is read': [
      {
        play() {
          this.listeners.forEach((listener) =>
            listener(Object.defineProperty(this, 'state', { get: fail, configurable: true })),
          );
        },
      },
      'source-failed',
      'Oops',
    ],
  };
  for (const [fault, [actions, code, cause]] of Object.entries(faults)) {
    it(`that ${fault} is reported, its last good state stays, and the next one clears the error`, async () => {
      const { board, source, errors } = await mountSource(actions);
      await lay(board, A_MOVE);
      expect(textOf(await until(() => part(board, 'error')))).to.include(cause);
      expect([errors.map((error) => error.code), cellsOf(board, 'tile')]).to.deep.equal([[code], ['0,0']]);
      expect(parts(board, 'hand-tile', ':not([aria-disabled])')).to.have.length(3);

      const game = Game.fromSetup(SETUP);
      game.play('1r3@1,0');
      Object.defineProperty(source, 'state', { value: undefined, writable: true }).send(stateOf(game));
      await until(() => !part(board, 'error') && cellsOf(board, 'tile').length === 2);
    });
  }

  for (const [fault, source, code] of [
    ['is not one', { state: 1 }, 'bad-source'],
    ['refuses to be followed', { state: stateOf(), subscribe: fail, play() {} }, 'source-failed'],
  ]) {
    it(`that ${fault} is reported`, async () => {
      const board = await mountBoard();
      const errors = recordEvents(board, 'hexacodo-error');
      board.source = source;
      await rendered(board);
      expect([errors.map((error) => error.code), !!part(board, 'error')]).to.deep.equal([[code], true]);
    });
  }
});
