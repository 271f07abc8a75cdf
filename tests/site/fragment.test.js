import { expect, it } from 'vitest';
import { viewInFragment } from '../../demo/shell/fragment.js';

const VIEWS = ['puzzle', 'path', 'scores'];
const ADDITIONS = [
  '',
  '.',
  ')',
  ').',
  '%22',
  '%C2%A0%C2%BB',
  '&fbclid=abc',
  '?utm_source=mail',
  '#game',
  '.#game',
];

it.each(ADDITIONS)('a view and its number are found in an address that ends with "%s"', (added) => {
  expect(viewInFragment(VIEWS, `#scores${added}`).view).toBe('scores');
  const { view, value } = viewInFragment(VIEWS, `#path=12${added}`);
  expect([view, value]).toEqual(['path', '12']);
});

it('another word or number is not taken for one', () => {
  for (const fragment of ['', '#', '#scoresheet', '#path.old', '#old=path'])
    expect(viewInFragment(VIEWS, fragment)).toEqual({ value: '' });
  expect(viewInFragment(VIEWS, '#path=3.5').value).toBe('3.5');
});
