import { formatMove, formatPuzzleResult, solvePuzzle } from '../../dist/index.js';

/** The storage of someone who has solved the first puzzles of a set. `hints` has the count for each of them. */
export function setProgress(storageKey, set, hints) {
  const work = hints.map((count, index) => {
    const played = solvePuzzle(set.puzzles[index]).solutions[0].map(formatMove).join(' ');
    return { attempt: { played }, hints: count, ms: 40_000, solved: true };
  });
  // A result code names its set as the storage does.
  const blank = set.puzzles.map(() => ({ solved: false, hints: 0, seconds: 0 }));
  const [, id] = formatPuzzleResult({ name: '', puzzles: blank }, set).split('.');
  const index = Math.min(hints.length, set.puzzles.length - 1);
  return { [`hexacodo:puzzle-set:${storageKey}:${id}`]: { people: [{ pupil: '', index, work }] } };
}
