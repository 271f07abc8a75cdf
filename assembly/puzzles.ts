// The module that solves, explains and makes puzzles. The first line exports the means of exchange.
// Every other export is a call that src/wasm/ makes.
export { openInput, outputAddress, outputLength } from './base/exchange';
export { generate, resume, solve, takeCounts, weighMoves } from './puzzles/calls';
export * from './puzzles/fill/explain';
