// The module that solves, explains and makes puzzles. Each export below the first line is one call: see src/wasm/.
export { openInput, outputAddress, outputLength } from './base/exchange';
export { generate, resume, solve, takeCounts, weighMoves } from './puzzles/calls';
export * from './puzzles/fill/explain';
