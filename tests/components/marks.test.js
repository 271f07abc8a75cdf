import { expect, it } from 'vitest';
import { marksOf } from '../../components/views/tile/marks.js';
import { defaultTiles } from '../../src/index.js';

const countNumbers = (path) => path.match(/\d*\.?\d+/g).length;

it('draws each digit whole when it makes room for a shape', () => {
  for (let pips = 1; pips <= 9; pips++) {
    const series = { ...defaultTiles()[0], pips: Array(6).fill(pips) };
    const digits = (shapes) => marksOf(series, 0, { shapes, numbers: 'digits' }).get('numerals');
    expect(countNumbers(digits(true)), `digit ${pips}`).toBe(countNumbers(digits(false)));
  }
});
