// The room server on each store, beside a bare Socket.IO relay: moves a second, the time of a move, and memory.
import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { chosenStores } from '../server/support/chosen-stores.js';
import { createDatabase, startPostgres } from '../server/support/postgres.js';
import { Subject } from './server/subject.js';
import { Table } from './server/table.js';
import { formatRatios, machine, median, medianInterval, printTable, quantile } from './stats.js';

const SIZES = [100, 1000];
/** The server checks its rooms every two seconds, so each window holds one check. */
const WINDOW_SECONDS = 2;
const LONG_MATCH = 1000;
const ROUNDS_COMPARED = 20;
const MATCH_PAIRS = 21;
/** The time that a server is given to drop its closed rooms. */
const SETTLE_MS = 2000;

const { values } = parseArgs({ options: { repeats: { type: 'string', default: '9' } } });
const repeats = Number(values.repeats);
if (!Number.isInteger(repeats) || repeats < 1) throw new Error('--repeats must be a whole number, from 1.');
const stores = chosenStores('sqlite,postgres');

const number = (value, digits = 0) =>
  value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits });

function spread(samples, digits) {
  const [low, high] = medianInterval(samples).map((value) => number(value, digits));
  return `${number(median(samples), digits)} (${low} to ${high})`;
}

const column = (runs, key) => runs.map((run) => run[key]);
const ratios = (runs, others, key) => runs.map((run, index) => run[key] / others[index][key]);

async function measureLoads(cases) {
  for (const { subject, rooms } of cases) {
    await subject.openRooms(rooms);
    await subject.saturate(1000 * WINDOW_SECONDS);
  }
  for (let repeat = 0; repeat < repeats; repeat++) {
    console.error(`Repeat ${repeat + 1} of ${repeats}`);
    const order = repeat % 2 ? cases.toReversed() : cases;
    for (const { subject, full } of order) full.push(await subject.saturate(1000 * WINDOW_SECONDS));
    for (const { subject, paced } of order) paced.push(await subject.pace(WINDOW_SECONDS));
  }
}

/** A room's share is what the heap gives back when the rooms close, so that compiled code does not count. */
async function measureMemory(cases) {
  for (const each of cases) each.memory = await each.subject.memory();
  for (const { subject } of cases) subject.closeRooms();
  await setTimeout(SETTLE_MS);
  const held = ({ heapUsed, external }) => heapUsed + external;
  for (const each of cases)
    each.roomBytes = (held(each.memory) - held(await each.subject.memory())) / each.rooms;
}

/** Compares whole rounds of a new match with those of a long one, by turns, in a server that has no other room. */
async function measureLongMatch({ name, subject }) {
  const playRounds = (table, rounds) =>
    subject.measure(async (times) => {
      for (const last = table.deal + rounds; table.deal < last;) times.push(await table.move());
    });
  const old = await Table.open(subject);
  await playRounds(old, LONG_MATCH);
  const [early, late] = [[], []];
  for (let pair = 0; pair < MATCH_PAIRS; pair++) {
    const young = await Table.open(subject);
    early.push(await playRounds(young, ROUNDS_COMPARED));
    late.push(await playRounds(old, ROUNDS_COMPARED));
    young.close();
  }
  old.close();
  const costs = [early, late].map((runs) => spread(column(runs, 'server')));
  return [
    name,
    ...costs,
    formatRatios(ratios(late, early, 'server')),
    formatRatios(ratios(early, late, 'rate')),
  ];
}

function report(cases) {
  const find = (name, rooms) => cases.find((each) => each.name === name && each.rooms === rooms);
  const busy = (runs, key) => `${number(median(runs.map((run) => (run[key] * run.rate) / 10_000)))}%`;
  printTable(
    [
      'At full load',
      'Rooms',
      'Moves a second',
      'Against the relay',
      'CPU a move, µs',
      'Against the relay, by CPU',
    ],
    cases.map(({ name, rooms, full }) => [
      name,
      number(rooms),
      spread(column(full, 'rate')),
      formatRatios(ratios(full, find('relay', rooms).full, 'rate')),
      spread(column(full, 'server')),
      formatRatios(ratios(find('relay', rooms).full, full, 'server')),
    ]),
  );
  printTable(
    [
      'Share of a core at full load',
      'Rooms',
      'Server',
      'Load generator',
      'PostgreSQL',
      'Median to the update, ms',
    ],
    cases.map(({ name, rooms, full }) => [
      name,
      number(rooms),
      ...['server', 'generator', 'database'].map((key) => busy(full, key)),
      number(median(full.map(({ times }) => median(times))), 1),
    ]),
  );
  printTable(
    [
      'A move a second in each room',
      'Rooms',
      'Median to the update, ms',
      '99th percentile',
      'CPU a move, µs',
      'PostgreSQL',
    ],
    cases.map(({ name, rooms, paced }) => [
      name,
      number(rooms),
      spread(
        paced.map(({ times }) => median(times)),
        2,
      ),
      number(quantile(column(paced, 'times').flat(), 0.99), 1),
      spread(column(paced, 'server')),
      number(median(column(paced, 'database'))),
    ]),
  );
  printTable(
    ['Memory', 'Rooms', 'Process, MB', 'Heap for a room, kB'],
    cases.map(({ name, rooms, memory, roomBytes }) => [
      name,
      number(rooms),
      number(memory.rss / 1e6),
      number(roomBytes / 1000, 1),
    ]),
  );
  printTable(
    [
      '1,000 rooms against 100',
      'CPU a move, at full load',
      'CPU a room, at a move a second',
      'Heap for a room',
    ],
    ['relay', ...stores].map((name) => {
      const [small, large] = SIZES.map((rooms) => find(name, rooms));
      const costs = ['full', 'paced'].map((load) => formatRatios(ratios(large[load], small[load], 'server')));
      return [name, ...costs, `${number(large.roomBytes / small.roomBytes, 2)}×`];
    }),
  );
}

// The system's temporary folder is often in memory, where a commit would not wait for a disk.
const folder = mkdtempSync(fileURLToPath(new URL('../../build/bench-server-', import.meta.url)));
const cases = [];
let postgres;
try {
  postgres = stores.includes('postgres') ? await startPostgres() : undefined;
  for (const rooms of SIZES) {
    for (const name of ['relay', ...stores]) {
      const databaseUrl = name === 'postgres' ? await createDatabase(postgres.url) : undefined;
      const database = name === 'relay' ? undefined : { dataDir: join(folder, String(rooms)), databaseUrl };
      cases.push({ name, rooms, subject: await Subject.start(database), full: [], paced: [] });
    }
  }
  console.log(machine());
  await measureLoads(cases);
  await measureMemory(cases);
  report(cases);
  const rows = [];
  for (const store of stores) rows.push(await measureLongMatch(cases.find(({ name }) => name === store)));
  const [early, late] = [
    `CPU a move in rounds 1 to ${ROUNDS_COMPARED}, µs`,
    `After round ${number(LONG_MATCH)}`,
  ];
  printTable(['A long match', early, late, 'Late against early', 'The same, by the clock'], rows);
} finally {
  await Promise.all(cases.map(({ subject }) => subject.stop()));
  await postgres?.remove();
  rmSync(folder, { recursive: true });
}
