// A hint as the steps that a person is shown: where to look, why, then the move.
import { placementsIn } from '../../../src/puzzles/step.js';
import type { FailedTry, PuzzleHint, PuzzleKind } from '../../../src/puzzles/types.js';
import type { Cell, Move, Placement, TileSet } from '../../../src/types.js';
import { seriesIn } from '../../tile/art.js';
import { tileName } from '../../tile/words.js';
import { coachWords, type SpokenReason } from './words.js';

export interface HintStep {
  text: string;
  marked?: Cell[];
  ghost?: Placement;
  /** The tiles that the ghost would force. */
  imagined?: Placement[];
  /** The series to point at in the hand. */
  series?: string;
  /** The ghost is the move to make, not a try that fails. */
  isAnswer?: boolean;
}

export function stepsOf(language: string, kind: PuzzleKind, tiles: TileSet, hint: PuzzleHint): HintStep[] {
  const words = coachWords(language);
  const { move, tries, reason } = hint;
  const { code, cells } = reason;
  const nameOf = (series?: string): string => (series ? tileName(language, seriesIn(tiles, series)) : '');
  const tileOf = (each?: Move): Placement | undefined => (each?.kind === 'place' ? each : undefined);
  const tile = tileOf(move);
  const why = { text: words.reasons[code as SpokenReason](tries.length), marked: cells };
  if (!tile) return [why];

  const failure = (failed: FailedTry): HintStep => ({
    text: `${words.trying(nameOf(tileOf(failed.move)?.series), failed.steps)} ${words.failures[failed.code](nameOf(failed.series))}`,
    ghost: tileOf(failed.move),
    imagined: placementsIn(failed.forced),
    marked: kind === 'fill' ? failed.cells : placementsIn([failed.move]),
  });
  // In `fill` the tries are the proof. Elsewhere there are many, and the most tempting one stands for them all.
  const failures = code === 'trial' ? tries.slice(0, kind === 'fill' ? undefined : 1).map(failure) : [];
  const { series } = tile;
  return [
    code === 'only-place'
      ? { text: words.lookAtTile(nameOf(series)), series }
      : {
          text: kind === 'bridge' && code !== 'search' ? words.lookAtGroup : words.lookAtCell,
          marked: cells,
        },
    code === 'only-place' ? { ...why, series } : why,
    ...failures,
    { text: words.lay(nameOf(series)), ghost: tile, marked: [tile], series, isAnswer: true },
  ];
}
