import { legalMoves } from 'hexacodo';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { openStore } from '../../server/store/open.js';
import { seededRandom } from '../../src/random.js';
import { startProcess } from './support/process.js';
import { seatAll, until } from './support/server.js';
import { STORES } from './support/stores.js';
import { historyOf, moverOf, playTurn } from './support/turns.js';

const KILLS = 100;
const TABLES = 4;
const MOST_STEPS_A_LIFE = 40;
const MOST_DELAY_MS = 4;
const TEST_MS = 20 * 60_000;

/** Two devices that play without a pause. It keeps its own account of the match, and holds the server to it. */
class Table {
  moves = [];
  deal = 1;
  totals = [0, 0];
  /** The request that has been sent and not yet answered. */
  request;
  #random;

  constructor(rooms, seed, onFailure) {
    this.rooms = rooms;
    this.#random = seededRandom(seed);
    for (const room of rooms) {
      let seen = this.#momentOf(room);
      // After each restart, a device is sent the stored match anew. It must hold all that the device saw before.
      room.subscribe(() => {
        const now = this.#momentOf(room);
        const isBehind = now.deal === seen.deal ? !now.moves.startsWith(seen.moves) : now.deal < seen.deal;
        if (isBehind) onFailure(new Error(`A step was lost: ${JSON.stringify({ seen, now })}`));
        seen = now;
      });
    }
  }

  async step() {
    const { result } = this.rooms[0].state.view;
    await (result ? this.#dealAgain(result) : this.#move());
  }

  async #move() {
    const mover = moverOf(this.rooms);
    const legal = legalMoves(mover.state.view);
    const move = legal[this.#random(legal.length)];
    this.moves.push({ seat: mover.seat, move });
    await this.#send(mover, () => mover.play(move));
  }

  async #dealAgain({ scores }) {
    this.totals = this.totals.map((total, seat) => total + scores[seat]);
    for (const { state } of this.rooms) expect(state.totals).toEqual(this.totals);
    this.deal++;
    this.moves = [];
    await this.#send(this.rooms[0], () => this.rooms[0].nextRound());
  }

  async #send(sender, send) {
    const shows = (room) => room.state.round === this.deal && historyOf(room).length >= this.moves.length;
    // A device sends a request twice at most. After that, a person would look at the board and try again.
    for (let isRepeat = false; !shows(sender); isRepeat = true) {
      try {
        await (this.request = send());
        expect(shows(sender)).toBe(true);
      } catch (error) {
        const isExpected = error.code === 'offline' || (isRepeat && shows(sender));
        if (!isExpected) throw error;
        this.request = undefined;
        await setTimeout(10);
      }
    }
    this.request = undefined;
    for (const room of this.rooms) {
      await until(room, shows);
      expect(historyOf(room)).toEqual(this.moves);
    }
  }

  #momentOf(room) {
    const moves = historyOf(room).map((turn) => JSON.stringify(turn));
    return { deal: room.state.round, moves: moves.join() };
  }
}

async function storedProgress(database, code) {
  const store = await openStore(database);
  const { data } = await store.load(code).finally(() => store.close());
  return JSON.parse(data).progress;
}

describe.each(STORES)('a server on $name that is killed', ({ name, fresh }) => {
  it(`loses no acknowledged move and makes none twice, ${KILLS} times`, { timeout: TEST_MS }, async () => {
    const database = await fresh();
    const server = await startProcess(database);
    const random = seededRandom(`kills on ${name}`);
    let fail;
    const failure = new Promise((_, reject) => (fail = reject));
    const tables = [];
    for (let index = 0; index < TABLES; index++) {
      // Where drawing is free, a move that was repeated would often be legal.
      const { rooms } = await seatAll(server.url, { players: ['human', 'human'], rules: { draw: 'free' } });
      tables.push(new Table(rooms, `table ${index}`, fail));
    }

    let isPlaying = true;
    let onStep;
    const playing = tables.map(async (table) => {
      while (isPlaying) await table.step().then(() => onStep?.());
    });
    const afterSteps = (count) => new Promise((resolve) => (onStep = () => --count === 0 && resolve()));
    Promise.all(playing).catch(fail);

    try {
      for (let kills = 0; kills < KILLS;) {
        await Promise.race([failure, afterSteps(1 + random(MOST_STEPS_A_LIFE))]);
        await setTimeout(random(MOST_DELAY_MS));
        // Only a kill with a request in flight counts.
        if (tables.some(({ request }) => request)) kills++;
        await server.kill();
        await server.start();
        // This spares the wait before a device's own next attempt to connect.
        for (const room of tables.flatMap(({ rooms }) => rooms)) room.refresh();
      }
    } finally {
      isPlaying = false;
    }
    await Promise.race([failure, Promise.all(playing)]);
    await server.kill();
    for (const { rooms, deal, moves } of tables) {
      const progress = await storedProgress(database, rooms[0].code);
      expect([progress.deal, progress.game.moves.length]).toEqual([deal, moves.length]);
    }
    expect(Math.max(...tables.map(({ deal }) => deal))).toBeGreaterThan(1);
  });

  it('plays the turn that a bot was thinking about, once it is back', async () => {
    const database = await fresh();
    const server = await startProcess(database);
    // On a slow machine the bot can move before the kill, and then another room is tried.
    for (;;) {
      const { code, rooms } = await seatAll(server.url, { players: ['human', 'expert'] });
      const [room] = rooms;
      const played = [];
      while (room.state.view.turn === 0) played.push(await playTurn(rooms));
      await server.kill();
      const { game } = await storedProgress(database, code);
      await server.start();
      if (game.moves.length > played.length) continue;

      await until(room, ({ state }) => state.view.turn === 0);
      expect(historyOf(room).slice(0, played.length)).toEqual(played);
      expect(historyOf(room)[played.length].seat).toBe(1);
      return;
    }
  });
});
