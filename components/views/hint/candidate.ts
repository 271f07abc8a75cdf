// A move that the solver has weighed, in words, as marks on the table and as a chip.
import { formatMove } from '../../../src/notation/moves.js';
import { seriesIn } from '../../../src/tiles.js';
import type { Candidate, Cell, Move, Reason } from '../../../src/types.js';
import type { Messages } from '../../locales/en.js';
import { capitalised, sentences } from '../../locales/grammar.js';
import type { LaidTiles } from '../../models/types.js';
import { describeMove, listCells } from '../table/describe.js';
import { tileArt } from '../tile/art.js';
import { tileName } from '../tile/describe.js';
import type { HintStep } from './hint.js';

export function nameMove(words: Messages, table: LaidTiles, move: Move): string {
  return move.kind === 'place' ? capitalised(describeMove(words, table, move)) : words.hint[move.kind];
}

export function pictureOf({ tiles }: LaidTiles, move: Move): unknown {
  return move.kind === 'place' ? tileArt(seriesIn(tiles, move.series), 0, 'small') : undefined;
}

/** `best` tells whether the numbers of a reason compare its move with the best one, or with a weaker one. */
export function describeReason(words: Messages, table: LaidTiles, reason: Reason, best: Move): string {
  const { code, series, count = 0, counted, because } = reason;
  const tile = series ? tileName(words, seriesIn(table.tiles, series)) : '';
  const odds = counted
    ? words.hint.odds(
        counted.times,
        counted.outOf,
        counted.insteadOf,
        formatMove(counted.rival) === formatMove(best),
      )
    : '';
  // A code that has no translation keeps its English.
  const own = words.hint.reasons[code]?.(tile, count, odds);
  return own ? sentences(own, because && describeReason(words, table, because, best)) : reason.message;
}

/** A move on the table with its reason: the cells that it closes, and those that stay open for its player. */
export function explain(
  words: Messages,
  table: LaidTiles,
  { move, reason }: Candidate,
  best: Move,
): HintStep {
  const text = describeReason(words, table, reason, best);
  if (move.kind !== 'place') return { text };
  const { closed = [], open = [] } = reason;
  const listing = (say: (cells: string) => string, cells: Cell[]): string[] =>
    cells.length ? [say(listCells(cells))] : [];
  return {
    text,
    notes: [
      `${nameMove(words, table, move)}.`,
      ...listing(words.hint.closes, closed),
      ...listing(words.hint.leavesOpen, open),
    ],
    ghost: move,
    marked: [move, ...(reason.because ?? reason).cells],
    closed,
    open,
  };
}
