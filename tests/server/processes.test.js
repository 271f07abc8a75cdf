import { legalMoves } from 'hexacodo';
import { createRoom } from 'hexacodo/online';
import { describe, expect, it } from 'vitest';
import { startProcess } from './support/process.js';
import { join, playRound, until } from './support/server.js';
import { POSTGRES, STORES } from './support/stores.js';
import { historyOf, moverOf, playTurn, untilAll } from './support/turns.js';

const RACES = 30;

/** Two processes, with one person's seat on each. */
async function splitRoom(options) {
  const database = await POSTGRES.fresh();
  const servers = await Promise.all([startProcess(database), startProcess(database)]);
  const { code } = await createRoom(servers[0].url, { players: ['human', 'human'], ...options });
  const rooms = [];
  for (const { url } of servers) rooms.push(await join(url, code, { name: `Person ${rooms.length + 1}` }));
  await untilAll(rooms, ({ state }) => state);
  return { servers, code, rooms };
}

it.each(STORES)('starts four processes at once on a new database in $name', async ({ fresh }) => {
  const database = await fresh();
  const servers = await Promise.all([1, 2, 3, 4].map(() => startProcess(database)));
  const { code } = await createRoom(servers[0].url, { players: Array(4).fill('human') });
  const rooms = await Promise.all(servers.map(({ url }) => join(url, code)));
  expect(rooms.map(({ seat }) => seat).sort()).toEqual([0, 1, 2, 3]);
});

describe.runIf(STORES.includes(POSTGRES))('two processes on PostgreSQL', () => {
  it('let seats on different ones play a match together', async () => {
    const { rooms } = await splitRoom({ rounds: 2 });
    await playRound(rooms);
    const first = rooms[0].state.view.result.scores;
    await Promise.all(rooms.map((room) => room.nextRound()));
    await playRound(rooms);
    const totals = rooms[0].state.view.result.scores.map((score, seat) => score + first[seat]);
    for (const { state } of rooms) expect(state).toMatchObject({ round: 2, over: true, totals });
    expect(historyOf(rooms[1])).toEqual(historyOf(rooms[0]));
  });

  it('let exactly one of two moves that are sent at once stand', async () => {
    const { servers, code, rooms } = await splitRoom({ rules: { draw: 'free' } });
    // Each seat gets a second device, on the other process.
    const twins = await Promise.all(
      rooms.map(({ token }, seat) => join(servers[1 - seat].url, code, { token })),
    );
    const devices = [...rooms, ...twins];
    for (let race = 0; race < RACES; race++) {
      const { view, round } = rooms[0].state;
      if (view.result) {
        await rooms[0].nextRound();
        await untilAll(devices, ({ state }) => state.round > round);
      }
      const before = historyOf(rooms[0]);
      const { seat, state } = moverOf(rooms);
      const legal = legalMoves(state.view);
      const moves = [legal[0], legal.at(-1)];
      const results = await Promise.allSettled([rooms[seat].play(moves[0]), twins[seat].play(moves[1])]);

      const winner = results.findIndex(({ status }) => status === 'fulfilled');
      expect(results.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
      expect(['too-late', 'not-your-turn']).toContain(results[1 - winner].reason.code);
      await untilAll(devices, (room) => historyOf(room).length > before.length);
      for (const room of devices) expect(historyOf(room)).toEqual([...before, { seat, move: moves[winner] }]);
    }
  });

  it("play a killed one's bot, show its seat as away, and take that seat back on the other", async () => {
    const { servers, code, rooms } = await splitRoom({ players: ['human', 'expert', 'human'] });
    const [lost, left] = rooms;
    const played = [];
    while (lost.state.view.turn === 0) played.push(await playTurn([lost]));
    await servers[0].kill();

    await until(left, ({ state }) => state.view.turn === 2);
    expect(historyOf(left)[played.length].seat).toBe(1);
    await until(left, ({ seats }) => seats[0].away);
    expect(left.seats[2].away).toBeUndefined();

    const back = await join(servers[1].url, code, { token: lost.token });
    await until(left, ({ seats }) => !seats[0].away);
    expect(back.state.view.hand).toBe(lost.state.view.hand);
    expect(historyOf(back)).toEqual(historyOf(left));
  });
});
