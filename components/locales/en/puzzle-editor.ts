import { plural } from '../grammar.js';
import { cells, tiles } from './counts.js';

export const puzzleEditorMessages = {
  puzzleEditor: {
    box: 'Tiles of the box',
    hand: 'Hand',
    add: (hand: string) => `${hand}: add the chosen tile`,
    remove: (tile: string) => `Remove a ${tile}`,
    erase: 'Eraser',
    clear: 'Clear everything',
    moves: 'Moves',
    begin: 'Lay some tiles, then tap one to lift it into the hand.',
    laying: 'Choose a tile, then tap a cell.',
    turning: 'Tap a laid tile to turn it.',
    erasing: 'Tap what you want to erase.',
    placing: 'Tap a cell, or the + of a hand.',
    needsOpponent: 'Give the opponent some tiles.',
    uneven: (held: number, toFill: number) => `The hand has ${tiles(held)} for ${cells(toFill)}.`,
    tooMany: 'The box has no more of that tile.',
    beyondBox: (extra: string) => `With both hands, the box lacks ${extra}.`,
    wrongContacts: /* @__PURE__ */ plural('en', {
      one: 'Note: # wrong contact.',
      other: 'Note: # wrong contacts.',
    }),
    checking: 'Checking…',
  },
};
