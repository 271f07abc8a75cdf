export type * from './types.js';
export { generatePuzzle, generatePuzzleAsync } from './generate.js';
export { puzzleHint } from './hint.js';
export { formatPuzzle, parsePuzzle } from './link.js';
export { solvePuzzle, solvePuzzleAsync } from './solve.js';
