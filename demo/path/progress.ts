import type { PuzzleOutcome } from 'hexacodo';

export type Mark = 'star' | 'tick' | 'open';

export function markOf({ solved, hints }: PuzzleOutcome): Mark {
  return !solved ? 'open' : hints ? 'tick' : 'star';
}

/**
 * The index of the chapter to continue with. The search starts at the furthest chapter in which something is solved, and
 * takes the first one that is not finished, going round to the start. There is none once every chapter is finished.
 */
export function currentChapter(chapters: Mark[][]): number | undefined {
  const indexesWith = (test: (mark: Mark) => boolean): number[] =>
    chapters.flatMap((marks, index) => (marks.some(test) ? index : []));
  const furthest = indexesWith((mark) => mark !== 'open').pop() ?? 0;
  const unfinished = indexesWith((mark) => mark === 'open');
  return unfinished.find((index) => index >= furthest) ?? unfinished[0];
}
