import { readObject, reject } from '../../../src/input.js';
import { MergedValue } from '../saving/merged-value.js';
import type { TextStorage } from '../saving/storage.js';
import { isDay } from './days.js';
import { bestStreak, streakOn } from './streak.js';

/** Each date that had a daily solved, and whether one was solved with no hint. */
export type Days = Record<string, boolean>;

export const DAYS_FORMAT = {
  kind: 'puzzle-days',
  version: 1,
  blank: (): Days => ({}),
  read(saved: Record<string, unknown>): Days {
    const days = readObject(saved.days, 'days');
    for (const [day, isClean] of Object.entries(days)) {
      if (!isDay(day) || typeof isClean !== 'boolean') reject('bad-save', 'A day', 'a date', day);
    }
    return days as Days;
  },
  write: (days: Days): object => ({ days }),
};

/** The dailies that were solved. Nothing ever takes one off. */
export class SolvedDays extends MergedValue<Days> {
  constructor(storage: TextStorage) {
    super(DAYS_FORMAT, storage);
  }

  get bestStreak(): number {
    return bestStreak(this.#solved);
  }

  get #solved(): Set<string> {
    return new Set(Object.keys(this.value!));
  }

  streakOn(today: string): number {
    return streakOn(today, this.#solved);
  }

  add(added: Days): void {
    this.update((days) => {
      const entries = Object.entries(added).map(([day, isClean]) => [day, isClean || !!days[day]]);
      return { ...days, ...Object.fromEntries(entries) };
    });
  }
}
