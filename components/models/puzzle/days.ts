// Dates are text such as `2027-03-09`, and are counted in UTC, where every day has the same length.
import type { KindAndLevel } from './types.js';

const DAY_MS = 86_400_000;
/** Day 0, the first of January 1970, was this many days after a Monday. */
const FIRST_WEEKDAY = 3;

/** From Monday to Sunday. Where a day has two puzzles, the weeks take turns. */
// prettier-ignore
const FEATURED: KindAndLevel[][] = [
  [{ kind: 'fill', level: 2 }],
  [{ kind: 'bridge', level: 3 }],
  [{ kind: 'fill', level: 3 }],
  [{ kind: 'win', level: 4 }, { kind: 'bridge', level: 4 }],
  [{ kind: 'fill', level: 4 }],
  [{ kind: 'bridge', level: 5 }, { kind: 'win', level: 5 }],
  [{ kind: 'fill', level: 5 }],
];

function dayAt(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** The date on the person's own calendar. */
export function dayOf(date: Date): string {
  return dayAt(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()));
}

export function isDay(value: unknown): value is string {
  const time = Date.parse(value as string);
  return /^\d{4}-\d\d-\d\d$/.test(value as string) && !Number.isNaN(time) && dayAt(time) === value;
}

export function addDays(day: string, count: number): string {
  return dayAt(Date.parse(day) + count * DAY_MS);
}

function daysFromFirstMonday(day: string): number {
  return Date.parse(day) / DAY_MS + FIRST_WEEKDAY;
}

/** Monday is 0. */
export function weekdayOf(day: string): number {
  return ((daysFromFirstMonday(day) % 7) + 7) % 7;
}

export function featuredOn(day: string): KindAndLevel {
  const choices = FEATURED[weekdayOf(day)]!;
  return choices[Math.abs(Math.floor(daysFromFirstMonday(day) / 7)) % choices.length]!;
}

/** The first day of the month that comes `count` months after that of `day`. */
export function monthOf(day: string, count: number = 0): string {
  const date = new Date(day);
  return dayAt(date.setUTCMonth(date.getUTCMonth() + count, 1));
}

export function daysInMonthOf(day: string): string[] {
  const first = monthOf(day);
  const length = (Date.parse(monthOf(day, 1)) - Date.parse(first)) / DAY_MS;
  return Array.from({ length }, (_, index) => addDays(first, index));
}
