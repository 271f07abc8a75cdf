// One measured process with its rooms, and the loads that are put on it.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { queryPostgres } from '../../server/support/postgres.js';
import { Table } from './table.js';

const OPENED_AT_ONCE = 50;
/** Linux counts a process's time in hundredths of a second. */
const MICROSECONDS_A_TICK = 10_000;

const total = ({ user, system }) => user + system;

/** The microseconds of CPU that another process has used. It is NaN where there is no `/proc`. */
function cpuOf(pid) {
  try {
    const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11);
    return (Number(user) + Number(system)) * MICROSECONDS_A_TICK;
  } catch {
    return NaN;
  }
}

export class Subject {
  tables = [];
  #child;
  #database;

  /** With no database, it is the relay. */
  static async start(database) {
    const subject = new Subject();
    subject.#database = database;
    subject.#child = fork(new URL('target.js', import.meta.url), {
      execArgv: ['--expose-gc', ...process.execArgv],
    });
    subject.isRelay = !database;
    subject.port = await subject.#ask('start', database);
    return subject;
  }

  async openRooms(count) {
    while (this.tables.length < count) {
      const length = Math.min(OPENED_AT_ONCE, count - this.tables.length);
      this.tables.push(...(await Promise.all(Array.from({ length }, () => Table.open(this)))));
    }
  }

  closeRooms() {
    for (const table of this.tables.splice(0)) table.close();
  }

  /** Every room moves again as soon as its last move has arrived. */
  saturate(ms) {
    return this.measure(async (times) => {
      const end = performance.now() + ms;
      const play = async (table) => {
        while (performance.now() < end) times.push(await table.move());
      };
      await Promise.all(this.tables.map(play));
    });
  }

  /** Every room moves once a second, whatever the others do. The rooms are spread evenly over the second. */
  pace(seconds) {
    return this.measure(async (times) => {
      const start = performance.now();
      const play = async (table, index) => {
        for (let second = 0; second < seconds; second++) {
          await setTimeout(
            Math.max(start + 1000 * (second + index / this.tables.length) - performance.now(), 0),
          );
          times.push(await table.move());
        }
      };
      await Promise.all(this.tables.map(play));
    });
  }

  /** `load` adds each move's time to the list that it is given. The costs are in microseconds of CPU a move. */
  async measure(load) {
    const pids = await this.#databaseProcesses();
    const read = async () => ({
      server: total(await this.#ask('cpu')),
      database: pids.map(cpuOf),
      generator: total(process.cpuUsage()),
      ms: performance.now(),
    });
    const times = [];
    const before = await read();
    await load(times);
    const after = await read();
    const database = after.database.reduce((sum, cpu, index) => sum + (cpu - before.database[index] || 0), 0);
    return {
      times,
      rate: (1000 * times.length) / (after.ms - before.ms),
      server: (after.server - before.server) / times.length,
      generator: (after.generator - before.generator) / times.length,
      database: database / times.length,
    };
  }

  memory() {
    return this.#ask('memory');
  }

  async stop() {
    this.closeRooms();
    if (this.#child.kill('SIGINT')) await once(this.#child, 'exit');
  }

  async #databaseProcesses() {
    const url = this.#database?.databaseUrl;
    const sql = 'SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()';
    return url ? (await queryPostgres(url, sql)).map(({ pid }) => pid) : [];
  }

  async #ask(name, value) {
    this.#child.send([name, value]);
    return (await once(this.#child, 'message'))[0];
  }
}
