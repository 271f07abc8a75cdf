// The size of each input. Each is far above real use, and is checked before any work is done.
export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 6;
/** With more, almost no hands give the last seats their share of the wins. */
export const MAX_EVEN_PLAYERS = 3;
export const MIN_HAND_SIZE = 2;
export const MAX_HAND_SIZE = 10;

export const MAX_SERIES = 8;
export const MAX_TILES = 64;
export const MAX_PIPS = 9;
export const MAX_PENALTY = 1000;

/** A setup may lie this far from the origin, and one step more for each tile after its first. */
export const SETUP_RADIUS = 64;
/** The furthest that play can take a setup. */
export const MAX_RADIUS = SETUP_RADIUS + MAX_TILES - 1;

/** Characters of notation, of a link or of a seed. */
export const MAX_TEXT = 50_000;
/** Characters of a saved game or match. */
export const MAX_SAVE_TEXT = 5_000_000;
/** The longest possible round has fewer than 500 moves. */
export const MAX_MOVES = 1000;
export const MAX_ROUNDS = 10_000;

export const MAX_SET_PUZZLES = 100;
export const MAX_PUPILS = 100;
/** Characters of a set's title, and of a pupil's name. */
export const MAX_TITLE = 120;
export const MAX_NAME = 60;

export const MAX_PERFT_DEPTH = 16;
export const MAX_SIMULATED_ROUNDS = 1_000_000_000;
export const MAX_PLAYOUTS = 10_000_000;
export const MAX_MS = 600_000;
export const MAX_WORKERS = 16;
