// Runs the fuzz tests for longer than `npm test` does. FUZZ_RUNS sets how long.
import { spawnSync } from 'node:child_process';

const env = { FUZZ_RUNS: '200000', ...process.env };
const { status } = spawnSync('vitest run --project unit --testTimeout 0 fuzz puzzles/input', {
  shell: true,
  stdio: 'inherit',
  env,
});
process.exit(status ?? 1);
