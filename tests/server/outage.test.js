import { legalMoves } from 'hexacodo';
import { createRoom } from 'hexacodo/online';
import { describe, expect, it, onTestFinished } from 'vitest';
import { startPostgres } from './support/postgres.js';
import { startProcess } from './support/process.js';
import { join, playRound } from './support/server.js';
import { POSTGRES, STORES } from './support/stores.js';
import { historyOf, moverOf, playTurn, untilAll } from './support/turns.js';

describe.runIf(STORES.includes(POSTGRES))('when PostgreSQL stops and starts again', () => {
  it('players on two processes are told, and then play on', async () => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.remove());
    const database = { databaseUrl: postgres.url };
    const servers = await Promise.all([startProcess(database), startProcess(database)]);
    const { code } = await createRoom(servers[0].url, { players: ['human', 'human'] });
    const rooms = [await join(servers[0].url, code), await join(servers[1].url, code)];
    const health = () => Promise.all(servers.map((server) => server.health()));
    await untilAll(rooms, ({ status }) => status === 'playing');

    const played = [];
    // The first is an orderly stop, and the second a crash.
    for (const signal of ['SIGINT', 'SIGQUIT']) {
      played.push(await playTurn(rooms));
      await postgres.stop(signal);
      await untilAll(rooms, ({ status }) => status === 'offline');
      expect(rooms.map(({ problem }) => problem)).toEqual(['not-saved', 'not-saved']);
      expect(await health()).toEqual([503, 503]);
      const mover = moverOf(rooms);
      await expect(mover.play(legalMoves(mover.state.view)[0])).rejects.toMatchObject({ code: 'not-saved' });
      await expect(join(servers[0].url, code, { watch: true })).rejects.toMatchObject({ code: 'not-saved' });

      await postgres.start();
      await untilAll(rooms, ({ status }) => status === 'playing');
      expect(await health()).toEqual([200, 200]);
      expect(historyOf(await join(servers[0].url, code, { watch: true }))).toEqual(played);
    }

    await playRound(rooms);
    expect(historyOf(rooms[0]).slice(0, played.length)).toEqual(played);
    expect(historyOf(rooms[1])).toEqual(historyOf(rooms[0]));
    for (const { output } of servers) {
      expect(output).toContain('"level":"error"');
      expect(output).not.toContain(new URL(postgres.url).password);
    }
  });
});
