import { fail } from '../errors.js';
import { readChoice, readInteger, readList, readObject, reject } from '../input.js';
import { MAX_MS, MAX_PLAYOUTS } from '../limits.js';
import { readSeed } from '../random.js';
import type { Seed, Style } from '../types.js';
import { isOver, type Knowledge, readView } from '../view.js';

export interface HintOptions {
  /** With a seed and a number of playouts, the answer is always the same. */
  seed?: Seed;
  /** The most rounds to play out. */
  playouts?: number;
  /** The most time to take. Given both, the search stops at whichever comes first. */
  ms?: number;
  /** How the other seats play: one style for all, or one for each seat. The chances are against these. */
  opponents?: Style | Style[];
}

/** A checked question for the solver. */
export interface SolverQuery {
  knowledge: Knowledge;
  seed: string;
  playouts: number;
  ms: number;
  /** By seat. */
  opponents: Style[];
  /** Only for the arena's baseline: every seat plays out at random. */
  randomPlayouts?: boolean;
}

/** Someone is waiting for a hint, perhaps on a slow tablet. */
const HINT_PLAYOUTS = 4000;
const STYLES: readonly Style[] = ['unknown', 'casual', 'skilled'];

export function readQuery(
  view: unknown,
  options: unknown,
  defaultPlayouts: number = HINT_PLAYOUTS,
): SolverQuery {
  readObject(options, 'The options');
  const knowledge = readView(view);
  const { seat, turn } = knowledge;
  if (isOver(knowledge)) fail('round-over', 'The round is over, so there is no move to find.');
  if (seat !== turn)
    fail('not-your-turn', `This is the view of seat ${seat}, and it is the turn of seat ${turn}.`);
  return queryAbout(knowledge, options, defaultPlayouts);
}

/** A question about any position, whoever is to play. */
export function queryAbout(knowledge: Knowledge, options: unknown, defaultPlayouts: number): SolverQuery {
  const { seed, playouts, ms, opponents = 'unknown' } = readObject(options, 'The options');
  if (ms !== undefined && !(typeof ms === 'number' && ms > 0 && ms <= MAX_MS)) {
    reject('bad-option', 'ms', `a number above 0 and up to ${MAX_MS}`, ms);
  }
  const usualPlayouts = ms ? MAX_PLAYOUTS : defaultPlayouts;
  return {
    knowledge,
    seed: readSeed(seed),
    playouts: playouts === undefined ? usualPlayouts : readInteger(playouts, 'playouts', 1, MAX_PLAYOUTS),
    ms: (ms as number | undefined) ?? Infinity,
    opponents: readOpponents(opponents, knowledge),
  };
}

function readOpponents(opponents: unknown, { players, seat }: Knowledge): Style[] {
  if (!Array.isArray(opponents))
    return Array<Style>(players).fill(readChoice(opponents, 'opponents', STYLES));
  return readList(opponents, 'opponents, with a style for each seat,', players, players, 'bad-option').map(
    // The seat's own entry has no effect, so it may be left empty.
    (style, index) =>
      readChoice(index === seat ? (style ?? 'unknown') : style, `opponents[${index}]`, STYLES),
  );
}
