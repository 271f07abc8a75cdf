import type { ReactiveController } from 'lit';
import { generatePuzzleAsync } from '../../src/puzzles/generate.js';
import { formatPuzzle } from '../../src/puzzles/link.js';
import { type Problem, readPuzzle, writePuzzle } from '../../src/puzzles/problem.js';
import { solvePuzzleAsync } from '../../src/puzzles/solve.js';
import type { PuzzleKind, PuzzleLevel, PuzzleSolutions } from '../../src/puzzles/types.js';
import type { HexacodoElement } from '../shared/element.js';
import { Errand } from '../shared/errand.js';
import { Store } from '../shared/store.js';
import { commonWords } from '../shared/words.js';
import { Attempt } from './attempt.js';
import {
  NO_STREAK,
  type Progress,
  PROGRESS_VERSION,
  readProgress,
  type Streak,
  writeProgress,
} from './progress.js';

/** What the page asks for. */
export interface Request {
  kind: PuzzleKind;
  level: PuzzleLevel;
  seed?: string;
  /** The date, for a daily puzzle. */
  day?: string;
  /** It wins over all the rest. */
  given?: Problem;
}

/** It is saved, so it never changes. */
function keyOf({ kind, level, seed, day, given }: Request): string {
  if (given) return formatPuzzle(writePuzzle(given));
  return [kind, level, day, seed && `seed ${seed}`].filter(Boolean).join(' ');
}

/** Decides which puzzle is on the table, makes it off the main thread, and keeps the save in step. */
export class Keeper implements ReactiveController {
  /** There is none until the first puzzle has been made. */
  progress?: Progress;
  /** Up to two solutions, once they are known. */
  answer?: PuzzleSolutions;
  readonly #host: HexacodoElement;
  readonly #onChange: () => void;
  readonly #store: Store;
  readonly #errand: Errand;
  #request?: Request;
  #requestKey = '';
  #storageKey?: string;
  #streak: Streak = NO_STREAK;
  /** What is being made, so that it is taken up again if the element is moved. */
  #wanted?: Request;

  constructor(host: HexacodoElement, onChange: () => void) {
    this.#host = host;
    this.#onChange = onChange;
    this.#errand = new Errand(host);
    this.#store = new Store(host, {
      kind: 'puzzle',
      version: PROGRESS_VERSION,
      onChange: () => this.#follow(),
    });
    host.addController(this);
  }

  get isMaking(): boolean {
    return !!this.#wanted;
  }

  hostConnected(): void {
    if (this.#wanted) this.#make(this.#wanted);
    else if (this.progress && !this.answer) this.#solve();
  }

  /** Takes up the saved puzzle if it answers the same request, or else starts one. With no request, shows none. */
  open(request?: Request, storageKey?: string): void {
    const key = request ? keyOf(request) : '';
    if (key === this.#requestKey && storageKey === this.#storageKey) return;
    [this.#request, this.#requestKey, this.#storageKey] = [request, key, storageKey];
    this.#store.open(storageKey);
    this.#show(undefined);
    if (!request) return;
    this.#host.problem = undefined;
    const saved = this.#load();
    if (saved?.request === key) this.#show(saved);
    else if (request.given) this.#begin(request.given);
    else this.#make(request);
  }

  /** On a page of daily puzzles, each kind and level has its own, and it comes before any other. */
  choose(kind: PuzzleKind, level: PuzzleLevel): void {
    const { attempt, isDaily, level: shown } = this.progress!;
    const isOnShow = isDaily && kind === attempt.start.kind && level === shown;
    if (this.#request!.day && !isOnShow) this.#make({ ...this.#request, kind, level });
    else this.makeAnother(kind, level);
  }

  makeAnother(kind: PuzzleKind, level: PuzzleLevel): void {
    this.#make({ kind, level });
  }

  /** Returns false when another tab has saved first: its puzzle then stands. */
  save(): boolean {
    const progress = this.progress!;
    this.#streak = progress.streak;
    return this.#store.save(writeProgress(progress));
  }

  #load(): Progress | undefined {
    const saved = this.#host.guard(() => this.#store.load(readProgress));
    this.#streak = saved?.streak ?? NO_STREAK;
    return saved;
  }

  /** Another tab has saved. If it is on some other request, only its streak concerns this one. */
  #follow(): void {
    const saved = this.#load();
    if (this.progress) this.progress.streak = this.#streak;
    if (saved?.request !== this.#requestKey || !this.progress) return;
    this.#show(saved);
    this.#host.say(this.#host.words(commonWords).otherTab);
  }

  #make(wanted: Request): void {
    const { kind, level, seed, day } = (this.#wanted = wanted);
    this.#errand.run(
      (signal) => generatePuzzleAsync({ kind, level, seed: day ? `${day} ${seed ?? ''}` : seed, signal }),
      (puzzle) => {
        this.#begin(readPuzzle(puzzle), level, !!day);
        // What the page asked for is saved only with the first move, so that it never pushes another tab aside.
        if (wanted !== this.#request) this.save();
      },
    );
  }

  #begin(start: Problem, level?: PuzzleLevel, isDaily: boolean = false): void {
    this.#show({
      request: this.#requestKey,
      attempt: new Attempt(start),
      level,
      isDaily,
      streak: this.#streak,
    });
  }

  #show(progress?: Progress): void {
    this.#errand.stop();
    this.progress = progress;
    this.#wanted = this.answer = undefined;
    if (progress) this.#solve();
    this.#onChange();
  }

  #solve(): void {
    const puzzle = writePuzzle(this.progress!.attempt.start);
    this.#errand.run(
      (signal) => solvePuzzleAsync(puzzle, { limit: 2, signal }),
      (answer) => (this.answer = answer),
    );
  }
}
