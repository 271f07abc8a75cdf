import type { PuzzleOutcome } from 'hexacodo';

export type Mark = 'star' | 'tick' | 'open';

export function markOf({ solved, hints }: PuzzleOutcome): Mark {
  return !solved ? 'open' : hints ? 'tick' : 'star';
}

/**
 * The index of the chapter to go on with, given the marks of each: the furthest in which something is solved, or the
 * next that is not finished, going round. There is none when all are, since only a first solve earns a star.
 */
export function chapterInHand(chapters: Mark[][]): number | undefined {
  const indexesWith = (test: (mark: Mark) => boolean): number[] =>
    chapters.flatMap((marks, index) => (marks.some(test) ? index : []));
  const furthest = indexesWith((mark) => mark !== 'open').pop() ?? 0;
  const unfinished = indexesWith((mark) => mark === 'open');
  return unfinished.find((index) => index >= furthest) ?? unfinished[0];
}
