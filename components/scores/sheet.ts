// A score sheet as data. The engine does the scoring and the ranking.
import { readInteger, readList, reject } from '../../src/input.js';
import { MAX_PLAYERS, MAX_ROUNDS, MAX_TILES, MIN_PLAYERS } from '../../src/limits.js';
import { Match } from '../../src/match.js';
import { DEFAULT_TILES } from '../../src/rules.js';
import { isJoker } from '../../src/tiles.js';

/** For each player, how many tiles of each kind they still hold. */
export type Leftovers = number[][];

export interface Sheet {
  /** An empty name stands for "Player 2". */
  names: string[];
  rounds: Leftovers[];
  /** The round that is being counted. */
  draft: Leftovers;
  ended: boolean;
}

export type Standings = Pick<Match, 'results' | 'totals' | 'ranks'>;

/** Standard tiles, points jokers and colours jokers: a picture of each, and all their letters in the box. */
export const KINDS = [
  DEFAULT_TILES.filter((series) => !isJoker(series)),
  ...DEFAULT_TILES.filter(isJoker).map((joker) => [joker]),
].map((group) => ({
  sample: group[0]!,
  letters: group.map(({ series, copies }) => series.repeat(copies)).join(''),
}));

export function noLeftovers(names: string[]): Leftovers {
  return names.map(() => KINDS.map(() => 0));
}

export function newSheet(names: string[] = ['', '']): Sheet {
  return { names, rounds: [], draft: noLeftovers(names), ended: false };
}

export function replaced<Item>(list: Item[], index: number, item: Item): Item[] {
  return list.map((other, at) => (at === index ? item : other));
}

export function removed<Item>(list: Item[], index: number): Item[] {
  return list.filter((_, at) => at !== index);
}

/** How many tiles of a kind nobody has counted yet. */
export function uncounted(leftovers: Leftovers, kind: number): number {
  return leftovers.reduce((left, counts) => left - counts[kind]!, KINDS[kind]!.letters.length);
}

/** A round stops as soon as one player is out, so only one can have nothing left. */
export function isComplete(leftovers: Leftovers): boolean {
  return leftovers.filter((counts) => !counts.some(Boolean)).length < 2;
}

/** Which series the standard tiles were makes no difference to the score, so any will do. */
export function standingsOf(players: number, rounds: Leftovers[]): Standings {
  const match = new Match({ players, seed: 0 });
  for (const leftovers of rounds) {
    const box = KINDS.map(({ letters }) => [...letters]);
    const hands = leftovers.map((counts) => counts.flatMap((count, kind) => box[kind]!.splice(0, count)));
    match.addRound({ hands: hands.map((hand) => hand.join('')) });
  }
  return { results: match.results, totals: match.totals, ranks: match.ranks };
}

export function readSheet(saved: Record<string, unknown>): Sheet {
  const names = readList(saved.names, 'names', MIN_PLAYERS, MAX_PLAYERS, 'bad-save').map((name) =>
    typeof name === 'string' ? name : reject('bad-save', 'A name', 'text', name),
  );
  const readLeftovers = (value: unknown): Leftovers => {
    const leftovers = readList(value, 'A round', names.length, names.length, 'bad-save').map((counts) =>
      readList(counts, 'A hand', KINDS.length, KINDS.length, 'bad-save').map((count) =>
        readInteger(count, 'A count', 0, MAX_TILES),
      ),
    );
    KINDS.forEach((_, kind) =>
      readInteger(uncounted(leftovers, kind), 'What is left in the box', 0, MAX_TILES),
    );
    return leftovers;
  };
  return {
    names,
    rounds: readList(saved.rounds, 'rounds', 0, MAX_ROUNDS, 'bad-save').map(readLeftovers),
    draft: readLeftovers(saved.draft),
    ended: saved.ended === true,
  };
}
