// What the generator tries, in order. A set with few copies, series or jokers may not give a level as it is usually
// made, so later plans have fewer given tiles and a plainer hand. What makes the level never changes: the range of
// its hand, its rank and its effort.
import { seededRandom, seedWords } from '../random.js';
import { boxSize, FIRST_TILES, isJoker, sameTiles } from '../tiles.js';
import type { TileSet } from '../types.js';
import { KINDS } from './kinds/index.js';
import type { Range } from './levels.js';
import type { PuzzleKind } from './types.js';

/** assembly/puzzles/generator/level.ts says what these are. */
export interface Plan {
  handSize: number;
  boardSize: number;
  span: number;
  jokerShare: number;
  leastSeries: number;
  rank: Range;
  effort: Range;
  mayBeIrregular: boolean;
  seed: number[];
  /** The generator gives the plan up after this much, as assembly/puzzles/generator/work.ts counts it. */
  work: number;
}

const RETRIES = 16;
const LEAST_GIVEN = 2;
/** For each tile of the hand. Only the first plan suits a large `fill`, so it has twenty times the usual work of one. */
const FIRST_WORK = 1500;
/** For each level. */
const RETRY_WORK = 200;
const ENDLESS = 2 ** 31 - 1;

/** The fewest tiles that a puzzle of a level can have. */
export function tilesNeeded(kind: PuzzleKind, level: number): number {
  const [[leastHand]] = KINDS[kind].levels[level - 1]!;
  return tilesInHands(kind, leastHand) + LEAST_GIVEN;
}

/** There are none if the set has too few tiles. */
export function plansFor(kind: PuzzleKind, level: number, tiles: TileSet, seed: string): Plan[] {
  const { levels, hasOpponent } = KINDS[kind];
  const [hand, givenTiles, span, jokerShare, usualSeries, rank, effort] = levels[level - 1]!;
  // One seed must not give the levels and the kinds the same shape.
  const ownSeed = `${kind} ${level} ${seed}`;
  const random = seededRandom(`sizes ${ownSeed}`);
  const between = ([least, most]: Range): number => least + random(most - least + 1);
  const usualHand = between(hand);
  const usualGiven = between(givenTiles);
  const jokerCount = boxSize(tiles.filter(isJoker));
  const seriesCount = tiles.filter(({ copies }) => copies).length;
  // The first set gives every level in the end, and a limit would change the puzzles of a few seeds.
  const firstWork = sameTiles(tiles, FIRST_TILES) ? ENDLESS : hand[0] * FIRST_WORK;

  const plans: Plan[] = [];
  for (let retry = 0; retry <= RETRIES; retry++) {
    const eased = (usual: number, least: number): number =>
      Math.floor(usual + ((least - usual) * retry) / RETRIES);
    const handSize = eased(usualHand, hand[0]);
    const spare = boxSize(tiles) - tilesInHands(kind, handSize);
    if (spare < LEAST_GIVEN) continue;
    // The retries go through every size, so that what a set can give does not hang on the seed.
    const given = eased(Math.min(retry ? givenTiles[1] : usualGiven, spare), LEAST_GIVEN);
    const boardSize = given + (hasOpponent ? 0 : handSize);
    plans.push({
      handSize,
      boardSize,
      span,
      // Jokers that run out early leave the rest of the board to one series.
      jokerShare: retry ? Math.min(jokerShare, Math.ceil((100 * jokerCount) / boardSize)) : jokerShare,
      leastSeries: eased(Math.min(usualSeries, seriesCount), 1),
      rank,
      effort,
      mayBeIrregular: retry > 0,
      seed: seedWords(retry ? `${retry} ${ownSeed}` : ownSeed),
      work: retry ? level * RETRY_WORK : firstWork,
    });
  }
  return plans;
}

/** An opponent holds a tile fewer, at least. */
function tilesInHands(kind: PuzzleKind, handSize: number): number {
  return KINDS[kind].hasOpponent ? 2 * handSize - 1 : handSize;
}
