// A streak is counted from the dates of the dailies that were solved, never from when they were. So no clock can break it.
import { addDays, isDay } from './days.js';

/** How the first releases kept a streak: so many days in a row, and the last of them. */
export interface CountedStreak {
  days: number;
  last: string;
}

export const NO_STREAK: CountedStreak = { days: 0, last: '' };

/** More than 27 years. It only stops a damaged count from filling the storage. */
const LONGEST = 10_000;

export function daysOf({ days, last }: CountedStreak): string[] {
  return isDay(last)
    ? Array.from({ length: Math.min(days, LONGEST) }, (_, back) => addDays(last, -back))
    : [];
}

function runFrom(day: string, step: number, solved: ReadonlySet<string>): number {
  let length = 0;
  while (solved.has(addDays(day, step * length))) length++;
  return length;
}

/** Today's puzzle may still be to do. After a journey west, tomorrow's may be done already. */
export function streakOn(today: string, solved: ReadonlySet<string>): number {
  const day = [0, -1, 1].map((count) => addDays(today, count)).find((near) => solved.has(near));
  return day ? runFrom(day, -1, solved) + runFrom(day, 1, solved) - 1 : 0;
}

export function bestStreak(solved: ReadonlySet<string>): number {
  const firsts = [...solved].filter((day) => !solved.has(addDays(day, -1)));
  return Math.max(0, ...firsts.map((day) => runFrom(day, 1, solved)));
}
