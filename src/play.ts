// The engine's public names for playing. A script with the board alone has these, and no puzzles.
export type * from './types.js';
export { type ErrorCode, HexacodoError } from './errors.js';
export { Game, type GameOptions, type SavedGame } from './game.js';
export { Match, type MatchOptions, rankTotals, type SavedMatch } from './match.js';
export type { MatchSource, MatchState } from './match-source.js';
export { formatMove, parseMove } from './notation/moves.js';
export { formatTiles, parseTiles } from './notation/tiles.js';
export { perft } from './perft.js';
export { ready } from './ready.js';
export { formatRecord, parseRecord } from './record.js';
export { simulate, type SimulateOptions, type Simulation } from './simulate.js';
export { type BotOptions, chooseMove, chooseMoveAsync } from './solver/bots.js';
export { hint, hintAsync } from './solver/hint.js';
export type { HintOptions } from './solver/query.js';
export { type ReviewOptions, reviewRound, reviewRoundAsync } from './solver/review.js';
export { defaultTiles } from './tiles.js';
export { checkPlacement } from './verdict.js';
export { checkMove, legalMoves } from './view.js';
