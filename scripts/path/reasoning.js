// The ideas that a puzzle needs and the effort that it takes, read from its hints along the solution.
import { CHAPTERS } from './chapters.js';

const handOf = (puzzle) => puzzle.hand ?? puzzle.hands[0];
const hasReason = (steps, code) => steps.some(({ reason }) => reason.code === code);
const hasTry = (steps, test) => steps.some(({ tries }) => tries.some(test));

/** For each kind, whether a puzzle needs an idea. `steps` are the hints for the person's own moves. */
const IDEAS = {
  fill: {
    matching: () => true,
    'colours-joker': (_, { board, hand }) => (board + hand).includes('C'),
    'points-joker': (_, { board, hand }) => (board + hand).includes('P'),
    'joker-between': (steps) => hasReason(steps, 'joker-between'),
    'only-place': (steps) => hasReason(steps, 'only-place'),
    'dead-end': (steps) => hasTry(steps, ({ code }) => code === 'dead-cell' || code === 'no-place'),
    counting: (steps) => hasTry(steps, ({ code }) => code === 'too-few-jokers'),
    chain: (steps) => hasTry(steps, ({ steps: moves }) => moves > 0),
  },
  bridge: {
    bridge: () => true,
    'right-way': (steps) => hasTry(steps, ({ steps: moves }) => moves > 0),
    'long-bridge': (steps) => hasTry(steps, ({ steps: moves }) => moves > 2),
  },
  win: {
    'going-out': () => true,
    blocking: (steps) => hasReason(steps, 'blocks'),
    'looking-ahead': (steps) => hasTry(steps, ({ steps: moves }) => moves > 1),
    'whole-plan': (steps) => hasTry(steps, ({ steps: moves }) => moves > 2),
  },
};

function followHints(puzzle, puzzleHint) {
  const hints = [];
  for (const played = []; ;) {
    const hint = puzzleHint(puzzle, played);
    if (!hint.move) return { hints, isSolved: hint.reason.code === 'solved' };
    hints.push(hint);
    played.push(hint.move);
  }
}

/** A step costs one for each series left to choose from, and more for each try, the later that it fails. */
function effortOf(steps, hand) {
  let effort = 0;
  for (const { move, tries } of steps) {
    effort += new Set(hand).size + tries.reduce((sum, failed) => sum + (1 + failed.steps) ** 2, 0);
    hand = hand.replace(move.series, '');
  }
  return effort;
}

/** The idea of the latest chapter among those that some steps need. */
function latestIdea(steps, puzzle) {
  return CHAPTERS.findLast(({ idea }) => IDEAS[puzzle.kind][idea]?.(steps, puzzle)).idea;
}

/** `idea` is that of the latest chapter which the puzzle needs, and `firstIdea` the same for its first move alone. */
export function reasoningOf(puzzle, puzzleHint) {
  const { hints, isSolved } = followHints(puzzle, puzzleHint);
  const steps = hints.filter(({ reason }) => reason.code !== 'defence');
  return {
    steps,
    isExplained: isSolved && !hasReason(steps, 'search'),
    idea: latestIdea(steps, puzzle),
    firstIdea: latestIdea(steps.slice(0, 1), puzzle),
    effort: effortOf(steps, handOf(puzzle)),
    lookAhead: Math.max(0, ...steps.flatMap(({ tries }) => tries.map((failed) => failed.steps))),
  };
}
