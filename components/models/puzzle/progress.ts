// What a puzzle keeps under `storage-key`.
import { readInteger } from '../../../src/input.js';
import { cleanText } from '../../../src/notation/text.js';
import { LEVEL_COUNT } from '../../../src/puzzles/kinds/index.js';
import { formatPuzzle, parsePuzzle } from '../../../src/puzzles/link.js';
import { readPuzzle, writePuzzle } from '../../../src/puzzles/puzzle.js';
import type { PuzzleLevel } from '../../../src/puzzles/types.js';
import type { SaveFormat } from '../saving/saved-value.js';
import { Attempt } from './attempt.js';
import type { Streak } from './streak.js';
import type { PuzzleChoice } from './types.js';

export interface Progress {
  /** The `keyOf` the page's choice. Saved moves are restored only if the page still makes the same one. */
  pageChoice: string;
  attempt: Attempt;
  /** How many hints the person has asked for. */
  hints: number;
  /** A puzzle that the page or a link gave has no level. */
  level?: PuzzleLevel;
  isDaily: boolean;
  streak: Streak;
}

/** This key is written into saves, so its format must not change. A saved puzzle carries its own tiles. */
export function keyOf({ kind, level, seed, day, given }: PuzzleChoice): string {
  if (given) return formatPuzzle(writePuzzle(given));
  return [kind, level, day, seed && `seed ${seed}`].filter(Boolean).join(' ');
}

function readCount(value: unknown): number {
  return readInteger(value, 'A count', 0, Number.MAX_SAFE_INTEGER);
}

export const PROGRESS_FORMAT: SaveFormat<Progress> = {
  kind: 'puzzle',
  version: 1,
  read(saved) {
    const { days, last } = saved.streak as Streak;
    return {
      pageChoice: String(saved.request),
      attempt: Attempt.fromSaved(readPuzzle(parsePuzzle(saved.puzzle as string)), saved),
      hints: readCount(saved.hints),
      level:
        saved.level === undefined
          ? undefined
          : (readInteger(saved.level, 'level', 1, LEVEL_COUNT) as PuzzleLevel),
      isDaily: saved.isDaily === true,
      streak: { days: readCount(days), last: cleanText(last, 'The last day') },
    };
  },
  write: ({ pageChoice, attempt, ...rest }) => ({
    request: pageChoice,
    puzzle: attempt.link,
    ...attempt.toSaved(),
    ...rest,
  }),
  // Undo neither forgets a hint nor takes a day off the streak.
  carryOver: (restored, { attempt, hints, streak }) => ({
    ...restored,
    streak,
    ...(restored.attempt.link === attempt.link && { hints }),
  }),
};
