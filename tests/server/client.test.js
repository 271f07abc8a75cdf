// The client on a network that fails, and with what people type.
import { legalMoves } from 'hexacodo';
import { createRoom, joinRoom } from 'hexacodo/online';
import { describe, expect, it } from 'vitest';
import { freePort, LOOPBACK } from '../../scripts/ports.js';
import { readRoomCode } from '../../src/online/code.ts';
import { readServer } from '../../src/online/connection.ts';
import { faultyNetwork } from './support/network.js';
import { join, playRound, seatAll, serve, until } from './support/server.js';
import { SQLITE } from './support/stores.js';

const start = async (options) => serve(await SQLITE.fresh(), options);
const firstMove = (room) => legalMoves(room.state.view)[0];

/** The first seat is behind the faulty network. */
async function twoSeats() {
  const { url, port } = await start();
  const network = await faultyNetwork(port);
  const { code } = await createRoom(url, { players: ['human', 'human'] });
  const rooms = [await join(network.url, code), await join(url, code)];
  await until(rooms[0], ({ state }) => state);
  return { network, rooms };
}

describe('on a network that fails', () => {
  it('takes one seat when the answer to joining is lost', async () => {
    const { url, port } = await start();
    const network = await faultyNetwork(port);
    const { code } = await createRoom(url, { players: ['human', 'human'] });
    network.loseAnswer('"token"');
    const room = await join(network.url, code, { name: 'Zoé' });
    expect(network.hasLost()).toBe(true);
    expect(room.seats).toEqual([
      { kind: 'human', name: 'Zoé' },
      { kind: 'human', free: true },
    ]);
    expect((await join(url, code, { token: room.token })).seat).toBe(0);
  });

  it('plays a move once, and says that it stood, when its answer is lost', async () => {
    const { network, rooms } = await twoSeats();
    const statuses = new Set();
    rooms[0].subscribe(() => statuses.add(rooms[0].status));
    network.loseAnswer('"turns":[{');
    await rooms[0].play(firstMove(rooms[0]));
    expect([...statuses]).toEqual(['offline', 'playing']);
    expect(rooms[0].state.view.history).toHaveLength(1);
    await playRound(rooms);
  });

  it('replaces a connection that has gone silent, and shows what it missed', async () => {
    const { network, rooms } = await twoSeats();
    await rooms[0].play(firstMove(rooms[0]));
    await until(rooms[1], ({ state }) => state.view.turn === 1);
    network.silence();
    await rooms[1].play(firstMove(rooms[1]));
    rooms[0].refresh();
    await until(rooms[0], ({ state }) => state.view.history.length === 2);
    expect(rooms[0].state.view.history).toEqual(rooms[1].state.view.history);
    await playRound(rooms);
  });

  it('stays closed when it is closed while a move waits for the connection', async () => {
    const { network, rooms } = await twoSeats();
    network.loseAnswer('"turns":[{');
    const move = rooms[0].play(firstMove(rooms[0]));
    rooms[0].subscribe(() => rooms[0].status === 'offline' && queueMicrotask(() => rooms[0].close()));
    await expect(move).rejects.toMatchObject({ code: 'offline' });
    rooms[0].refresh();
    await until(rooms[1], ({ seats }) => seats[0].away);
    expect(rooms[0].status).toBe('offline');
  });

  it('says so when there is no server', async () => {
    const url = `http://${LOOPBACK}:${await freePort()}`;
    await expect(createRoom(url, { players: ['human', 'easy'] })).rejects.toMatchObject({ code: 'offline' });
    await expect(joinRoom(url, '12345678')).rejects.toMatchObject({ code: 'offline' });
  });
});

describe('a room', () => {
  it('tells a listener of each change until it stops listening', async () => {
    const { rooms } = await seatAll((await start()).url);
    const lengths = [];
    const stop = rooms[0].subscribe(() => lengths.push(rooms[0].state.view.history.length));
    await rooms[0].play(firstMove(rooms[0]));
    stop();
    await playRound(rooms);
    expect(lengths).toEqual([1]);
  });

  it('works behind the proxy that Vue or Svelte puts around state', async () => {
    const { rooms } = await seatAll((await start()).url);
    await playRound(rooms.map((room) => new Proxy(room, {})));
    expect(rooms[0].state.record).toBe(rooms[1].state.record);
  });
});

describe('what people type', () => {
  it.each([
    '12345678',
    12345678,
    ' 1234 5678\n',
    '1234-5678',
    '12 34 56 78',
    '1234\u202f5678',
    '1234–5678',
    '１２３４５６７８',
    '« 1234 5678 »',
    '“1234 5678”',
    '\ufeff1234\u200b5678.',
    'https://play.example.org/room.html?room=12345678',
    '(https://play.example.org/room.html?lang=fr&amp;room=12345678&fbclid=abc).',
  ])('reads the code %j', (text) => expect(readRoomCode(text)).toBe('12345678'));

  it.each(['', '1234567', '123456789', '1234567O', 'room.html?room=1234567', undefined, {}])(
    'refuses the code %j',
    (text) => expect(() => readRoomCode(text)).toThrow(expect.objectContaining({ code: 'no-room' })),
  );

  it.each([
    ['https://play.example.org', 'https://play.example.org/'],
    [' https://play.example.org/games/?a#b ', 'https://play.example.org/games/'],
    ['http://192.0.2.1:8080/games', 'http://192.0.2.1:8080/games/'],
  ])('reads the server %j', (text, address) => expect(readServer(text)).toBe(address));

  it.each(['', 'play.example.org', 'ftp://example.org', undefined, 7])('refuses the server %j', (text) =>
    expect(() => readServer(text)).toThrow(expect.objectContaining({ code: 'bad-option' })),
  );
});
