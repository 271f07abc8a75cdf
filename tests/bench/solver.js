// Measures the solver. Name some parts to run only those: npm run bench:solver -- ladder workers
import { parseArgs } from 'node:util';
import { measureChances } from './solver/chances.js';
import { measureReasons } from './solver/reasons.js';
import {
  measureDuel,
  measureLadder,
  measureSequentially,
  measureTables,
  measureThrifty,
} from './solver/strength.js';
import { measureHintTime } from './solver/time.js';
import { measureWorkers } from './solver/workers.js';
import { machine } from './stats.js';

const PARTS = {
  workers: measureWorkers,
  time: measureHintTime,
  reasons: measureReasons,
  chances: measureChances,
  ladder: measureLadder,
  sprt: measureSequentially,
  duel: measureDuel,
  thrifty: measureThrifty,
  tables: measureTables,
};

const { values, positionals } = parseArgs({
  options: {
    baseline: { type: 'string', default: 'ae50568' },
    playouts: { type: 'string', default: '2000' },
    players: { type: 'string', default: '2' },
    rounds: { type: 'string' },
    share: { type: 'string', default: '1' },
  },
  allowPositionals: true,
});
const options = {
  baseline: values.baseline,
  playouts: Number(values.playouts),
  players: Number(values.players),
  share: Number(values.share),
  rounds: values.rounds && Number(values.rounds),
};
console.log(machine());
for (const name of positionals.length ? positionals : Object.keys(PARTS)) {
  if (!Object.hasOwn(PARTS, name)) throw new Error(`No part is named "${name}". Use: ${Object.keys(PARTS)}`);
  await PARTS[name](options);
}
