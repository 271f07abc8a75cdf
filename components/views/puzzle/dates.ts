import type { PuzzleKind } from '../../../src/puzzles/types.js';
import type { Messages } from '../../locales/en.js';

/** A date with no time is read as midnight in UTC, so it is written in UTC too. */
export function formatDay(language: string, day: string, options: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString(language, { ...options, timeZone: 'UTC' });
}

export function shortDate(language: string, day: string): string {
  return formatDay(language, day, { day: 'numeric', month: 'short' });
}

export interface DailyResult {
  day: string;
  kind: PuzzleKind;
  level: number;
  hints: number;
  seconds: number;
  streak: number;
}

/** A few lines for a chat. They name no tile and no cell, so they spoil nothing. */
export function dailyResult(words: Messages, language: string, result: DailyResult, address: string): string {
  const { day, kind, level, hints, seconds, streak } = result;
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  const lines = [
    ['HEXACODO', formatDay(language, day, { day: 'numeric', month: 'long', year: 'numeric' })],
    [words.puzzle.kinds[kind], `${words.puzzle.level} ${level} ${'⬢'.repeat(level).padEnd(5, '⬡')}`],
    [hints ? words.daily.hints(hints) : `★ ${words.daily.noHint}`, seconds && time],
    [streak > 1 && words.puzzle.streak(streak)],
    [address],
  ];
  return lines
    .map((parts) => parts.filter(Boolean).join(' · '))
    .filter(Boolean)
    .join('\n');
}
