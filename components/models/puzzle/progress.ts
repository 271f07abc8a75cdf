// The puzzle in hand, as it is kept under `storage-key`.
import { readInteger, readObject, reject } from '../../../src/input.js';
import { cleanText } from '../../../src/notation/text.js';
import { LEVEL_COUNT } from '../../../src/puzzles/kinds/index.js';
import { formatPuzzle, parsePuzzle } from '../../../src/puzzles/link.js';
import { readPuzzle, writePuzzle } from '../../../src/puzzles/puzzle.js';
import type { PuzzleLevel } from '../../../src/puzzles/types.js';
import type { SaveFormat } from '../saving/saved-value.js';
import { Attempt } from './attempt.js';
import { isDay } from './days.js';
import type { CountedStreak } from './streak.js';
import type { PuzzleChoice } from './types.js';
import { readCount } from './work.js';

export interface Progress {
  /** The `keyOf` the page's choice. Saved moves are restored only if the page still makes the same one. */
  pageChoice: string;
  attempt: Attempt;
  /** How many hints the person has asked for. */
  hints: number;
  /** A puzzle that the page or a link gave has no level. */
  level?: PuzzleLevel;
  /** The date of a daily puzzle. */
  day?: string;
  /** Only an earlier release adds to it. It is passed on, and its days count as solved. */
  streak: CountedStreak;
}

const SET_KEY = 'set ';

/** This key is written into saves, so its format must not change. A saved puzzle carries its own tiles. */
export function keyOf({ kind, level, seed, day, given, place }: PuzzleChoice): string {
  if (place) return SET_KEY + place.name;
  if (given) return formatPuzzle(writePuzzle(given));
  return [kind, level, day, seed && `seed ${seed}`].filter(Boolean).join(' ');
}

export function isOfSet({ pageChoice }: Progress): boolean {
  return pageChoice.startsWith(SET_KEY);
}

export function seedIn(key: string): string | undefined {
  return / seed (.*)$/s.exec(key)?.[1];
}

function dayIn(key: string): string | undefined {
  return [key.split(' ')[2]].find(isDay);
}

export function readLevel(saved: unknown): PuzzleLevel | undefined {
  return saved === undefined ? undefined : (readInteger(saved, 'level', 1, LEVEL_COUNT) as PuzzleLevel);
}

export const PROGRESS_FORMAT: SaveFormat<Progress> = {
  kind: 'puzzle',
  version: 1,
  read(saved) {
    const { days, last } = readObject(saved.streak, 'The streak');
    const pageChoice = String(saved.request);
    const { day = dayIn(pageChoice) } = saved;
    if (day !== undefined && !isDay(day)) reject('bad-save', 'The day', 'a date', day);
    return {
      pageChoice,
      attempt: Attempt.fromSaved(readPuzzle(parsePuzzle(saved.puzzle as string)), saved),
      hints: readCount(saved.hints),
      level: readLevel(saved.level),
      day: saved.isDaily === true ? day : undefined,
      streak: { days: readCount(days), last: cleanText(last, 'The last day') },
    };
  },
  write: ({ pageChoice, attempt, day, ...rest }) => ({
    request: pageChoice,
    puzzle: attempt.link,
    ...attempt.toSaved(),
    ...rest,
    isDaily: !!day,
    // Without it, a daily is that of the page's own date.
    ...(day !== dayIn(pageChoice) && { day }),
  }),
  // Undo never forgets a hint.
  carryOver: (restored, { attempt, hints }) => ({
    ...restored,
    ...(restored.attempt.link === attempt.link && { hints }),
  }),
};
