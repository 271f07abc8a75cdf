const DAY_MS = 86_400_000;

export interface Streak {
  /** How many days in a row had a puzzle solved, and the last of them. */
  days: number;
  last: string;
}

export const NO_STREAK: Streak = { days: 0, last: '' };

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
