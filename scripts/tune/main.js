// Learns the weights of the playout policy by self-play, from nothing, and rewrites assembly/policy/weights.ts.
// It is seeded: the same source gives the same weights. Usage: npm run tune [-- STEPS]
import { readFileSync, writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';
import { format, resolveConfig } from 'prettier';
import { importSource } from '../source.js';

const STEPS = Number(process.argv[2] ?? 24_000);
const ROUNDS_A_STEP = 700;
/** The number of players at each step, in a cycle. */
const TABLES = [2, 2, 2, 3, 2, 2, 2, 4];
/** The first weights are random, up to this size, so that the units learn different things. */
const FIRST_SIZE = 8;
const FIRST_RATE = 0.22;
const LAST_RATE = 0.006;
/** Pulls the weights towards zero, so that those that do nothing compress well. */
const DECAY = 0.0003;
/** The constants of the Adam optimiser. The floor slows down weights that are seldom used. */
const MOMENTUM = 0.9;
const SMOOTHING = 0.99;
const FLOOR = 0.1;
const LARGEST_WEIGHT = 127;

const WASM = 'build/tuning.wasm';
const TARGET = 'assembly/policy/weights.ts';

const [{ runJob }, { encodeTable }, { resolveRules }, { seededRandom }] = await Promise.all(
  ['wasm/job', 'wasm/encode', 'rules', 'random'].map(importSource),
);

const { error } = await asc.main(['assembly/tuning.ts', '--enable', 'simd', '--outFile', WASM], {
  stderr: process.stderr,
});
if (error) throw error;
const instance = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(WASM)));

const rules = resolveRules();
const random = seededRandom('weights');
const weights = Array.from(
  { length: instance.exports.weightCount.value },
  () => random(2 * FIRST_SIZE + 1) - FIRST_SIZE,
);
const [meanSlope, meanSquare] = [0, 1].map(() => new Float64Array(weights.length));

for (let step = 1; step <= STEPS; step++) {
  const table = encodeTable({ rules, board: [], players: TABLES[step % TABLES.length], turn: 0, passes: 0 });
  const input = table.concat(rules.handSize, ROUNDS_A_STEP, step, weights.map(Math.round));
  const gradient = new Float32Array(runJob(instance, 'selfPlay', input).next().value.buffer);
  const rate = LAST_RATE + FIRST_RATE * (1 - step / STEPS);
  const warmUp = 1 - SMOOTHING ** step;
  gradient.forEach((slope, index) => {
    meanSlope[index] += (1 - MOMENTUM) * (slope - meanSlope[index]);
    meanSquare[index] += (1 - SMOOTHING) * (slope ** 2 - meanSquare[index]);
    const change =
      meanSlope[index] / (Math.sqrt(meanSquare[index] / warmUp) + FLOOR) - DECAY * weights[index];
    weights[index] = Math.max(-LARGEST_WEIGHT, Math.min(LARGEST_WEIGHT, weights[index] + rate * change));
  });
  if (step % 1000 === 0) console.error(`Step ${step} of ${STEPS}`);
}

const text = `// Written by \`npm run tune\`. network.ts says what each weight stands for.
import { Fixed } from '../base/fixed';

export const weights = changetype<Fixed<i8>>(memory.data<i8>([${weights.map(Math.round)}]));
`;
writeFileSync(TARGET, await format(text, { ...(await resolveConfig(TARGET)), filepath: TARGET }));
