// Measures the solver. Name some parts to run only those: npm run bench:solver -- ladder workers
import { parseArgs } from 'node:util';
import { measureFourPlayers, measureLadder, measureStrength } from './solver/strength.js';
import { measureHintTime } from './solver/time.js';
import { measureWorkers } from './solver/workers.js';
import { machine } from './stats.js';

const PARTS = {
  workers: measureWorkers,
  time: measureHintTime,
  ladder: measureLadder,
  strength: measureStrength,
  four: measureFourPlayers,
};

const { values, positionals } = parseArgs({
  options: { games: { type: 'string', default: '2000' } },
  allowPositionals: true,
});
console.log(machine());
for (const name of positionals.length ? positionals : Object.keys(PARTS)) {
  if (!Object.hasOwn(PARTS, name)) throw new Error(`No part is named "${name}". Use: ${Object.keys(PARTS)}`);
  await PARTS[name](Number(values.games));
}
