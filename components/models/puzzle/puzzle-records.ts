import type { HexacodoError } from '../../../src/errors.js';
import { Model } from '../model.js';
import type { SaveChange } from '../saving/saved-value.js';
import type { TextStorage } from '../saving/storage.js';
import { isOfSet, type Progress } from './progress.js';
import { RecentPuzzles } from './recent-puzzles.js';
import { SetProgress } from './set-progress.js';
import { SolvedDays } from './solved-days.js';
import { Stopwatch } from './stopwatch.js';
import { daysOf } from './streak.js';
import type { Work, WorkPlace } from './types.js';
import { attemptIn, movesIn, withAttempt, withTime } from './work.js';

/** All that is remembered besides the puzzle in hand: the other puzzles, the set, the dailies and the time spent. */
export class PuzzleRecords extends Model<SaveChange> {
  readonly recent: RecentPuzzles;
  readonly days: SolvedDays;
  readonly set: SetProgress;
  readonly stopwatch = new Stopwatch();
  /** Where the work on the puzzle in hand goes, if that is one of a set. */
  place?: WorkPlace;

  constructor(storage: TextStorage) {
    super();
    this.recent = new RecentPuzzles(storage);
    this.days = new SolvedDays(storage);
    this.set = new SetProgress(storage);
    for (const save of this.#saves) save.subscribe((change) => this.notify(change));
  }

  get error(): HexacodoError | undefined {
    return this.#saves.find(({ error }) => error)?.error;
  }

  get #saves(): (RecentPuzzles | SolvedDays | SetProgress)[] {
    return [this.recent, this.days, this.set];
  }

  resume(): void {
    for (const save of this.#saves) save.resume();
  }

  suspend(): void {
    for (const save of this.#saves) save.suspend();
  }

  startAfresh(): void {
    for (const save of this.#saves) if (save.error) save.startAfresh();
  }

  workOn(progress: Progress): Work | undefined {
    return this.#placeOf(progress).find();
  }

  /** A puzzle that was not begun, with whatever was done in it before. */
  restored(progress: Progress): Progress {
    const work = this.workOn(progress);
    return work
      ? { ...progress, attempt: attemptIn(work, progress.attempt.start), hints: work.hints }
      : progress;
  }

  /** The same if the kept work has gone further than the puzzle in hand, as a file from another device can make it. */
  caughtUp(progress: Progress): Progress {
    const work = this.workOn(progress);
    return work && movesIn(work) > progress.attempt.played.length ? this.restored(progress) : progress;
  }

  /** Call it after each change to the puzzle in hand. */
  keep(progress: Progress): void {
    const { attempt, hints, level, day } = progress;
    const ms = this.stopwatch.lap();
    this.#placeOf(progress).update((work) => withAttempt(withTime(work, ms), attempt, hints));
    if (!attempt.solved) return;
    if (day) this.days.add({ [day]: !this.workOn(progress)!.hints });
    else if (level) this.recent.noteSolved(progress);
  }

  /** Call it before a puzzle leaves the table, or the person's sight. */
  keepTime(progress: Progress | undefined): void {
    const ms = this.stopwatch.lap();
    if (progress && ms && !this.error) this.#placeOf(progress).update((work) => withTime(work, ms));
  }

  /** The first releases kept only the puzzle in hand and a count of days. Both move here before they can be replaced. */
  adopt(saved: Progress): void {
    if (this.error) return;
    const { attempt, hints, streak, day } = saved;
    this.days.add(Object.fromEntries(daysOf(streak).map((counted) => [counted, false])));
    const place = this.recent.placeOf(saved);
    if (isOfSet(saved) || place.find()) return;
    place.update((work) => withAttempt(work, attempt, hints));
    if (day && attempt.solved) this.days.add({ [day]: !hints });
  }

  #placeOf(progress: Progress): WorkPlace {
    return this.place ?? this.recent.placeOf(progress);
  }
}
