import { placementsIn } from '../../../src/notation/moves.js';
import type { KindRules } from '../../../src/puzzles/kinds/rules.js';
import type { FailedTry, PuzzleHint } from '../../../src/puzzles/types.js';
import { seriesIn } from '../../../src/tiles.js';
import type { Messages } from '../../locales/en.js';
import type { SpokenReason } from '../../locales/en/puzzle-hint.js';
import { capitalised } from '../../locales/grammar.js';
import type { LaidTiles } from '../../models/types.js';
import type { HintStep } from '../hint/hint.js';
import { describeMove, describePlace } from '../table/describe.js';
import { tileName } from '../tile/describe.js';

function withNotes(words: Messages, table: LaidTiles, step: HintStep): HintStep {
  const { ghost, marked = [], isAnswer } = step;
  const places = isAnswer ? [] : marked.map((cell) => describePlace(words, table, cell));
  const notes = ghost ? [describeMove(words, table, ghost), ...places] : places;
  return { ...step, notes: notes.map((note) => `${capitalised(note)}.`) };
}

/** A puzzle's hint as the steps that a person is shown: where to look, why, each try that fails, then the move. */
export function puzzleHintSteps(
  words: Messages,
  { hasCells, joinsGroups }: KindRules,
  table: LaidTiles,
  { move, tries, reason: { code, cells } }: PuzzleHint,
): HintStep[] {
  const { reasons, trying, failures, lookAtTile, lookAtGroup, lookAtCell, lay } = words.puzzleHint;
  const nameOf = (series?: string): string => (series ? tileName(words, seriesIn(table.tiles, series)) : '');
  const why = { text: reasons[code as SpokenReason](tries.length), marked: cells };
  if (move?.kind !== 'place') return [withNotes(words, table, why)];

  const failure = (failed: FailedTry): HintStep => {
    const tried = placementsIn([failed.move]);
    return {
      text: `${trying(nameOf(tried[0]?.series), failed.steps)} ${failures[failed.code](nameOf(failed.series))}`,
      ghost: tried[0],
      imagined: placementsIn(failed.forced),
      marked: hasCells ? failed.cells : tried,
    };
  };
  // On a cell to fill, the tries are the proof. Elsewhere there are many, and the most tempting stands for them all.
  const failed = code === 'trial' ? tries.slice(0, hasCells ? undefined : 1).map(failure) : [];
  const { series } = move;
  const opening: HintStep[] =
    code === 'only-place'
      ? [
          { text: lookAtTile(nameOf(series)), series },
          { ...why, series },
        ]
      : [{ text: joinsGroups && code !== 'search' ? lookAtGroup : lookAtCell, marked: cells }, why];
  const answer = { text: lay(nameOf(series)), ghost: move, marked: [move], series, isAnswer: true };
  return [...opening, ...failed, answer].map((step) => withNotes(words, table, step));
}
