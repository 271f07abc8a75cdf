// Learns the weights of the playout policy by self-play, from nothing, and rewrites assembly/policy/weights.ts.
// It is seeded: the same source gives the same weights. Usage: npm run tune [-- STEPS]
import { readFileSync, writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';
import { format, resolveConfig } from 'prettier';
import { runnerImport } from 'vite';
import { embed } from '../plugins/embed.js';

const STEPS = Number(process.argv[2] ?? 2000);
const ROUNDS_A_STEP = 4000;
/** The number of players at each step, in a cycle. */
const TABLES = [2, 2, 2, 3, 2, 2, 2, 4];
const FIRST_RATE = 1.2;
const LAST_RATE = 0.05;
/** Pulls the weights towards zero, which keeps some variety in playouts. */
const DECAY = 0.0025;
/** The constants of the Adam optimiser. The floor slows down weights that are seldom used. */
const MOMENTUM = 0.9;
const SMOOTHING = 0.99;
const FLOOR = 0.3;
const LARGEST_WEIGHT = 127;

const WASM = 'build/tuning.wasm';
const TARGET = 'assembly/policy/weights.ts';

const source = async (path) => (await runnerImport(`./src/${path}.ts`, { plugins: [embed()] })).module;
const [{ runJob }, { encodeTable }, { resolveRules }] = await Promise.all(
  ['wasm/job', 'wasm/encode', 'rules'].map(source),
);

const { error } = await asc.main(['assembly/tuning.ts', '--outFile', WASM], { stderr: process.stderr });
if (error) throw error;
const instance = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(WASM)));

const rules = resolveRules();
const [weights, drift, spread] = [0, 1, 2].map(() => Array(instance.exports.weightCount.value).fill(0));

for (let step = 1; step <= STEPS; step++) {
  const table = encodeTable({ rules, board: [], players: TABLES[step % TABLES.length], turn: 0, passes: 0 });
  const input = [...table, rules.handSize, ROUNDS_A_STEP, step, ...weights.map(Math.round)];
  const gradient = new Float32Array(runJob(instance, 'selfPlay', input).next().value.buffer);
  const rate = LAST_RATE + FIRST_RATE * (1 - step / STEPS);
  weights.forEach((weight, index) => {
    const slope = gradient[index] - DECAY * weight;
    drift[index] += (1 - MOMENTUM) * (slope - drift[index]);
    spread[index] += (1 - SMOOTHING) * (slope ** 2 - spread[index]);
    const moved =
      weight + (rate * drift[index]) / (Math.sqrt(spread[index] / (1 - SMOOTHING ** step)) + FLOOR);
    weights[index] = Math.max(-LARGEST_WEIGHT, Math.min(LARGEST_WEIGHT, moved));
  });
  if (step % 100 === 0) console.error(`Step ${step} of ${STEPS}`);
}

const text = `// Written by \`npm run tune\`. features.ts says what each weight stands for.
import { Fixed } from '../base/fixed';

export const weights = changetype<Fixed<i8>>(memory.data<i8>([${weights.map(Math.round)}]));
`;
writeFileSync(TARGET, await format(text, { ...(await resolveConfig(TARGET)), filepath: TARGET }));
