// Bad input gets an error that names its cause, and harms neither the room nor the server.
import { once } from 'node:events';
import fc from 'fast-check';
import { defaultTiles, formatMove, legalMoves } from 'hexacodo';
import { createRoom, joinRoom } from 'hexacodo/online';
import { describe, expect, it } from 'vitest';
import { addressOf } from '../../server/address.ts';
import { DEFAULT_LIMITS, MAX_NAME } from '../../server/limits.ts';
import { MAX_NAME as NAME_LIMIT } from '../../src/limits.ts';
import { join, playRound, rawDevice, seatAll, serve, until } from './support/server.js';
import { SQLITE } from './support/stores.js';

const TWO = ['human', 'human'];
const ID = 'i'.repeat(22);
const WRONG_CODE = '00000000';
const start = async (options) => serve(await SQLITE.fresh(), options);
const perHour = (times) => ({ times, seconds: 3600 });
const codeOf = (promise) =>
  promise.then(
    () => 'ok',
    ({ code }) => code,
  );

describe('the options of a room', () => {
  it.each([
    [{ players: ['human'] }, 'bad-option', /players/],
    [{ players: Array(7).fill('human') }, 'bad-option', /players/],
    [{ players: ['easy', 'expert'] }, 'bad-option', /human/],
    [{ players: ['human', 'wizard'] }, 'bad-option', /wizard/],
    [{ players: TWO, rounds: 0 }, 'bad-option', /rounds/],
    [{ players: TWO, seed: 7 }, 'bad-option', /"seed".*no such field/],
    [{ players: TWO, deal: { hands: ['1', '2'] } }, 'bad-option', /"deal"/],
    [{ players: Array(4).fill('human'), deal: 'even' }, 'bad-option', /two or three/],
    [{ players: TWO, rules: { handsize: 3 } }, 'bad-option', /handsize/],
    [{ players: TWO, rules: { tiles: [{ series: '1' }] } }, 'bad-tiles', /tiles\[0\]/],
    [{ players: TWO, rules: { tiles: [{ ...defaultTiles()[0], copies: 3 }] } }, 'bad-option', /3 tiles/],
    [{ players: TWO, hints: 'x'.repeat(20_000) }, 'too-large', /bytes/],
    [undefined, 'bad-option', /options/],
  ])('refuses case %#', async (options, code, message) => {
    const error = await createRoom((await start()).url, options).catch((thrown) => thrown);
    expect(error).toMatchObject({ name: 'HexacodoError', code, message: expect.stringMatching(message) });
  });
});

describe('joining', () => {
  it('tells a wrong code from a wrong token', async () => {
    const { url } = await start();
    const { code } = await createRoom(url, { players: TWO });
    expect(await codeOf(joinRoom(url, WRONG_CODE))).toBe('no-room');
    expect(await codeOf(joinRoom(url, code, { token: 'nonsense' }))).toBe('bad-token');
    expect((await join(url, code, { watch: true })).seats.every(({ free }) => free)).toBe(true);
  });

  it('keeps a name as text, on one line, and refuses one that is too long', async () => {
    const { url } = await start();
    const { code } = await createRoom(url, { players: Array(4).fill('human') });
    expect(MAX_NAME).toBe(NAME_LIMIT);
    await expect(joinRoom(url, code, { name: 'a'.repeat(MAX_NAME + 1) })).rejects.toThrow(/at most 60/);
    let room;
    for (const name of [`<img src=x> '); DROP TABLE rooms;--`, ' Zoé\n\u0000\u202e 👩‍🚀 ', '  ', '__proto__']) {
      room = await join(url, code, { name });
    }
    expect(room.seats.map(({ name }) => name)).toEqual([
      `<img src=x> '); DROP TABLE rooms;--`,
      'Zoé 👩‍🚀',
      undefined,
      '__proto__',
    ]);
  });

  it.each([
    [{ protocol: 2 }, /update the server/],
    [{ protocol: 0 }, /reload the page/],
    [{}, /reload the page/],
  ])('refuses a client whose handshake is %j', async (auth, message) => {
    const error = await rawDevice((await start()).url, { auth }).catch((thrown) => thrown);
    expect(error.data).toEqual({ code: 'other-version', message: expect.stringMatching(message) });
  });

  it('does not misread a room that a newer server has stored', async () => {
    const { url, store } = await start();
    await store.create('12345678', '{"version":2}');
    expect(await codeOf(joinRoom(url, '12345678'))).toBe('other-version');
  });
});

describe('messages', () => {
  it('answers any message with a refusal or a result, and the room plays on', async () => {
    const { url, logs } = await start({ limits: { refusals: perHour(10_000) } });
    const { rooms, code } = await seatAll(url);
    const device = await rawDevice(url);
    await device.ask('join', { code, token: rooms[0].token });
    const names = ['create', 'join', 'play', 'nextRound', 'end', 'rematch', 'giveToBot', 'takeBack', 'leave'];
    const fields = fc.constantFrom(
      'deal',
      'turn',
      'move',
      'id',
      'seat',
      'ownerToken',
      'players',
      'rules',
      'code',
    );
    const values = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(0, 1, ID, TWO, code));
    const messages = fc.tuple(
      fc.constantFrom(...names, 'constructor', '__proto__', 'update', 7),
      fc.array(fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.dictionary(fields, values)), { maxLength: 2 }),
    );
    const codes = new Set();
    for (const [name, request] of fc.sample(messages, { seed: 13, numRuns: 600 })) {
      device.socket.emit(name, ...request);
      codes.add((await device.ask(name, ...request)).error?.code);
    }
    await device.ask('play', Buffer.from('bytes'));
    expect([...codes]).toEqual(expect.arrayContaining(['bad-message', 'bad-option']));
    expect(logs.filter((line) => JSON.parse(line).level >= 50)).toEqual([]);
    expect(rooms[1].state.view.history).toEqual([]);
    await playRound(rooms);
  });

  it('refuses a step from outside a room, and a second room on one connection', async () => {
    const { url } = await start();
    const { code } = await createRoom(url, { players: TWO });
    const { ask } = await rawDevice(url);
    expect((await ask('refresh', {})).error.code).toBe('no-room');
    const joins = await Promise.all([
      ask('join', { code, claim: ID }),
      ask('join', { code, claim: `${ID}2` }),
    ]);
    expect(joins.map(({ seat, error }) => seat ?? error.code)).toEqual([0, 'bad-message']);
  });

  it('plays a repeated request once, and refuses a move that was chosen for an earlier turn', async () => {
    const { url } = await start();
    const { rooms, code } = await seatAll(url);
    const { ask } = await rawDevice(url);
    await ask('join', { code, token: rooms[0].token });
    const request = { deal: 1, turn: 0, move: formatMove(legalMoves(rooms[0].state.view)[0]), id: ID };
    expect((await ask('play', request)).update.round.turns).toHaveLength(1);
    expect(await ask('play', request)).toEqual({});

    await until(rooms[1], ({ state }) => state.view.turn === 1);
    while (rooms[1].state.view.turn === 1) await rooms[1].play(legalMoves(rooms[1].state.view)[0]);
    expect((await ask('play', { ...request, id: `${ID}2` })).error.code).toBe('too-late');
  });

  it('drops a connection that sends too many bytes', async () => {
    const { socket } = await rawDevice((await start()).url);
    socket.emit('create', { players: 'x'.repeat(20_000) });
    await once(socket, 'disconnect');
    expect(socket.connected).toBe(false);
  });
});

describe('rate limits', () => {
  it('are never met by a class of 30 behind one address', async () => {
    const { url } = await start();
    const pupil = async () => {
      // Each pupil makes three rooms, mistypes five codes, reloads ten times, and plays a round at full speed.
      for (let times = 0; times < 2; times++) await createRoom(url, { players: TWO });
      for (let times = 0; times < 5; times++) expect(await codeOf(joinRoom(url, WRONG_CODE))).toBe('no-room');
      const { rooms, code } = await seatAll(url, { players: ['human', 'easy'] });
      for (let times = 0; times < 10; times++) (await joinRoom(url, code, { token: rooms[0].token })).close();
      await playRound(rooms);
    };
    await Promise.all(Array.from({ length: 30 }, pupil));
  });

  it('stop the making of rooms', async () => {
    const { url } = await start();
    const { ask } = await rawDevice(url);
    const answers = await Promise.all(
      Array.from({ length: DEFAULT_LIMITS.rooms.times + 1 }, () => ask('create', { players: TWO })),
    );
    expect(answers.flatMap(({ error }) => error?.code ?? [])).toEqual(['too-many']);
  });

  it('stop guesses without telling a right code from a wrong one, and lock nobody out of a seat', async () => {
    const { url } = await start({ limits: { guesses: perHour(3) } });
    const { rooms, code } = await seatAll(url);
    const guesses = await Promise.all(Array.from({ length: 6 }, () => codeOf(joinRoom(url, WRONG_CODE))));
    expect(guesses.sort()).toEqual([...Array(3).fill('no-room'), ...Array(3).fill('too-many')]);
    expect(await codeOf(joinRoom(url, code, { watch: true }))).toBe('too-many');
    expect(await codeOf(joinRoom(url, code, { token: 'guess' }))).toBe('too-many');
    expect(await codeOf(joinRoom(url, WRONG_CODE, { token: 'guess' }))).toBe('too-many');
    expect((await join(url, code, { token: rooms[1].token })).seat).toBe(1);
  });

  it('stop a device that keeps sending refused moves, and no other', async () => {
    const { rooms } = await seatAll((await start({ limits: { refusals: perHour(4) } })).url);
    const codes = [];
    for (let times = 0; times < 5; times++) codes.push(await codeOf(rooms[1].play('draw')));
    expect(codes).toEqual([...Array(4).fill('not-your-turn'), 'too-many']);
    await rooms[0].play(legalMoves(rooms[0].state.view)[0]);
  });

  it.each([
    [0, 'too-many'],
    [1, 'ok'],
  ])('count messages by address, and believe %i proxies', async (proxies, second) => {
    const { url } = await start({ proxies, limits: { messages: perHour(2) } });
    const from = (address) => rawDevice(url, { extraHeaders: { 'X-Forwarded-For': address } });
    const { ask } = await from('192.0.2.1');
    expect((await ask('refresh', {})).error.code).toBe('no-room');
    expect((await ask('refresh', {})).error.code).toBe('too-many');
    expect(
      await from('192.0.2.2').then(
        () => 'ok',
        ({ data }) => data.code,
      ),
    ).toBe(second);
  });

  it.each([
    ['::ffff:192.0.2.1', undefined, 0, '192.0.2.1'],
    ['127.0.0.1', 'made-up, 192.0.2.1', 1, '192.0.2.1'],
    ['127.0.0.1', 'made-up, 192.0.2.1:5123, 192.0.2.9', 2, '192.0.2.1'],
    ['127.0.0.1', undefined, 1, '127.0.0.1'],
    ['2001:db8::7:1', undefined, 0, '2001:db8:0:0::/64'],
    ['::1', '[2001:0DB8:1:2:3:4:5:6]:443', 1, '2001:db8:1:2::/64'],
  ])('take %s, forwarded for %s through %i proxies, as %s', (peer, header, proxies, address) => {
    expect(addressOf(peer, header, proxies)).toBe(address);
  });
});
