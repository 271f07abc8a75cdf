import { seriesIn } from '../../../src/tiles.js';
import type { Candidate, Hint, Move } from '../../../src/types.js';
import type { Messages } from '../../locales/en.js';
import { capitalised } from '../../locales/grammar.js';
import type { LaidTiles } from '../../models/types.js';
import { describeMove } from '../table/describe.js';
import { tileArt } from '../tile/art.js';
import { tileName } from '../tile/describe.js';
import type { HintCandidate, HintPlan, HintStep } from './hint.js';

const SHOWN_CANDIDATES = 3;

/** A hint in three steps: the tile, then the cell, then the reason and the other candidates. */
export function planGameHint(
  words: Messages,
  table: LaidTiles,
  { move, reason, candidates }: Hint,
): HintPlan {
  const { tryTile, tryCell, reasons, percent } = words.hint;
  const nameOf = (series?: string): string => (series ? tileName(words, seriesIn(table.tiles, series)) : '');
  const describe = (each: Move): string =>
    each.kind === 'place' ? capitalised(describeMove(words, table, each)) : words.hint[each.kind];
  const showing = (each: Move, text: string): HintStep =>
    each.kind === 'place'
      ? {
          text,
          notes: [`${describe(each)}.`],
          series: each.series,
          ghost: each,
          marked: [each],
          isAnswer: true,
        }
      : { text };

  // A code that has no translation keeps its English.
  const why = showing(
    move,
    reasons[reason.code]?.(nameOf(reason.series), reason.count ?? 0) ?? reason.message,
  );
  why.marked = [...(why.marked ?? []), ...reason.cells];

  const candidate = ({ move: each, winRate }: Candidate, rank: number): HintCandidate => ({
    // The reason is that of the best move alone.
    step: rank ? showing(each, `${words.hint.candidates} (${percent(winRate)})`) : why,
    label: `${percent(winRate)}, ${describe(each)}`,
    text: each.kind === 'place' ? percent(winRate) : `${percent(winRate)} ${describe(each)}`,
    picture: each.kind === 'place' ? tileArt(seriesIn(table.tiles, each.series), 0, 'small') : undefined,
  });
  return {
    steps:
      move.kind === 'place'
        ? [{ text: tryTile(nameOf(move.series)), series: move.series }, showing(move, tryCell), why]
        : [why],
    candidates: candidates.length > 1 ? candidates.slice(0, SHOWN_CANDIDATES).map(candidate) : undefined,
  };
}
