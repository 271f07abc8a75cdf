// The parts of a worksheet that need no browser.
import { describe, expect, it } from 'vitest';
import { paginate } from '../../demo/teachers/layout.ts';
import { pairsOf, leftOutOf } from '../../demo/teachers/plan.ts';
import { COUNTS, formatFragment, KINDS, LEVELS, parseFragment } from '../../demo/teachers/sheet.ts';
import { fixture } from '../fixtures/read.js';

describe('the plan of a worksheet', () => {
  it('names a level that has no turn', () => {
    expect(leftOutOf({ kinds: ['fill'], levels: LEVELS, count: 4 })).toEqual([{ kind: 'fill', level: 5 }]);
  });

  it('has room for every kind at every level from a count that the form offers', () => {
    for (const kinds of KINDS.map((_, index) => KINDS.slice(index)))
      for (const levels of LEVELS.map((_, index) => LEVELS.slice(index))) {
        const { length } = pairsOf({ kinds, levels });
        expect(COUNTS).toContain(length);
        for (const count of COUNTS)
          expect(leftOutOf({ kinds, levels, count })).toHaveLength(Math.max(0, length - count));
      }
  });
});

describe('the address of a worksheet', () => {
  const { fragment, sheet, options } = JSON.parse(fixture('worksheet-address-1'));

  it('is read and written as in version 1', () => {
    expect(parseFragment(fragment)).toEqual({ sheet, options });
    expect(formatFragment(sheet, options)).toBe(fragment);
  });

  it.each([
    ['sheet=1', 'sheet=2'],
    ['captions=1', 'captions='],
    ['captions=1', 'captions=9'],
    ['count=2', 'count=1e9'],
    ['kinds=fill', 'kinds=maze'],
  ])('keeps its puzzles, with no levels, when %s becomes %s', (good, bad) => {
    expect(parseFragment(fragment.replace(good, bad)).sheet).toEqual({ set: sheet.set });
  });
});

it('shares boxes out among pages in their order, and leaves no hole in a row', () => {
  const sizes = ['small', 'small', 'small', 'wide', 'large', 'wide', 'small'];
  const pages = paginate(
    sizes.map((size, item) => ({ size, item })),
    2,
    2,
  );
  expect(pages.map((boxes) => boxes.map(({ size, item }) => item + size[0]).join(' '))).toEqual([
    '0s 1s 2w',
    '3w',
    '4l',
    '5w 6s',
  ]);
});
