import type { HexacodoError } from '../../../src/errors.js';
import { bestDefence } from '../../../src/puzzles/defence.js';
import { generatePuzzleAsync } from '../../../src/puzzles/generate.js';
import type { PuzzlePosition } from '../../../src/puzzles/position.js';
import { readPuzzle, writePuzzle } from '../../../src/puzzles/puzzle.js';
import { solvePuzzleAsync } from '../../../src/puzzles/solve.js';
import type { PuzzleLevel, PuzzleSolutions } from '../../../src/puzzles/types.js';
import { DEFAULT_TILES } from '../../../src/rules.js';
import { runSearchAsync } from '../../../src/search/async.js';
import { sameTiles } from '../../../src/tiles.js';
import type { Move, TileSet } from '../../../src/types.js';
import { LatestTask, OPPONENT_PAUSE_MS, pause } from '../latest-task.js';
import { type ErrorListener, Model } from '../model.js';
import { type SaveChange, SavedValue, type UndoStep } from '../saving/saved-value.js';
import type { TextStorage } from '../saving/storage.js';
import type { Undoable } from '../types.js';
import { Attempt } from './attempt.js';
import { keyOf, type Progress, PROGRESS_FORMAT } from './progress.js';
import { dayOf, NO_STREAK, solvedOn, type Streak } from './streak.js';
import type { KindAndLevel, PuzzleChoice } from './types.js';

export interface SessionListeners {
  onError: ErrorListener;
  /** A move has been made and saved. `before` is the attempt that it was made in. */
  onMove: (move: Move, before: Attempt) => void;
}

/** Decides which puzzle is on the table, makes it off the main thread, plays the opponent and saves. */
export class PuzzleSession extends Model<SaveChange> implements Undoable {
  /** There is none until the first puzzle has been made. */
  progress?: Progress;
  /** Up to two solutions, once they are known. */
  answer?: PuzzleSolutions;
  /** What could not be made, until something else is asked for. */
  failed?: KindAndLevel;

  readonly #save: SavedValue<Progress>;
  readonly #listeners: SessionListeners;
  readonly #making = new LatestTask();
  readonly #solving = new LatestTask();
  readonly #replying = new LatestTask();
  #pageChoice?: PuzzleChoice;
  #storageKey?: string;
  #streak: Streak = NO_STREAK;
  /** What is being made, so that it is taken up again after `suspend`. */
  #wanted?: PuzzleChoice;
  #isRunning = false;

  constructor(storage: TextStorage, listeners: SessionListeners) {
    super();
    this.#listeners = listeners;
    this.#save = new SavedValue(PROGRESS_FORMAT, storage);
    this.#save.subscribe((change) => this.#onSave(change));
  }

  get error(): HexacodoError | undefined {
    return this.#save.error;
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
    this.#isRunning = true;
    this.#save.resume();
    this.#startSearches();
  }

  suspend(): void {
    this.#isRunning = false;
    this.#save.suspend();
    for (const task of [this.#making, this.#solving, this.#replying]) task.stop();
  }

  /** Takes up the saved puzzle if the page had made the same choice, or else starts one. With no choice, shows none. */
  open(choice?: PuzzleChoice, storageKey?: string): void {
    if ((choice ? keyOf(choice) : '') === this.#key && storageKey === this.#storageKey) {
      if (!choice || sameTiles(choice.tiles ?? DEFAULT_TILES, this.tiles)) return;
      this.#pageChoice = choice;
      return this.#followTiles();
    }
    [this.#pageChoice, this.#storageKey] = [choice, storageKey];
    this.#show(undefined);
    this.#save.open(storageKey);
    if (this.hasEarlierTiles && !this.progress!.attempt.played.length) this.#followTiles();
    if (this.progress || !choice) return;
    if (choice.given) this.#begin(choice, choice.given);
    else this.#make(choice);
  }

  /** On a page of daily puzzles, each kind and level has its own, and it comes before any other. */
  choose({ kind, level }: KindAndLevel): void {
    const shown = this.progress;
    const isOnShow =
      shown?.isDaily && kind === shown.attempt.start.kind && level === shown.level && !this.hasEarlierTiles;
    this.#make({ ...(this.#pageChoice!.day && !isOnShow && this.#pageChoice), kind, level });
  }

  makeAnother({ kind, level }: KindAndLevel): void {
    this.#make({ kind, level });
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
    this.#save.startAfresh();
  }

  /** Returns false if the change gave way to that of another tab on the same puzzle. */
  #change(changes: Partial<Progress>, step: UndoStep): boolean {
    const before = this.progress?.attempt;
    this.#save.refresh();
    if (this.progress?.attempt !== before) return false;
    const streak = changes.attempt?.solved ? solvedOn(dayOf(new Date()), this.#streak) : this.#streak;
    return this.#save.set({ ...this.progress!, ...changes, streak }, step);
  }

  #onSave(change: SaveChange): void {
    const saved = this.#save.value;
    this.#streak = saved?.streak ?? NO_STREAK;
    if (saved?.pageChoice === this.#key) {
      this.#show(saved);
      return this.notify(change);
    }
    // The save is of some other choice, so only its streak concerns this one.
    this.progress &&= { ...this.progress, streak: this.#streak };
    this.#save.assume(this.progress);
    this.notify(change === 'opened' || this.error ? change : 'updated');
  }

  /** Makes a puzzle like the one on show, of the page's set. Undo brings back one that was begun. */
  #followTiles(): void {
    const [choice, shown] = [this.#pageChoice!, this.progress];
    if (!shown) return this.#make(choice);
    if (!this.hasEarlierTiles) return this.#make(undefined);
    const [{ kind }, level] = [shown.attempt.start, shown.level!];
    const isUntouched = kind === choice.kind && level === choice.level && !this.canUndo && !this.canRedo;
    this.#make(isUntouched ? choice : { ...choice, kind, level });
  }

  #make(wanted: PuzzleChoice | undefined): void {
    this.#making.stop();
    this.failed = undefined;
    this.#wanted = wanted;
    this.#startSearches();
    this.notify('updated');
  }

  #begin(choice: PuzzleChoice, start: PuzzlePosition, level?: PuzzleLevel): void {
    const progress = {
      pageChoice: this.#key,
      attempt: new Attempt(start),
      hints: 0,
      level,
      isDaily: !!level && !!choice.day,
    };
    this.#wanted = undefined;
    if (choice !== this.#pageChoice) {
      this.#change(progress, this.progress?.attempt.played.length ? 'new' : 'same');
      return;
    }
    // What the page asked for is saved only with the first move, so that it never pushes another tab aside.
    this.#show({ ...progress, streak: this.#streak });
    this.#save.assume(this.progress);
    this.notify('updated');
  }

  #show(progress: Progress | undefined): void {
    const [before, after] = [this.progress?.attempt, progress?.attempt];
    this.progress = progress;
    if (after && after === before) return;
    this.#replying.stop();
    if (!after || after.link !== before?.link) {
      this.#making.stop();
      this.#solving.stop();
      this.#wanted = this.failed = this.answer = undefined;
    }
    this.#startSearches();
  }

  /** Starts whichever searches are due and not running. */
  #startSearches(): void {
    const [wanted, attempt] = [this.#wanted, this.progress?.attempt];
    const start = <Answer>(
      task: LatestTask,
      work: (signal: AbortSignal) => Promise<Answer>,
      use: (answer: Answer) => void,
      onError: ErrorListener = this.#listeners.onError,
    ): void => {
      if (this.#isRunning && !task.isRunning) task.start(work, use, onError);
    };
    if (wanted) {
      const { kind, level, seed, day } = wanted;
      const options = { kind, level, seed: day ? `${day} ${seed ?? ''}` : seed, tiles: this.tiles };
      start(
        this.#making,
        (signal) => generatePuzzleAsync({ ...options, signal }),
        (puzzle) => this.#begin(wanted, readPuzzle(puzzle), level),
        (error) => {
          [this.#wanted, this.failed] = [undefined, { kind, level }];
          this.#listeners.onError(error);
        },
      );
    }
    if (attempt && !this.answer) {
      start(
        this.#solving,
        (signal) => solvePuzzleAsync(writePuzzle(attempt.start), { limit: 2, signal }),
        (answer) => {
          this.answer = answer;
          this.notify('updated');
        },
      );
    }
    if (attempt?.awaitsReply) {
      const reply = (signal: AbortSignal): Promise<Move> =>
        runSearchAsync(() => bestDefence(attempt.position), { signal });
      start(
        this.#replying,
        (signal) => Promise.all([reply(signal), pause(OPPONENT_PAUSE_MS, signal)]),
        ([move]) => this.play(move),
      );
    }
  }
}
