export type Range = [least: number, most: number];

/**
 * What a level asks of a puzzle. The first two are drawn at random, in src/puzzles/plans.ts.
 * docs/puzzle-levels.md says what the hardest step, the look-ahead and the effort are.
 * The rank is the hardest step of a `fill`, and the look-ahead of the other kinds.
 */
export type Level = [
  hand: Range,
  givenTiles: Range,
  span: number,
  jokerShare: number,
  leastSeries: number,
  rank: Range,
  effort: Range,
];

// prettier-ignore
export const FILL_LEVELS: Level[] = [
  // hand    given     span jokers series rank    effort
  [[2, 3],   [3, 4],   4,   40,    2,     [1, 1], [0, 0]],
  [[5, 7],   [4, 6],   6,   35,    3,     [2, 2], [0, 0]],
  [[8, 11],  [5, 7],   7,   35,    4,     [3, 3], [2, 9]],
  [[13, 16], [7, 9],   7,   35,    5,     [4, 5], [10, 24]],
  [[25, 25], [12, 14], 9,   35,    5,     [6, 9], [25, 999]],
];

// prettier-ignore
export const BRIDGE_LEVELS: Level[] = [
  // hand    given     span jokers series rank    effort
  [[2, 2],   [2, 4],   5,   30,    1,     [0, 0], [0, 0]],
  [[3, 3],   [3, 6],   6,   35,    2,     [1, 1], [1, 4]],
  [[4, 4],   [4, 8],   7,   35,    2,     [2, 3], [6, 19]],
  [[5, 5],   [5, 9],   7,   30,    3,     [3, 4], [20, 44]],
  [[6, 7],   [6, 11],  8,   25,    3,     [4, 6], [45, 999]],
];

// prettier-ignore
export const WIN_LEVELS: Level[] = [
  // hand    given     span jokers series rank    effort
  [[2, 2],   [2, 4],   4,   30,    1,     [1, 1], [1, 3]],
  [[3, 3],   [4, 7],   5,   25,    2,     [1, 1], [4, 9]],
  [[3, 3],   [5, 9],   6,   25,    2,     [2, 2], [10, 17]],
  [[4, 4],   [6, 10],  6,   20,    2,     [2, 3], [18, 49]],
  [[5, 5],   [8, 12],  7,   20,    3,     [4, 4], [64, 999]],
];
