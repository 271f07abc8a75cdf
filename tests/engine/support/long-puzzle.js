/** `solvePuzzle` takes minutes over this, with the budget `ENDLESS`. */
export const LONG_PUZZLE = {
  kind: 'win',
  board: 'Pr0@0,0 Cr0@5,0',
  hands: ['123456PC', '123456PPCC'],
  moves: 9,
};
export const ENDLESS = { nodes: 1e9 };
