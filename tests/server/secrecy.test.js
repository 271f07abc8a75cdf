// What the server sends, stores and logs gives away no hidden tile and no token.
import { formatMove, Game, legalMoves, parseRecord } from 'hexacodo';
import { createRoom } from 'hexacodo/online';
import { describe, expect, it, vi } from 'vitest';
import { join, playRound, rawDevice, seatAll, serve, until } from './support/server.js';
import { STORES } from './support/stores.js';

const CLAIM = 'c'.repeat(32);

/** A round in which the seats draw, and another deal that differs in all that `viewer` never sees. */
function twoDeals(viewer) {
  for (let seed = 0; ; seed++) {
    const game = new Game({ players: 3, seed, rules: { handSize: 5 } });
    const setup = game.toSetup();
    while (!game.result) game.play(game.legalMoves()[0]);
    const { hands: left, reserve } = game.toSetup();
    const drawn = setup.reserve.slice(0, -reserve.length);
    // The tiles that the others never lay change places with the reserve's, and the reserve is turned over.
    const rest = [...reserve].reverse();
    const hands = setup.hands.map((hand, seat) => {
      const kept = [...left[seat]].find((series) => hand.includes(series));
      const at = rest.findIndex((series) => series !== kept);
      return seat === viewer || !kept ? hand : hand.replace(kept, rest.splice(at, 1, kept)[0]);
    });
    const other = { ...setup, hands, reserve: drawn + rest.join('') };
    const differing = hands.filter((hand, seat) => hand !== setup.hands[seat]).length;
    if (drawn.length >= 2 && differing === 2 && playsAlike(other, game)) {
      return { setups: [setup, other], history: game.history };
    }
  }
}

function playsAlike(setup, { history }) {
  const game = Game.fromSetup(setup);
  return history.every(({ move }) => game.check(move).ok && !game.play(move)) && !!game.result;
}

describe.each(STORES)('a server on $name', ({ fresh }) => {
  /** Every frame that one device is sent, up to the move that ends the round, and then the frames of that move. */
  async function framesSentTo(viewer, setup, history) {
    const limits = { refusals: { times: 1000, seconds: 1 } };
    const { url } = await serve(await fresh(), { deal: () => Game.fromSetup(setup), limits });
    const { code } = await createRoom(url, { players: ['human', 'human', 'human'], rules: { handSize: 5 } });
    const frames = [];
    const spy = await rawDevice(url);
    spy.socket.io.engine.on('data', (frame) => frames.push(frame));
    const devices = [];
    if (viewer === undefined) await spy.ask('join', { code });
    for (const seat of [0, 1, 2]) {
      devices.push(seat === viewer ? spy : await rawDevice(url));
      await devices[seat].ask('join', { code, name: `Seat ${seat}`, claim: CLAIM + seat });
    }

    let before;
    for (const [turn, { seat, move }] of history.entries()) {
      // Refusals are answers too, so the device tries every series, in its turn and out of it.
      for (const { series } of setup.rules.tiles) {
        await spy.ask('play', { deal: 1, turn, move: `${series}r0@40,0`, id: 'x'.repeat(22) });
      }
      await spy.ask('nextRound', { deal: 1 });
      await spy.ask('refresh', {});
      before = frames.length;

      const answer = await devices[seat].ask('play', {
        deal: 1,
        turn,
        move: formatMove(move),
        id: CLAIM + turn,
      });
      expect(answer).not.toHaveProperty('error');
    }
    await spy.ask('refresh', {});
    const masked = frames.map((frame) => frame.replace(/"token":"[^"]*"/, '"token":"…"'));
    return { during: masked.slice(0, before), after: masked.slice(before) };
  }

  it.each([
    ['a seat', 1],
    ['a watcher', undefined],
  ])('sends %s the same bytes for two deals that differ in what it cannot see', async (_, viewer) => {
    const { setups, history } = twoDeals(viewer);
    const one = await framesSentTo(viewer, setups[0], history);
    const two = await framesSentTo(viewer, setups[1], history);
    expect(one.during.length).toBeGreaterThan(8 * history.length);
    expect(one.during.join()).not.toContain('too-many');
    expect(one.during.some((frame) => frame.includes('"hand"'))).toBe(viewer !== undefined);
    expect(two.during).toEqual(one.during);
    // The recording would show a difference: it does, as soon as the round is over.
    expect(two.after).not.toEqual(one.after);
  });

  it('keeps tokens out of its store, its log, its links and the messages to others', async () => {
    const { url, store, logs } = await serve(await fresh());
    const { rooms, code, ownerToken, url: link } = await seatAll(url);
    const watcher = await rawDevice(url);
    const welcome = await watcher.ask('join', { code });
    const back = await join(url, code, { token: rooms[0].token });
    await back.play(legalMoves(back.state.view)[0]);
    await expect(back.giveToBot(1, back.token)).rejects.toThrow();
    await back.giveToBot(1, ownerToken);
    await until(rooms[1], ({ seats }) => seats[1].standIn);
    await watcher.ask('refresh', {});

    const tokens = [ownerToken, ...rooms.map(({ token }) => token)];
    const told = JSON.stringify([
      (await store.load(code)).data,
      logs,
      link,
      back.url,
      welcome,
      watcher.heard,
    ]);
    expect(logs.length).toBeGreaterThan(1);
    expect(new Set(tokens).size).toBe(3);
    for (const token of tokens) {
      expect(Buffer.from(token, 'base64url')).toHaveLength(16);
      expect(told).not.toContain(token);
    }
    // A code lets anyone watch, so it stays out of the log too.
    expect(logs.join()).not.toContain(code);
  });

  it('deals each round from a new cryptographic seed, which it keeps nowhere', async () => {
    const random = vi.spyOn(crypto, 'getRandomValues');
    const seeds = [];
    const deal = (match) => (seeds.push(match.toJSON().seed), match.nextRound());
    const { url, store } = await serve(await fresh(), { deal });
    const { rooms, code } = await seatAll(url);
    const reserves = [];
    for (let round = 1; round <= 3; round++) {
      await Promise.all(rooms.map((room) => until(room, ({ state }) => state.round === round)));
      await playRound(rooms);
      reserves.push(parseRecord(rooms[0].state.record).toJSON().deal.reserve);
      await rooms[0].nextRound();
    }
    const fromSystem = random.mock.results.map(({ value }) => value.join('-'));
    random.mockRestore();
    expect(new Set(seeds).size).toBe(4);
    expect(new Set(reserves).size).toBe(3);
    expect(fromSystem).toEqual(expect.arrayContaining(seeds));
    expect((await store.load(code)).data).not.toContain(seeds.at(-1));
  });
});
