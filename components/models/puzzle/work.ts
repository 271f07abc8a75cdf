// What a person has done in a puzzle, as it is kept while another is on the table.
import { HexacodoError } from '../../../src/errors.js';
import { readInteger, readObject } from '../../../src/input.js';
import { wordsIn } from '../../../src/notation/text.js';
import type { PuzzlePosition } from '../../../src/puzzles/position.js';
import type { PuzzleOutcome } from '../../../src/puzzles/set-types.js';
import { Attempt } from './attempt.js';
import type { Work } from './types.js';

export const NO_WORK: Work = { attempt: { played: '' }, hints: 0, ms: 0, solved: false };

export function readCount(value: unknown): number {
  return readInteger(value, 'A count', 0, Number.MAX_SAFE_INTEGER);
}

/** The moves are checked only when the puzzle is opened again, since a save may hold hundreds of puzzles. */
export function readWork(saved: unknown): Work {
  const { attempt, hints, ms, solved } = readObject(saved, 'The work on a puzzle');
  const work = {
    attempt: readObject(attempt, 'An attempt'),
    hints: readCount(hints),
    ms: readCount(ms),
    solved: solved === true,
  };
  movesIn(work);
  return work;
}

export function movesIn({ attempt }: Work): number {
  return wordsIn(attempt.played, 'The moves').length;
}

/** Moves that cannot be made cost only themselves: the puzzle starts again. */
export function attemptIn(work: Work, start: PuzzlePosition): Attempt {
  try {
    return Attempt.fromSaved(start, work.attempt);
  } catch (error) {
    if (!(error instanceof HexacodoError)) throw error;
    return new Attempt(start);
  }
}

/** The hints and the time are those of the first solve, whatever is played afterwards. */
export function withAttempt(work: Work, attempt: Attempt, hints: number): Work {
  const counts = work.solved
    ? work
    : { hints: Math.max(hints, work.hints), ms: work.ms, solved: attempt.solved };
  return { ...counts, attempt: attempt.toSaved() };
}

export function withTime(work: Work, ms: number): Work {
  return work.solved ? work : { ...work, ms: work.ms + ms };
}

/** Of the work of two devices on one puzzle, that which went further. */
export function furtherOf(own: Work | undefined, other: Work): Work {
  if (!own || own.solved !== other.solved) return own?.solved ? own : other;
  if (own.solved) return other.hints < own.hints ? other : own;
  const further = movesIn(other) > movesIn(own) ? other : own;
  return { ...further, hints: Math.max(own.hints, other.hints), ms: Math.max(own.ms, other.ms) };
}

export function outcomeOf({ solved, hints, ms }: Work = NO_WORK): PuzzleOutcome {
  return { solved, hints, seconds: Math.ceil(ms / 1000) };
}
