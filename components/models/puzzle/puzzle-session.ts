import type { HexacodoError } from '../../../src/errors.js';
import type { PuzzlePosition } from '../../../src/puzzles/position.js';
import type { CheckedSet } from '../../../src/puzzles/set.js';
import type { PuzzleLevel, PuzzleSolutions } from '../../../src/puzzles/types.js';
import { DEFAULT_TILES } from '../../../src/rules.js';
import { sameTiles } from '../../../src/tiles.js';
import type { Move, TileSet } from '../../../src/types.js';
import { type ErrorListener, Model } from '../model.js';
import { type SaveChange, SavedValue, type UndoStep } from '../saving/saved-value.js';
import type { TextStorage } from '../saving/storage.js';
import type { Undoable } from '../types.js';
import { Attempt } from './attempt.js';
import { keyOf, type Progress, PROGRESS_FORMAT } from './progress.js';
import { PuzzleRecords } from './puzzle-records.js';
import { PuzzleSearches } from './puzzle-searches.js';
import { type CountedStreak, NO_STREAK } from './streak.js';
import type { KindAndLevel, PuzzleChoice } from './types.js';

export interface SessionListeners {
  onError: ErrorListener;
  /** A move has been made and saved. `before` is the attempt that it was made in. */
  onMove: (move: Move, before: Attempt) => void;
}

/** Decides which puzzle is on the table, and saves each change to it. */
export class PuzzleSession extends Model<SaveChange> implements Undoable {
  /** There is none until the first puzzle has been made. */
  progress?: Progress;
  /** The first solutions, once they are known. */
  answer?: PuzzleSolutions;
  /** What could not be made, until something else is asked for. */
  failed?: KindAndLevel;
  readonly records: PuzzleRecords;

  readonly #save: SavedValue<Progress>;
  readonly #listeners: SessionListeners;
  readonly #searches: PuzzleSearches;
  #pageChoice?: PuzzleChoice;
  #storageKey?: string;
  #streakKey?: string;
  #streak: CountedStreak = NO_STREAK;
  /** The puzzle that is being made, so that `resume` can start making it again. */
  #wanted?: PuzzleChoice;

  constructor(storage: TextStorage, listeners: SessionListeners) {
    super();
    this.#listeners = listeners;
    this.#save = new SavedValue(PROGRESS_FORMAT, storage);
    this.#save.subscribe((change) => this.#onSave(change));
    this.#searches = new PuzzleSearches(listeners.onError);
    this.records = new PuzzleRecords(storage);
    this.records.subscribe((change) => this.#onRecords(change));
  }

  get error(): HexacodoError | undefined {
    return this.#save.error ?? this.records.error;
  }

  get isMaking(): boolean {
    return !!this.#wanted;
  }

  get canUndo(): boolean {
    return this.#save.canUndo || !!this.progress?.attempt.played.length;
  }

  get canRedo(): boolean {
    return this.#save.canRedo;
  }

  /** The set that new puzzles are made of. */
  get tiles(): TileSet {
    return this.#pageChoice?.tiles ?? DEFAULT_TILES;
  }

  /** The puzzle on show was made of a set that the page no longer has. */
  get hasEarlierTiles(): boolean {
    return !!this.progress?.level && !sameTiles(this.progress.attempt.start.rules.tiles, this.tiles);
  }

  get #key(): string {
    return this.#pageChoice ? keyOf(this.#pageChoice) : '';
  }

  /** Searches run, and other tabs are followed, only between this and `suspend`. */
  resume(): void {
    this.#searches.resume();
    this.#save.resume();
    this.records.resume();
    this.#startSearches();
  }

  suspend(): void {
    this.#searches.suspend();
    this.#save.suspend();
    this.records.suspend();
  }

  /** Time counts only while the person can see the puzzle. */
  setInSight(isInSight: boolean): void {
    if (isInSight) return this.records.stopwatch.start();
    this.records.keepTime(this.progress);
    this.records.stopwatch.stop();
  }

  /** After this, call `open` with the choice that the set gives. */
  openSet(set?: CheckedSet, storageKey?: string): void {
    // The puzzle in hand leaves first, so that its time goes to its own set.
    if (!this.records.set.isOpen(set, storageKey)) this.open(undefined, undefined, this.#streakKey);
    this.records.set.openSet(set, storageKey);
  }

  /** Restores the saved puzzle if the page had made the same choice, or else starts one. With no choice, shows none. */
  open(choice?: PuzzleChoice, storageKey?: string, streakKey: string | undefined = storageKey): void {
    const { records } = this;
    if (streakKey !== this.#streakKey) records.days.open((this.#streakKey = streakKey));
    if ((choice ? keyOf(choice) : '') === this.#key && storageKey === this.#storageKey) {
      if (!choice || sameTiles(choice.tiles ?? DEFAULT_TILES, this.tiles)) return;
      this.#pageChoice = choice;
      return this.#followTiles();
    }
    this.#show(undefined);
    // With no storage, a page that gives the same puzzle again means it to start afresh. A new day does not.
    if (storageKey !== this.#storageKey || !(choice?.day && this.#pageChoice?.day))
      records.recent.open(storageKey);
    [this.#pageChoice, this.#storageKey, records.place] = [choice, storageKey, choice?.place];
    this.#save.open(storageKey);
    this.#catchUp();
    if (this.hasEarlierTiles && !this.progress!.attempt.isBegun) this.#followTiles();
    if (this.progress || !choice) return;
    if (choice.given) this.#begin(choice, choice.given);
    else this.#restoreOrMake(choice.isFeatured ? records.recent.dailyFor(choice, this.tiles) : choice);
  }

  /**
   * On a page of daily puzzles, each kind and level has its own, and it comes before any other. A puzzle that was left
   * half done comes back. Choosing what is on show asks for another.
   */
  choose({ kind, level }: KindAndLevel, today?: string): void {
    const shown = this.progress;
    const day = this.#pageChoice!.day && today;
    const isOnShow =
      kind === shown?.attempt.start.kind &&
      level === shown.level &&
      day === shown.day &&
      !this.hasEarlierTiles;
    if (isOnShow && !day) this.#make({ kind, level });
    else if (day && !isOnShow) this.#restoreOrMake({ kind, level, day, seed: this.#pageChoice!.seed });
    else this.#restoreOrMake({ kind, level });
  }

  /** Opens a date of the calendar, whose own daily is of that kind and level. */
  chooseDaily({ kind, level }: KindAndLevel, day: string): void {
    const own = { kind, level, day, seed: this.#pageChoice!.seed };
    this.#restoreOrMake(this.records.recent.dailyFor(own, this.tiles, this.progress?.attempt.link));
  }

  /** The next puzzle of endless play. `level` is for after a puzzle that has none. */
  makeAnother({ kind, level }: KindAndLevel): void {
    const shown = this.progress!;
    this.#make({ kind, level: shown.level ? this.records.recent.levelAfter(level, shown.hints) : level });
  }

  play(move: Move): void {
    const before = this.progress!.attempt;
    // A reply is undone along with the move that it answers.
    if (this.#change({ attempt: before.after(move) }, before.awaitsReply ? 'same' : 'new')) {
      this.#listeners.onMove(move, before);
    }
  }

  /** Any change but a move, as one step of Undo. Returns false if another tab changed the puzzle first. */
  edit(attempt: Attempt): boolean {
    return this.#change({ attempt }, 'new');
  }

  takeBack(moves: Move[]): boolean {
    return this.edit(this.progress!.attempt.without(moves));
  }

  countHint(): void {
    this.#change({ hints: this.progress!.hints + 1 }, 'same');
  }

  /** A save may have come with no history. Its tiles then go back in the order that they were laid. */
  undo(): void {
    const progress = this.progress!;
    this.#save.undo(
      this.#save.canUndo ? undefined : { ...progress, attempt: progress.attempt.beforeLastTurn() },
    );
  }

  redo(): void {
    this.#save.redo();
  }

  startAfresh(): void {
    if (this.#save.error) this.#save.startAfresh();
    this.records.startAfresh();
    this.notify('changed');
  }

  /** Returns false if the change gave way to that of another tab on the same puzzle. */
  #change(changes: Partial<Progress>, step: UndoStep): boolean {
    const before = this.progress?.attempt;
    this.#save.refresh();
    if (this.progress?.attempt !== before) return false;
    return this.#save.set({ ...this.progress!, ...changes }, step);
  }

  #onSave(change: SaveChange): void {
    const saved = this.#save.value;
    this.#streak = saved?.streak ?? NO_STREAK;
    if (saved && change === 'opened') this.records.adopt(saved);
    if (saved?.pageChoice === this.#key) {
      this.#show(saved);
      if (change === 'changed' || change === 'undone' || change === 'redone') this.records.keep(saved);
      return this.notify(change);
    }
    // The save is of some other choice, so only its streak concerns this one.
    this.progress &&= { ...this.progress, streak: this.#streak };
    this.#save.assume(this.progress);
    this.notify(change === 'opened' || this.error ? change : 'updated');
  }

  #onRecords(change: SaveChange): void {
    if (change === 'other-tab') {
      this.#save.refresh();
      this.#catchUp();
    }
    this.notify(change === 'other-tab' && this.records.error ? change : 'updated');
  }

  #catchUp(): void {
    const further = this.progress && this.records.caughtUp(this.progress);
    if (further !== this.progress) this.#assume(further!);
  }

  /** What the person did not do here is saved only with their next move, so that it never pushes another tab aside. */
  #assume(progress: Progress): void {
    this.#show(progress);
    this.#save.assume(progress);
    this.notify('updated');
  }

  #restoreOrMake(choice: PuzzleChoice): void {
    const kept = this.records.recent.puzzleFor(choice, this.tiles);
    if (kept) this.#begin(choice, kept, choice.level);
    else this.#make(choice);
  }

  /** Makes a puzzle like the one on show, of the page's set. Undo brings back one that was begun. */
  #followTiles(): void {
    const [choice, shown] = [this.#pageChoice!, this.progress];
    if (!shown) return this.#make(choice);
    if (!this.hasEarlierTiles) return this.#make(undefined);
    const [{ kind }, level] = [shown.attempt.start, shown.level!];
    const isUntouched = kind === choice.kind && level === choice.level && !this.canUndo && !this.canRedo;
    this.#make(isUntouched ? choice : { ...choice, kind, level, day: shown.day ?? choice.day });
  }

  #make(wanted: PuzzleChoice | undefined): void {
    this.#searches.making.stop();
    this.failed = undefined;
    this.#wanted = wanted;
    this.#startSearches();
    this.notify('updated');
  }

  #begin(choice: PuzzleChoice, start: PuzzlePosition, level?: PuzzleLevel): void {
    const progress = this.records.restored({
      pageChoice: this.#key,
      attempt: new Attempt(start),
      hints: 0,
      level,
      day: level && choice.day,
      streak: this.#streak,
    });
    this.#searches.making.stop();
    this.#wanted = this.failed = undefined;
    if (choice === this.#pageChoice) this.#assume(progress);
    else this.#change(progress, this.progress?.attempt.isBegun ? 'new' : 'same');
  }

  #show(progress: Progress | undefined): void {
    const [before, after] = [this.progress?.attempt, progress?.attempt];
    const isAnother = !after || after.link !== before?.link;
    if (isAnother) this.records.keepTime(this.progress);
    this.progress = progress;
    if (after && after === before) return;
    this.#searches.replying.stop();
    if (isAnother) {
      this.#searches.making.stop();
      this.#searches.solving.stop();
      this.#wanted = this.failed = this.answer = undefined;
    }
    this.#startSearches();
  }

  /** Starts whichever searches are due and not running. */
  #startSearches(): void {
    const [wanted, attempt] = [this.#wanted, this.progress?.attempt];
    if (wanted) {
      this.#searches.make(
        { ...wanted, tiles: this.tiles },
        (start) => this.#begin(wanted, start, wanted.level),
        () => ([this.#wanted, this.failed] = [undefined, { kind: wanted.kind, level: wanted.level }]),
      );
    }
    if (attempt && !this.answer) {
      this.#searches.solve(attempt.start, (answer) => {
        this.answer = answer;
        this.notify('updated');
      });
    }
    if (attempt?.awaitsReply) this.#searches.reply(attempt.position, (move) => this.play(move));
  }
}
