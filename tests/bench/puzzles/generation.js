// How quick, how varied and how hard the generated puzzles are. All but the time is read from the public hints.
import { generatePuzzle, puzzleHint } from '../../../dist/index.js';
import { readCells } from '../../engine/puzzles/slow.js';
import { readBoard, SIX, writeTile } from '../../engine/reference/rules.js';
import { margin, mean, median, medianInterval } from '../stats.js';

const turned = ({ q, r, rotation, ...rest }) => ({ ...rest, q: -r, r: q + r, rotation: (rotation + 1) % 6 });

/** The same text for puzzles that differ only by a rotation or a shift of the whole. */
function canonical({ board, cells = '', hand, hands }) {
  let items = [
    ...readBoard(board),
    ...readCells(cells).map((cell) => ({ ...cell, series: '?', rotation: NaN })),
  ];
  const texts = SIX.map(() => {
    items = items.map(turned).sort((a, b) => a.r - b.r || a.q - b.q);
    return items
      .map((item) => writeTile({ ...item, q: item.q - items[0].q, r: item.r - items[0].r }))
      .join(' ');
  });
  return `${texts.sort()[0]} ${hand ?? hands}`;
}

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
  const puzzles = Array.from({ length: seeds }, (_, seed) => {
    const start = performance.now();
    const puzzle = generatePuzzle({ kind, level, seed });
    times.push(performance.now() - start);
    return puzzle;
  });
  const tries = puzzles.map(triesOf);
  const difficulty = tries.map((lengths) => lengths.reduce((sum, length) => sum + length, 0));
  const [low, high] = medianInterval(times);
  const row = [
    kind,
    level,
    `${median(times).toFixed(1)} (${low.toFixed(1)} to ${high.toFixed(1)})`,
    Math.max(...times).toFixed(0),
    new Set(puzzles.map(canonical)).size,
    mean(puzzles.map(({ hand, hands }) => (hand ?? hands[0]).length)).toFixed(1),
    mean(tries.map((lengths) => Math.max(0, ...lengths))).toFixed(1),
    mean(tries.map(({ length }) => length)).toFixed(1),
    `${mean(difficulty).toFixed(1)} ± ${margin(difficulty).toFixed(1)}`,
  ];
  console.error(`${kind} ${level} done`);
  return { puzzles, row };
}
