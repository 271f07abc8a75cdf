export type * from './types.js';
export type * from './set-types.js';
export { generatePuzzle, generatePuzzleAsync } from './generate.js';
export { puzzleHint } from './hint.js';
export { judgePuzzleMove } from './judge.js';
export { formatPuzzle, parsePuzzle } from './link.js';
export { formatPuzzleResult, parsePuzzleResult } from './result.js';
export { formatPuzzleSet, parsePuzzleSet } from './set.js';
export { solvePuzzle, solvePuzzleAsync } from './solve.js';
