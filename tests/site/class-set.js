import { formatPuzzleResult } from 'hexacodo';

export const PUZZLES = [
  { kind: 'fill', board: '1r3@1,0', cells: '0,0', hand: '1' },
  { kind: 'fill', board: '2r3@1,0', cells: '0,0', hand: '2' },
  { kind: 'win', board: '1r0@0,0', hands: ['1', '23'], moves: 1 },
];

export const SET = { title: 'Lundi', puzzles: PUZZLES.slice(0, 2), pupils: ['Léa', 'Tom', 'Zoé'] };

/** Each outcome is `[solved, hints, seconds]`. The puzzles after the last one are not begun. */
export function codeFor(set, name, ...outcomes) {
  const puzzles = set.puzzles.map((_, index) => {
    const [solved, hints, seconds] = outcomes[index] ?? [false, 0, 0];
    return { solved, hints, seconds };
  });
  return formatPuzzleResult({ name, puzzles }, set);
}

export const codeOf = (name, ...outcomes) => codeFor(SET, name, ...outcomes);
