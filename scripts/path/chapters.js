// The chapters of the path, in order. Each is named after the idea that it brings: reasoning.js says what these are.
//
// `hands` has the size of the hand of each puzzle, and `effort` that of the first and of the last, roughly.
// Candidates are drawn on symmetric shapes, with `given` tiles and these `jokers`, or made by the generator at `levels`.
// prettier-ignore
export const CHAPTERS = [
  { idea: 'matching',      kind: 'fill',   hands: [1, 2, 2, 3, 3, 4, 4, 4],       effort: [1.5, 10], given: [1, 6],  jokers: '' },
  { idea: 'colours-joker', kind: 'fill',   hands: [1, 2, 2, 3, 3, 3, 4, 4],       effort: [2, 10],   given: [2, 6],  jokers: 'C' },
  { idea: 'points-joker',  kind: 'fill',   hands: [1, 2, 2, 3, 3, 4, 4, 5],       effort: [2, 13],   given: [2, 6],  jokers: 'PPC' },
  { idea: 'joker-between', kind: 'fill',   hands: [2, 2, 3, 3, 4, 4, 5, 6],       effort: [3, 17],   given: [2, 7],  jokers: 'PC' },
  { idea: 'bridge',        kind: 'bridge', hands: [1, 2, 2, 2, 3, 3, 3, 4],       effort: [1.5, 10], given: [2, 8],  jokers: 'PC' },
  { idea: 'only-place',    kind: 'fill',   hands: [3, 4, 4, 5, 5, 6, 7, 8],       effort: [6, 26],   given: [2, 7],  jokers: 'PC', levels: [2] },
  { idea: 'going-out',     kind: 'win',    hands: [1, 1, 2, 2, 2, 2, 2, 2],       effort: [1, 26],   given: [3, 10], jokers: 'PC', levels: [1] },
  { idea: 'dead-end',      kind: 'fill',   hands: [3, 4, 5, 6, 6, 7, 8, 9],       effort: [7, 36],   given: [2, 7],  jokers: 'PC', levels: [3] },
  { idea: 'blocking',      kind: 'win',    hands: [2, 2, 2, 2, 2, 3, 3, 3],       effort: [8, 42],   given: [3, 10], jokers: 'PC', levels: [1, 2] },
  { idea: 'right-way',     kind: 'bridge', hands: [2, 3, 3, 3, 4, 4, 4, 5],       effort: [7, 50],   given: [2, 9],  jokers: 'PC', levels: [2, 3] },
  { idea: 'counting',      kind: 'fill',   hands: [5, 6, 7, 8, 9, 10, 11, 12],    effort: [14, 56],  given: [3, 8],  jokers: 'PC', levels: [3] },
  { idea: 'looking-ahead', kind: 'win',    hands: [3, 3, 3, 3, 3, 4, 4, 4],       effort: [30, 120], given: [4, 12], jokers: 'PC', levels: [3, 4] },
  { idea: 'chain',         kind: 'fill',   hands: [7, 9, 12, 14, 15, 16, 25, 25], effort: [30, 300], given: [4, 9],  jokers: 'PC', levels: [4, 5] },
  { idea: 'long-bridge',   kind: 'bridge', hands: [4, 5, 5, 5, 6, 6, 7, 7],       effort: [40, 300], given: [3, 9],  jokers: 'PC', levels: [3, 4, 5] },
  { idea: 'whole-plan',    kind: 'win',    hands: [4, 4, 4, 4, 5, 5, 5, 5],       effort: [90, 500], given: [4, 12], jokers: 'PC', levels: [4, 5] },
];
