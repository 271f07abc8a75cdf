// What is kept under `storage-key`, and the arithmetic of calendar days.
import { readInteger } from '../../src/input.js';
import { formatMove, parseMoves } from '../../src/notation/moves.js';
import { cleanText } from '../../src/notation/text.js';
import { LEVEL_COUNT } from '../../src/puzzles/levels.js';
import { parsePuzzle } from '../../src/puzzles/link.js';
import { readPuzzle } from '../../src/puzzles/problem.js';
import type { PuzzleLevel } from '../../src/puzzles/types.js';
import { Attempt } from './attempt.js';

export const PROGRESS_VERSION = 1;
const DAY_MS = 86_400_000;

export interface Streak {
  /** How many days in a row had a puzzle solved, and the last of them. */
  days: number;
  last: string;
}

export const NO_STREAK: Streak = { days: 0, last: '' };

export interface Progress {
  /** What the page asked for. The attempt is taken up again only while the page asks for the same. */
  request: string;
  attempt: Attempt;
  /** A puzzle that the page or a link gave has no level. */
  level?: PuzzleLevel;
  isDaily: boolean;
  streak: Streak;
}

export function writeProgress({ attempt, ...rest }: Progress): object {
  const played = attempt.standing.played.map(formatMove).join(' ');
  return { ...rest, puzzle: attempt.link, played, hints: attempt.hints };
}

export function readProgress(saved: Record<string, unknown>): Progress {
  const count = (value: unknown): number => readInteger(value, 'A count', 0, Number.MAX_SAFE_INTEGER);
  const { days, last } = saved.streak as Streak;
  const start = readPuzzle(parsePuzzle(saved.puzzle as string));
  return {
    request: String(saved.request),
    attempt: new Attempt(start, parseMoves(saved.played as string), count(saved.hints)),
    level:
      saved.level === undefined
        ? undefined
        : (readInteger(saved.level, 'level', 1, LEVEL_COUNT) as PuzzleLevel),
    isDaily: saved.isDaily === true,
    streak: { days: count(days), last: cleanText(last, 'The last day') },
  };
}

/** The date on the person's own calendar, such as `2026-03-09`. */
export function dayOf(date: Date): string {
  return new Date(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate())).toISOString().slice(0, 10);
}

/** The days in a row that still count: a streak lasts until a whole day has gone by with nothing solved. */
export function streakOn(day: string, { days, last }: Streak): number {
  return Date.parse(day) - Date.parse(last) <= DAY_MS ? days : 0;
}

/** A traveller's calendar may go back a day, which neither adds to the streak nor ends it. */
export function solvedOn(day: string, streak: Streak): Streak {
  return day > streak.last ? { days: streakOn(day, streak) + 1, last: day } : streak;
}
