// One suite for both stores: what people do in a room, through the public client.
import { defaultTiles, legalMoves, Match, parseRecord } from 'hexacodo';
import { createRoom, joinRoom } from 'hexacodo/online';
import { describe, expect, it, vi } from 'vitest';
import { openStore } from '../../server/store/open.ts';
import { join, playRound, seatAll, serve, until } from './support/server.js';
import { STORES } from './support/stores.js';

const TWO = ['human', 'human'];
const PATIENT = { timeout: 60_000, interval: 20 };
const firstMove = (room) => legalMoves(room.state.view)[0];
const inRound = (rooms, round) =>
  Promise.all(rooms.map((room) => until(room, ({ state }) => state.round === round)));

describe.each(STORES)('a room in $name', ({ fresh }) => {
  const start = async (options) => serve(await fresh(), options);

  it('waits for every person, shows who has come, and then deals', async () => {
    const { url } = await start();
    const made = await createRoom(url, { players: ['human', 'easy', 'human'] });
    expect(made.code).toMatch(/^\d{8}$/);
    expect(made.url).toBe(`${url}/room.html?room=${made.code}`);

    const zoe = await join(url, made.code, { name: 'Zoé' });
    expect(zoe).toMatchObject({ status: 'waiting', state: undefined, seat: 0, url: made.url });
    expect(zoe.seats).toEqual([
      { kind: 'human', name: 'Zoé' },
      { kind: 'bot', level: 'easy' },
      { kind: 'human', free: true },
    ]);
    await expect(zoe.play('draw')).rejects.toMatchObject({ code: 'not-started' });

    const sam = await join(url, made.url, { name: 'Sam' });
    await until(zoe, ({ status }) => status === 'playing');
    expect(zoe.seats[2]).toEqual({ kind: 'human', name: 'Sam' });
    expect(sam.state).toMatchObject({ view: { seat: 2, handSizes: [8, 8, 8] }, round: 1, hints: false });
  });

  it('gives the public address in its links, where it has one', async () => {
    const { url } = await start({ publicUrl: () => 'https://play.example.org/games/' });
    const { code, url: link, rooms } = await seatAll(url);
    expect([link, rooms[0].url]).toEqual(
      Array(2).fill(`https://play.example.org/games/room.html?room=${code}`),
    );
  });

  it.each([
    { players: TWO, rounds: 3 },
    { players: ['human', 'expert', 'human'], rounds: 3, nextOpener: 'rotate', deal: 'even', hints: true },
    {
      players: ['medium', 'human', 'human', 'human'],
      rounds: 2,
      rules: { contact: 'any', handSize: 3, tiles: defaultTiles().slice(0, 3) },
    },
  ])('plays a match whose totals and openers are those of the engine: case %#', async (options) => {
    const { url } = await start();
    const { rooms, code } = await seatAll(url, options);
    const watcher = await join(url, code, { watch: true });
    const devices = [...rooms, watcher];
    const match = new Match({ ...options, players: options.players.length });

    for (let round = 1; round <= options.rounds; round++) {
      if (round > 1) await Promise.all(rooms.map((room) => room.nextRound()));
      await inRound(devices, round);
      await playRound(devices);
      const game = parseRecord(watcher.state.record);
      expect(game.history[0].seat).toBe(match.opener);
      expect(game.rules).toEqual(match.toJSON().rules);
      match.addRound(game);
      const { totals, ranks, over } = match;
      for (const { state, seat } of devices) {
        const leftovers = game.toSetup().hands;
        const hints = !!options.hints && seat !== undefined;
        expect(state).toMatchObject({ round, totals, ranks, over, leftovers, hints });
        const view = game.view(seat ?? 0);
        expect(state.view).toEqual(seat === undefined ? { ...view, seat, hand: undefined } : view);
      }
    }
    await expect(rooms[0].nextRound()).rejects.toMatchObject({ code: 'match-over' });
  });

  it('ends a match between rounds, and starts one rematch however many ask', async () => {
    const { rooms } = await seatAll((await start()).url);
    for (const action of ['nextRound', 'end', 'rematch']) {
      await expect(rooms[0][action]()).rejects.toMatchObject({ code: 'round-not-over' });
    }
    await playRound(rooms);
    const { epoch } = rooms[0].state;
    await rooms[1].end();
    await until(rooms[0], ({ state }) => state.over);

    await Promise.all(rooms.map((room) => room.rematch()));
    for (const { state } of rooms) {
      expect(state).toMatchObject({ round: 1, totals: [0, 0], over: false, view: { turn: 1, history: [] } });
      expect(state.epoch).toBe(String(Number(epoch) + 1));
      expect(state).not.toHaveProperty('record');
    }
  });

  it('refuses a move out of turn, an illegal move and a move of a watcher, and changes nothing', async () => {
    const { url } = await start();
    const { rooms, code } = await seatAll(url);
    const watcher = await join(url, code, { watch: true });
    await expect(rooms[1].play('draw')).rejects.toMatchObject({ code: 'not-your-turn' });
    await expect(rooms[0].play('pass')).rejects.toMatchObject({ code: 'must-lay' });
    await expect(watcher.play(firstMove(rooms[0]))).rejects.toMatchObject({ code: 'no-seat' });
    expect([watcher.nextRound, watcher.end, watcher.rematch, watcher.token]).toEqual([
      undefined,
      undefined,
      undefined,
      '',
    ]);
    expect((await join(url, code, { watch: true })).state.view.history).toEqual([]);
  });

  it('plays one move of a double press', async () => {
    const { rooms } = await seatAll((await start()).url, { players: TWO, rules: { draw: 'free' } });
    await rooms[0].play(firstMove(rooms[0]));
    await until(rooms[1], ({ state }) => state.view.turn === 1);
    const presses = await Promise.allSettled([rooms[1].play('draw'), rooms[1].play('draw')]);
    expect(presses.map(({ status }) => status)).toEqual(['fulfilled', 'rejected']);
    expect(rooms[1].state.view.history).toHaveLength(2);
  });

  it('gives the last seat to one of those who ask at once, and lets the rest watch', async () => {
    const { url } = await start();
    const { code } = await createRoom(url, { players: TWO });
    const joins = await Promise.allSettled(Array.from({ length: 5 }, () => join(url, code)));
    expect(joins.flatMap(({ value }) => value?.seat ?? []).sort()).toEqual([0, 1]);
    expect(joins.flatMap(({ reason }) => reason?.code ?? [])).toEqual(Array(3).fill('room-full'));
    expect((await join(url, code, { watch: true })).status).toBe('playing');
  });

  it('lets several devices hold a seat, which is away only when all have gone', async () => {
    const { url } = await start();
    const { rooms, code } = await seatAll(url);
    const [phone, other] = rooms;
    const tablet = await join(url, code, { token: phone.token });
    expect(tablet.state).toEqual(phone.state);

    phone.close();
    await tablet.play(firstMove(tablet));
    await until(other, ({ state }) => state.view.history.length);
    expect(other.seats[0].away).toBeUndefined();

    tablet.close();
    await until(other, ({ state }) => state.seats[0].away);
    const back = await join(url, code, { token: phone.token });
    expect(back.state.view).toEqual(tablet.state.view);
    await until(other, ({ state }) => !state.seats[0].away);
  });

  it('lets the maker alone give a seat to a bot, and the person take it back', async () => {
    const { url } = await start();
    const { rooms, code, ownerToken } = await seatAll(url);
    const [gone, maker] = rooms;
    gone.close();
    await expect(maker.giveToBot(0, maker.token)).rejects.toMatchObject({ code: 'bad-token' });
    await expect(maker.giveToBot(2, ownerToken)).rejects.toMatchObject({ code: 'bad-option' });
    await Promise.all([maker.giveToBot(0, ownerToken), maker.giveToBot(0, ownerToken)]);
    await expect(maker.giveToBot(1, ownerToken)).rejects.toMatchObject({ code: 'bad-option' });
    expect(maker.seats[0]).toEqual({ kind: 'bot', level: 'medium', name: 'Person 1', standIn: true });
    await until(maker, ({ state }) => state.view.turn === 1);

    const back = await join(url, code, { token: gone.token });
    expect(back.state.view).not.toHaveProperty('hand');
    expect(back.nextRound).toBeUndefined();
    await expect(back.play('draw')).rejects.toMatchObject({ code: 'no-seat' });
    await back.takeBack();
    expect(back.state.view.hand).toHaveLength(7);
    await playRound([back, maker]);
    expect(maker.seats[0]).toEqual({ kind: 'human', name: 'Person 1' });
  });

  it('starts when a bot takes the last free seat', async () => {
    const { url } = await start();
    const { code, ownerToken } = await createRoom(url, { players: TWO });
    const room = await join(url, code);
    await room.giveToBot(1, ownerToken);
    expect(room.seats[1]).toEqual({ kind: 'bot', level: 'medium' });
    await playRound([room]);
  });

  it('frees a seat that is left before the deal, on every device that held it', async () => {
    const { url } = await start();
    const { code } = await createRoom(url, { players: TWO });
    const phone = await join(url, code, { name: 'Zoé' });
    const tablet = await join(url, code, { token: phone.token });
    await phone.leave();
    await until(tablet, ({ problem }) => problem === 'bad-token');
    await expect(joinRoom(url, code, { token: phone.token })).rejects.toMatchObject({ code: 'bad-token' });

    const [first] = [await join(url, code), await join(url, code)];
    expect(first.seats[0]).toEqual({ kind: 'human' });
    await expect(first.leave()).rejects.toMatchObject({ code: 'too-late' });
  });

  it('brings every device back after a restart, with its hand', async () => {
    const database = await fresh();
    const server = await serve(database);
    const { rooms } = await seatAll(server.url);
    await rooms[0].play(firstMove(rooms[0]));
    const { view } = rooms[0].state;

    await server.close();
    await until(rooms[0], ({ status }) => status === 'offline');
    expect(rooms[0].problem).toBe('offline');
    await expect(rooms[0].play('draw')).rejects.toMatchObject({ code: 'offline' });

    await serve(database, { port: server.port });
    const isWhole = ({ status, seats }) => status === 'playing' && !seats.some(({ away }) => away);
    await Promise.all(rooms.map((room) => until(room, isWhole)));
    expect(rooms[0].state.view).toEqual(view);
    await playRound(rooms);
  });

  it('catches up by version when the notices of another process are missed', async () => {
    const database = await fresh();
    const wrap = (store) => Object.assign(store, { listen() {} });
    const [one, two] = [await serve(database, { wrap }), await serve(database, { wrap, checkMs: 20 })];
    const { code } = await createRoom(one.url, { players: TWO });
    const rooms = [await join(one.url, code), await join(two.url, code)];
    await until(rooms[0], ({ state }) => state);
    await playRound(rooms);
    expect(rooms[0].state.record).toBe(rooms[1].state.record);
  });

  it('goes back with its database, when that is restored while devices are connected', async () => {
    const live = await fresh();
    const backup = await openStore(await fresh());
    let isRestored = false;
    const wrap = (store) =>
      new Proxy(store, {
        get(_, name) {
          const target = isRestored && ['load', 'save', 'versions'].includes(name) ? backup : store;
          return target[name].bind(target);
        },
      });
    const server = await serve(live, { wrap, checkMs: 20 });
    const { rooms, code } = await seatAll(server.url);
    await backup.create(code, (await server.store.load(code)).data);
    await rooms[0].play(firstMove(rooms[0]));
    await until(rooms[1], ({ state }) => state.view.history.length === 1);

    isRestored = true;
    await Promise.all(rooms.map((room) => until(room, ({ state }) => state.view.board === '')));
    expect(rooms.map(({ state }) => state.view.history)).toEqual([[], []]);
    await playRound(rooms);
    await server.close();
    await backup.close();
  });

  it('expires when it is idle, and says so to those in it and to those who come late', async () => {
    let isIdle = false;
    const wrap = (store) => {
      const expire = store.expire.bind(store);
      return Object.assign(store, { expire: async (...times) => (isIdle ? expire(...times) : 0) });
    };
    const { url, store } = await start({ wrap, idleMs: 50, checkMs: 20 });
    const { rooms, code } = await seatAll(url);
    isIdle = true;
    await until(rooms[0], ({ status }) => status === 'expired');
    await expect(rooms[0].play('draw')).rejects.toMatchObject({ code: 'room-expired' });
    await expect(joinRoom(url, code)).rejects.toMatchObject({ code: 'room-expired' });
    expect(await store.load(code)).toBe('expired');
  });

  it('stores as much in the thirtieth round as in the second', async () => {
    const { url, store } = await start();
    const { rooms, code } = await seatAll(url, { players: TWO, rules: { handSize: 2 } });
    const sizes = [];
    for (let round = 2; round <= 30; round++) {
      await playRound(rooms);
      await rooms[0].nextRound();
      await inRound(rooms, round);
      sizes.push((await store.load(code)).data.length);
    }
    // Only the digits of the totals and of the counters are added.
    expect(sizes.at(-1) - sizes[0]).toBeLessThan(12);
  });

  it('is healthy only while its store works, and a bot then plays the turn that it could not save', async () => {
    let isBroken = false;
    const wrap = (store) => {
      for (const name of ['save', 'renewLease']) {
        const method = store[name].bind(store);
        store[name] = async (...values) => (isBroken ? Promise.reject(new Error('Down')) : method(...values));
      }
      return store;
    };
    const { url } = await start({ wrap, botPauseMs: 50, checkMs: 20 });
    const health = async () => (await fetch(`${url}/healthz`)).status;
    const [room] = (await seatAll(url, { players: ['human', 'easy'] })).rooms;
    expect(await health()).toBe(200);
    room.subscribe(() => room.state.view.turn === 1 && isBroken === false && (isBroken = true));
    await room.play(firstMove(room));
    await vi.waitFor(() => expect(room).toMatchObject({ status: 'offline', problem: 'not-saved' }), PATIENT);
    expect(await health()).toBe(503);

    isBroken = undefined;
    await playRound([room]);
    await until(room, ({ status }) => status === 'playing');
    expect(await health()).toBe(200);
  });
});
