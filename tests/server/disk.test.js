import { legalMoves } from 'hexacodo';
import { createRoom } from 'hexacodo/online';
import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { startProcess } from './support/process.js';
import { join, playRound, seatAll } from './support/server.js';
import { SQLITE } from './support/stores.js';
import { historyOf, moverOf, playTurn, untilAll } from './support/turns.js';

/** Less than a page, so that a write is cut off in its middle. */
const BYTES_LEFT = 1000;

/** The system then fails the process's writes past that size, as on a full disk. It needs no privilege. */
function limitFiles({ pid }, bytes) {
  execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`]);
}

// Only Linux can change the limits of a running process.
describe.runIf(process.platform === 'linux')('a full disk', () => {
  async function fullRoom() {
    const database = await SQLITE.fresh();
    const server = await startProcess(database);
    const { code, rooms } = await seatAll(server.url);
    const played = [];
    const fill = async () => {
      played.push(await playTurn(rooms));
      limitFiles(server, statSync(`${database.dataDir}/rooms.db-wal`).size + BYTES_LEFT);
      const mover = moverOf(rooms);
      await expect(mover.play(legalMoves(mover.state.view)[0])).rejects.toMatchObject({ code: 'not-saved' });
      for (const room of rooms) expect(historyOf(room)).toEqual(played);
    };
    await fill();
    return { server, code, rooms, played, fill };
  }

  it('refuses a move, tells the players, and lets them play on once there is room', async () => {
    const { server, code, rooms, played, fill } = await fullRoom();
    await untilAll(rooms, ({ problem }) => problem === 'not-saved');
    expect(await server.health()).toBe(503);
    await expect(createRoom(server.url, { players: ['human', 'easy'] })).rejects.toMatchObject({
      code: 'not-saved',
    });
    expect(historyOf(await join(server.url, code, { watch: true }))).toEqual(played);

    limitFiles(server, 'unlimited');
    await untilAll(rooms, ({ status }) => status === 'playing');
    expect(await server.health()).toBe(200);

    await fill();
    limitFiles(server, 'unlimited');
    await playRound(rooms);
    expect(historyOf(await join(server.url, code, { watch: true }))).toEqual(historyOf(rooms[0]));
    expect(historyOf(rooms[0]).slice(0, played.length)).toEqual(played);
  });

  it('keeps every acknowledged move, and not the refused one, through a kill', async () => {
    const { server, code, played } = await fullRoom();
    await server.kill();
    await server.start();
    expect(historyOf(await join(server.url, code, { watch: true }))).toEqual(played);
  });
});
