// Pencil marks, and their text in a save: `3@1,0 P@1,0`.
import { formatCell, sameCell } from '../../../../src/cells.js';
import { fail } from '../../../../src/errors.js';
import { describe } from '../../../../src/input.js';
import { parseCells } from '../../../../src/notation/moves.js';
import { wordsIn } from '../../../../src/notation/text.js';
import type { PencilMark } from './types.js';

/** The rotation of a laid tile does not count. */
export function sameSeriesAndCell(one: PencilMark, other: PencilMark): boolean {
  return one.series === other.series && sameCell(one, other);
}

export function formatMarks(marks: PencilMark[]): string {
  return marks.map((mark) => `${mark.series}@${formatCell(mark)}`).join(' ');
}

export function parseMarks(text: unknown, hand: string): PencilMark[] {
  return wordsIn(text, 'The pencil marks').map((item) => {
    const [, series, at] = /^(.)@(.+)$/.exec(item) ?? [];
    if (!series || !hand.includes(series)) {
      fail('bad-notation', `${describe(item)} is not a pencil mark: write a series of the hand like 3@1,-2.`);
    }
    return { series, ...parseCells(at!, 'The cell of a pencil mark')[0]! };
  });
}
