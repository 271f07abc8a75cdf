// Which kinds and levels other tile sets give, and how much processor time the slowest answer takes.
import { generatePuzzle, solvePuzzle } from '../../../dist/index.js';
import { BOXES } from '../../engine/support/boxes.js';
import { machine, printTable } from '../stats.js';

const SEEDS = Number(process.argv[2] ?? 3);

const seconds = () => process.cpuUsage().user / 1e6;

function attempt(options) {
  const start = seconds();
  try {
    const { solutions, complete } = solvePuzzle(generatePuzzle(options));
    if (solutions.length !== 1 || !complete) throw new Error(`Not unique: ${JSON.stringify(options)}`);
    return { ...options, isMade: true, time: seconds() - start };
  } catch (error) {
    if (error.code !== 'bad-tiles') throw error;
    return { ...options, isMade: false, time: seconds() - start };
  }
}

/** The levels that were made, in brackets where some seeds were refused. */
function levelsOf(byLevel) {
  const made = byLevel.filter((tries) => tries.some(({ isMade }) => isMade));
  const names = made.map((tries) =>
    tries.every(({ isMade }) => isMade) ? tries[0].level : `(${tries[0].level})`,
  );
  return names.join(' ') || 'None';
}

function slowest(tries) {
  return tries.length ? Math.max(...tries.map(({ time }) => time)).toFixed(1) : '';
}

console.log(`${machine()}. ${SEEDS} seeds for each set, kind and level.`);
const rows = Object.entries(BOXES).map(([name, tiles]) => {
  const byKind = ['fill', 'bridge', 'win'].map((kind) =>
    [1, 2, 3, 4, 5].map((level) =>
      Array.from({ length: SEEDS }, (_, seed) => attempt({ kind, level, seed, tiles })),
    ),
  );
  const all = byKind.flat(2);
  console.error(`${name} done`);
  return [
    name,
    ...byKind.map(levelsOf),
    slowest(all.filter(({ isMade }) => isMade)),
    slowest(all.filter(({ isMade }) => !isMade)),
  ];
});
printTable(['Set', 'fill', 'bridge', 'win', 'Slowest puzzle, s', 'Slowest refusal, s'], rows);
