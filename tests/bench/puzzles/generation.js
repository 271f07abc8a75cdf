// How quick, how varied and how hard the generated puzzles are. The difficulty is read from the public hints.
import { generatePuzzle, puzzleHint } from '../../../dist/index.js';
import { countsOf } from '../../engine/puzzles/counts.js';
import { margin, mean, median, medianInterval, percent } from '../stats.js';
import { processorMs } from './stopwatch.js';
import { canonicalPuzzle } from './variety.js';

/** For each try that the hints rule out on the way to the solution, the moves to make in one's head. */
function triesOf(puzzle) {
  const played = [];
  const lengths = [];
  let scans = 0;
  for (let hint = puzzleHint(puzzle, played); hint.move; hint = puzzleHint(puzzle, played)) {
    played.push(hint.move);
    lengths.push(...hint.tries.map(({ steps }) => steps + 1));
    if (hint.reason.code === 'only-place') scans++;
  }
  // Finding a tile's only place means trying it everywhere, which counts as one try.
  return [...lengths, ...Array(scans).fill(1)];
}

export function measureLevel(kind, level, seeds) {
  const times = [];
  const puzzles = [];
  const { nodes, lookUps, hits } = countsOf(() => {
    for (let seed = 0; seed < seeds; seed++) {
      const start = processorMs();
      puzzles.push(generatePuzzle({ kind, level, seed }));
      times.push(processorMs() - start);
    }
  });
  const tries = puzzles.map(triesOf);
  const difficulty = tries.map((lengths) => lengths.reduce((sum, length) => sum + length, 0));
  const [low, high] = medianInterval(times);
  const row = [
    kind,
    level,
    `${median(times).toFixed(1)} (${low.toFixed(1)} to ${high.toFixed(1)})`,
    Math.max(...times).toFixed(0),
    nodes ? (nodes / seeds).toFixed(0) : '',
    lookUps ? `${(hits / seeds).toFixed(0)} (${percent(hits / lookUps)})` : '',
    new Set(puzzles.map(canonicalPuzzle)).size,
    mean(puzzles.map(({ hand, hands }) => (hand ?? hands[0]).length)).toFixed(1),
    mean(tries.map((lengths) => Math.max(0, ...lengths))).toFixed(1),
    mean(tries.map(({ length }) => length)).toFixed(1),
    `${mean(difficulty).toFixed(1)} ± ${margin(difficulty).toFixed(1)}`,
  ];
  console.error(`${kind} ${level} done`);
  return { puzzles, row };
}
