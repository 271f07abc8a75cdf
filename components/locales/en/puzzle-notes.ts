import type { PuzzleKind } from '../../../src/puzzles/types.js';

/** Pencil marks, trying from a point, and the example of each kind. */
export const puzzleNotesMessages = {
  puzzleNotes: {
    unsettled: 'It will turn to match its neighbours.',
    pencil: 'Pencil marks',
    pencilPrompt: 'Pencil: choose a tile or a cell.',
    chooseCells: 'Choose the cells to note it on.',
    chooseTiles: 'Choose the tiles to note on this cell.',
    noted: (tile: string, cell: string) => `Noted at ${cell}: ${tile}.`,
    rubbedOut: (tiles: string, cell: string) => `Rubbed out at ${cell}: ${tiles}.`,
    marks: (tiles: string) => `Noted: ${tiles}.`,
    beginTry: 'Try from here',
    undoTry: 'Go back to where the try began',
    keepTry: 'Keep the try',
    tryBegun: 'Try something: one press brings you back here.',
    tryUndone: 'You are back where the try began.',
    tryKept: 'The try is kept.',
    tried: (order: number) => `Tile ${order} of the try.`,
  },
  puzzleExample: {
    show: 'Show an example',
    kinds: {
      fill: 'Put a tile on each empty cell. Edges that touch must match.',
      bridge: 'Lay all your tiles, each against another, to join the groups into one.',
      win: 'Take turns with an opponent, and lay your last tile first.',
    } as Record<PuzzleKind, string>,
  },
};
