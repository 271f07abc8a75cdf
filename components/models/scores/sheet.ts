// A score sheet as data. The engine does the scoring and the ranking.
import { readInteger, readList, readObject } from '../../../src/input.js';
import { MAX_ROUNDS, MAX_TILES, MIN_HAND_SIZE, MIN_PLAYERS } from '../../../src/limits.js';
import { Match } from '../../../src/match.js';
import { boxSize, isJoker } from '../../../src/tiles.js';
import type { TileSet } from '../../../src/types.js';
import { replaced } from '../data.js';
import { readSavedNames } from '../input.js';
import { readSavedTiles } from '../saving/saved-tiles.js';
import { kindsOf } from './kinds.js';
import type { Leftovers, ScoredSheet, Sheet, Totals } from './types.js';

export function noLeftovers(names: string[], tiles: TileSet): Leftovers {
  return names.map(() => kindsOf(tiles).map(() => 0));
}

export function newSheet(tiles: TileSet, names: string[] = ['', '']): Sheet {
  return { names, rounds: [], draft: noLeftovers(names, tiles), ended: false, tiles };
}

/** A sheet on which nothing is counted yet can take any set. */
export function withTilesIfBlank(sheet: Sheet, tiles: TileSet): Sheet {
  return sheet.rounds.length || sheet.draft.flat().some(Boolean) ? sheet : newSheet(tiles, sheet.names);
}

/** How many tiles of each kind nobody has counted yet. */
function uncounted(leftovers: Leftovers, tiles: TileSet): number[] {
  return kindsOf(tiles).map((kind, at) =>
    leftovers.reduce((left, counts) => left - counts[at]!, boxSize(kind)),
  );
}

/** A match refuses a box that is too small to deal from, but a sheet deals nothing. */
function matchFor({ names: { length: players }, tiles }: Sheet): Match {
  const first = tiles[0]!;
  const copies = first.copies + Math.max(0, players * MIN_HAND_SIZE - boxSize(tiles));
  const rules = { handSize: MIN_HAND_SIZE, tiles: replaced(tiles, 0, { ...first, copies }) };
  return new Match({ players, rules, seed: 0 });
}

/** Which series of a kind the tiles were makes no difference to the score, so any will do. */
function totalsOf(sheet: Sheet, rounds: Leftovers[]): Totals {
  const match = matchFor(sheet);
  const letters = kindsOf(sheet.tiles).map((kind) =>
    kind.map(({ series, copies }) => series.repeat(copies)).join(''),
  );
  for (const leftovers of rounds) {
    const box = letters.map((kind) => [...kind]);
    const hands = leftovers.map((counts) => counts.flatMap((count, kind) => box[kind]!.splice(0, count)));
    match.addRound({ hands: hands.map((hand) => hand.join('')) });
  }
  return { results: match.results, totals: match.totals, ranks: match.ranks };
}

export function scored(sheet: Sheet): ScoredSheet {
  const leftovers = sheet.correction?.leftovers ?? sheet.draft;
  const playersOut = leftovers.filter((counts) => !counts.some(Boolean)).length;
  const left = uncounted(leftovers, sheet.tiles);
  const kinds = kindsOf(sheet.tiles);
  const standardKinds = kinds.filter(([sample]) => !isJoker(sample!)).length;
  return {
    sheet,
    ...totalsOf(sheet, sheet.rounds),
    count: {
      leftovers,
      scores: totalsOf(sheet, [leftovers]).totals,
      kinds: kinds.map(([sample], kind) => ({
        sample: sample!,
        isEveryStandard: standardKinds === 1 && !kind,
        isSpent: !left[kind],
      })),
      isEmpty: playersOut === sheet.names.length,
      // A round stops as soon as one player is out.
      isComplete: playersOut < 2,
    },
  };
}

export function readSheet(saved: Record<string, unknown>): Sheet {
  const names = readSavedNames(saved.names, MIN_PLAYERS);
  const tiles = readSavedTiles(saved.tiles);
  const kinds = kindsOf(tiles).length;
  const readLeftovers = (value: unknown): Leftovers => {
    const leftovers = readList(value, 'A round', names.length, names.length, 'bad-save').map((counts) =>
      readList(counts, 'A hand', kinds, kinds, 'bad-save').map((count) =>
        readInteger(count, 'A count', 0, MAX_TILES),
      ),
    );
    for (const left of uncounted(leftovers, tiles))
      readInteger(left, 'What is left in the box', 0, MAX_TILES);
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
    tiles,
  };
}
