// Measures the generator at each kind and level, and beside a release. Then it times the proof of level-5 `fill`s
// beside a SAT solver.
import { measureLevel } from './puzzles/generation.js';
import { compareWithRelease } from './puzzles/release.js';
import { compareWithSat } from './puzzles/sat.js';
import { machine, printTable } from './stats.js';

const SEEDS = Number(process.argv[2] ?? 200);

console.log(`${machine()}. ${SEEDS} seeds for each kind and level.`);
const levels = ['fill', 'bridge', 'win'].flatMap((kind) =>
  [1, 2, 3, 4, 5].map((level) => measureLevel(kind, level, SEEDS)),
);
printTable(
  [
    'Kind',
    'Level',
    'Median ms (95%)',
    'Worst ms',
    'Nodes',
    'Memo hits',
    'Distinct',
    'Tiles to lay',
    'Look-ahead',
    'Failing tries',
    'Difficulty',
  ],
  levels.map(({ row }) => row),
);
await compareWithRelease(4 * SEEDS);
compareWithSat(levels[4].puzzles);
