import { bestDefence } from '../../../src/puzzles/defence.js';
import { generatePuzzleAsync } from '../../../src/puzzles/generate.js';
import { KINDS } from '../../../src/puzzles/kinds/index.js';
import type { PuzzlePosition } from '../../../src/puzzles/position.js';
import { readPuzzle, writePuzzle } from '../../../src/puzzles/puzzle.js';
import { solvePuzzleAsync } from '../../../src/puzzles/solve.js';
import type { PuzzleSolutions } from '../../../src/puzzles/types.js';
import { runSearchAsync } from '../../../src/search/async.js';
import type { Move } from '../../../src/types.js';
import { LatestTask, OPPONENT_PAUSE_MS, pause } from '../latest-task.js';
import type { ErrorListener } from '../model.js';
import type { PuzzleChoice } from './types.js';

const MOST_SOLUTIONS = 100;

/** The work that a puzzle needs off the main thread. A search that is running is not started again. */
export class PuzzleSearches {
  readonly making = new LatestTask();
  readonly solving = new LatestTask();
  readonly replying = new LatestTask();
  readonly #onError: ErrorListener;
  #isRunning = false;

  constructor(onError: ErrorListener) {
    this.#onError = onError;
  }

  /** Searches run only between this and `suspend`. */
  resume(): void {
    this.#isRunning = true;
  }

  suspend(): void {
    this.#isRunning = false;
    for (const task of [this.making, this.solving, this.replying]) task.stop();
  }

  make(
    { kind, level, seed, day, tiles }: PuzzleChoice,
    use: (start: PuzzlePosition) => void,
    onFailure: () => void,
  ): void {
    const options = { kind, level, seed: day ? `${day} ${seed ?? ''}` : seed, tiles };
    const work = async (signal: AbortSignal): Promise<PuzzlePosition> =>
      readPuzzle(await generatePuzzleAsync({ ...options, signal }));
    this.#start(this.making, work, use, onFailure);
  }

  /** Two solutions tell whether there is exactly one. A tile whose rotation is open may belong to any of them. */
  solve(start: PuzzlePosition, use: (answer: PuzzleSolutions) => void): void {
    const limit = KINDS[start.kind].hasCells ? MOST_SOLUTIONS : 2;
    this.#start(this.solving, (signal) => solvePuzzleAsync(writePuzzle(start), { limit, signal }), use);
  }

  reply(position: PuzzlePosition, use: (move: Move) => void): void {
    this.#start(
      this.replying,
      (signal) =>
        Promise.all([
          runSearchAsync(() => bestDefence(position), { signal }),
          pause(OPPONENT_PAUSE_MS, signal),
        ]),
      ([move]) => use(move),
    );
  }

  #start<Answer>(
    task: LatestTask,
    work: (signal: AbortSignal) => Promise<Answer>,
    use: (answer: Answer) => void,
    onFailure?: () => void,
  ): void {
    if (!this.#isRunning || task.isRunning) return;
    task.start(work, use, (error) => {
      onFailure?.();
      this.#onError(error);
    });
  }
}
