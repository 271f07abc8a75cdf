// A score sheet as data. The engine does the scoring and the ranking.
import { readInteger, readList, readObject } from '../../../src/input.js';
import { MAX_ROUNDS, MAX_TILES, MIN_PLAYERS } from '../../../src/limits.js';
import { Match } from '../../../src/match.js';
import { DEFAULT_TILES } from '../../../src/rules.js';
import { isJoker } from '../../../src/tiles.js';
import { readSavedNames } from '../input.js';
import type { Leftovers, ScoredSheet, Sheet, Totals } from './types.js';

/** Standard tiles, points jokers and colours jokers: a picture of each, and all their letters in the box. */
const KINDS = [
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

/** How many tiles of a kind nobody has counted yet. */
function uncounted(leftovers: Leftovers, kind: number): number {
  return leftovers.reduce((left, counts) => left - counts[kind]!, KINDS[kind]!.letters.length);
}

/** Which series the standard tiles were makes no difference to the score, so any will do. */
function totalsOf(players: number, rounds: Leftovers[]): Totals {
  const match = new Match({ players, seed: 0 });
  for (const leftovers of rounds) {
    const box = KINDS.map(({ letters }) => [...letters]);
    const hands = leftovers.map((counts) => counts.flatMap((count, kind) => box[kind]!.splice(0, count)));
    match.addRound({ hands: hands.map((hand) => hand.join('')) });
  }
  return { results: match.results, totals: match.totals, ranks: match.ranks };
}

export function scored(sheet: Sheet): ScoredSheet {
  const players = sheet.names.length;
  const leftovers = sheet.correction?.leftovers ?? sheet.draft;
  const playersOut = leftovers.filter((counts) => !counts.some(Boolean)).length;
  return {
    sheet,
    ...totalsOf(players, sheet.rounds),
    count: {
      leftovers,
      scores: totalsOf(players, [leftovers]).totals,
      kinds: KINDS.map(({ sample }, kind) => ({ sample, isSpent: !uncounted(leftovers, kind) })),
      isEmpty: playersOut === players,
      // A round stops as soon as one player is out.
      isComplete: playersOut < 2,
    },
  };
}

export function readSheet(saved: Record<string, unknown>): Sheet {
  const names = readSavedNames(saved.names, MIN_PLAYERS);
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
  const rounds = readList(saved.rounds, 'rounds', 0, MAX_ROUNDS, 'bad-save').map(readLeftovers);
  const correction = saved.correction === undefined ? undefined : readObject(saved.correction, 'correction');
  return {
    names,
    rounds,
    draft: readLeftovers(saved.draft),
    ended: saved.ended === true,
    correction: correction && {
      round: readInteger(correction.round, 'The round to correct', 0, rounds.length - 1),
      leftovers: readLeftovers(correction.leftovers),
    },
  };
}
