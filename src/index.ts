// The engine's public names. Each is a promise: tests/engine/public-names.test.js pins them.
export type * from './types.js';
export { type ErrorCode, HexacodoError } from './errors.js';
export { Game, type GameOptions, type SavedGame } from './game.js';
export { Match, type MatchOptions, type SavedMatch } from './match.js';
export { formatMove, parseMove } from './notation/moves.js';
export { perft } from './perft.js';
export * from './puzzles/index.js';
export { formatRecord, parseRecord } from './record.js';
export { simulate, type SimulateOptions, type Simulation } from './simulate.js';
export { type BotOptions, chooseMove, chooseMoveAsync } from './solver/bots.js';
export { hint, hintAsync } from './solver/hint.js';
export type { HintOptions } from './solver/request.js';
export { defaultTiles } from './tiles.js';
export { checkPlacement } from './verdict.js';
export { legalMoves } from './view.js';
