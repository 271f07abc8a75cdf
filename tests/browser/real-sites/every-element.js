import { formatPuzzle, formatPuzzleSet, formatRecord } from 'hexacodo';
import { FILL, finishedGame, TWO_PEOPLE } from '../puzzle/support.js';

export const RECORD = formatRecord(finishedGame());
export const PUZZLE = formatPuzzle(FILL);
const SET = formatPuzzleSet({ puzzles: [FILL, { kind: 'fill', board: '3r0@0,0', cells: '1,0', hand: '3' }] });

const tag = (name, attributes) => `<hexacodo-${name} ${attributes}></hexacodo-${name}>`;

/** The markup of each element but the room, which needs a server. Each takes more attributes. */
export const MARKUP = {
  board: (more = '') => tag('board', `${TWO_PEOPLE} seed="1" ${more}`),
  replay: (more = '') => tag('board', `mode="replay" record="${RECORD}" ${more}`),
  puzzle: (more = '') => tag('puzzle', `puzzle="${PUZZLE}" ${more}`),
  set: (more = '') => tag('puzzle', `set="${SET}" ${more}`),
  editor: (more = '') => tag('puzzle-editor', more),
  helper: (more = '') => tag('helper', more),
  lesson: (more = '') => tag('lesson', more),
  scores: (more = '') => tag('scores', more),
};

/** Those that have a hand to lay tiles from. */
export const WITH_HAND = ['board', 'puzzle', 'set', 'editor', 'helper', 'lesson'];
