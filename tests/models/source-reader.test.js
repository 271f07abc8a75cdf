import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readMatchState } from '../../components/models/match/read-state.js';
import { SourceReader } from '../../components/models/match/source-reader.js';
import { Game, HexacodoError, parseMove } from '../../src/index.js';

const SETUP = { board: '1r0@0,0', hands: ['12', '11'], reserve: 'P4' };

function stateOf(moves, fields = {}, game = Game.fromSetup(SETUP)) {
  for (const move of moves) game.play(move);
  const seats = [{ kind: 'human' }, { kind: 'bot' }];
  return {
    view: game.view(0),
    seats,
    round: 1,
    totals: [0, 0],
    ranks: [1, 1],
    over: false,
    epoch: 'a',
    ...fields,
  };
}

/** A reader of a source whose states the test sends. `send` returns the events that a state brings. */
function follow(state, actions = {}) {
  let listener;
  let heard;
  const source = {
    state,
    subscribe: (given) => ((listener = given), () => (listener = undefined)),
    play() {},
    ...actions,
  };
  const errors = [];
  const reader = new SourceReader(source, (error) => errors.push(error));
  reader.subscribe((events) => heard?.push(...events));
  reader.resume();
  const send = (next) => {
    [source.state, heard] = [next, []];
    listener();
    return heard.map(({ type, origin, drawn, turns }) =>
      [type, origin, drawn, turns?.length].filter(Boolean).join(' '),
    );
  };
  return { reader, errors, send };
}

describe('the events of a source', () => {
  const TWO = ['1r3@1,0', '1r3@-1,0'];

  it("tell this screen's move from another seat's, even when they come together", () => {
    const { reader, send } = follow(stateOf([]));
    reader.play(parseMove(TWO[0]), 'user');
    expect(send(stateOf(TWO))).toEqual(['move user', 'move remote']);
    expect(send(stateOf(TWO))).toEqual([]);
  });

  it('name the tile that the viewer drew, and end a round and a match once', () => {
    const { send } = follow(stateOf(TWO));
    expect(send(stateOf([...TWO, 'draw']))).toEqual(['move remote P']);
    const over = stateOf([...TWO, 'draw', '1r0@2,0'], { over: true });
    expect([send(over), send(over)]).toEqual([['move remote', 'round-end', 'match-end'], []]);
  });

  it('tell an undo from a new deal, though both empty the history', () => {
    expect(follow(stateOf(TWO)).send(stateOf([], { epoch: 'b' }))).toEqual(['undo 2']);
    const other = Game.fromSetup({ ...SETUP, hands: ['56', '11'] });
    expect(follow(stateOf(TWO)).send(stateOf([], { epoch: 'b' }, other))).toEqual(['round-start']);
    expect(follow(stateOf(TWO)).send(stateOf(TWO.slice(0, 1), { round: 2 }))).toEqual([
      'round-start',
      'move remote',
    ]);
  });

  it('are found in a state that is changed in place', () => {
    const state = stateOf([]);
    const { send } = follow(state);
    Object.assign(state.view, stateOf(TWO).view);
    expect(send(state)).toHaveLength(2);
  });
});

describe('a source that misbehaves', () => {
  it('is sent one move at a time, and another once it has refused', async () => {
    const refusals = [];
    const { reader, errors } = follow(stateOf([]), {
      play: () => new Promise((_, refuse) => refusals.push(refuse)),
    });
    const play = () => reader.play(parseMove('1r3@1,0'), 'user');
    play();
    play();
    await refusals[0]('No way');
    play();
    expect(refusals).toHaveLength(2);
    expect(errors).toMatchObject([{ code: 'source-failed', message: 'The source failed. No way' }]);
  });

  it('never has its hand drawn during a hand-over', () => {
    expect(readMatchState(stateOf([], { handOver: 0 }))).toMatchObject({ view: undefined, legalMoves: [] });
  });

  it.each([
    ['view', { view: undefined }],
    ['seats', { seats: [{ kind: 'human' }] }],
    ['kind of a seat', { seats: [{ kind: 'cat' }, { kind: 'bot' }] }],
    ['name of a seat', { seats: [{ kind: 'bot', name: {} }, { kind: 'bot' }] }],
    ['totals', { totals: [0, NaN] }],
    ['round', { round: 0 }],
    ['handOver', { handOver: 2 }],
    ['openHands', { openHands: ['1', 'Z'] }],
    ['record', { record: 'r1.cut' }],
  ])('has a bad %s named, and its last good state kept', (field, change) => {
    const { reader, errors, send } = follow(stateOf([]));
    const good = reader.state;
    send(stateOf([], change));
    expect(errors).toMatchObject([{ code: 'bad-source', message: expect.stringContaining(field) }]);
    expect(reader.state).toBe(good);
  });

  it('gets no other error, whatever it puts in any field', () => {
    const good = stateOf(['1r3@1,0']);
    const keys = [
      ...Object.keys(good),
      'rounds',
      'handOver',
      'openHands',
      'leftovers',
      'record',
      'hints',
      'canUndo',
    ];
    const viewKeys = [...Object.keys(good.view), 'result'];
    const property = fc.property(fc.constantFrom(...keys, ...viewKeys), fc.jsonValue(), (key, value) => {
      try {
        readMatchState(
          viewKeys.includes(key)
            ? { ...good, view: { ...good.view, [key]: value } }
            : { ...good, [key]: value },
        );
      } catch (error) {
        return error instanceof HexacodoError && error.code === 'bad-source';
      }
    });
    fc.assert(property, { seed: 1, numRuns: 1500 });
  });
});
