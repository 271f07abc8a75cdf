// The module that plays the game. The first line exports the means of exchange.
// Every other export is a call that src/wasm/ makes.
export { openInput, outputAddress, outputLength } from './base/exchange';
export { dealEvenly } from './even/deal';
export { simulate } from './playout/simulate';
export { chooseOpener, rankSeats } from './rules/match';
export { checkPlacement, forceMove, legalMoves, perft, roundResult, tryMove } from './rules/referee';
export { listCandidates } from './solver/candidates';
export { sampleDeal } from './solver/deal';
export { resume, tryCandidates } from './solver/search';
