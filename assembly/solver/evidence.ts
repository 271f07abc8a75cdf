// Replays the turns so far, and notes what each one showed.
import { byteAt } from '../base/bytes';
import { read } from '../base/exchange';
import { Fixed } from '../base/fixed';
import { seedRandom } from '../base/random';
import {
  fittingSeries,
  lacks,
  remember,
  setPublicKnowledge,
  tilesOffBoard,
} from '../policy/public-knowledge';
import { Places, placesOnBoard } from '../policy/places';
import { listOptions, oddsOf, options } from '../policy/policy';
import { allMustMatch, clearBoard, place, slotAt, sparse, tileCount } from '../rules/board';
import { Cell, readCell } from '../rules/grid';
import { oneTile, randomTile } from '../rules/hand';
import { DRAW, faceOfMove, isPlacement, Move, PASS, placement } from '../rules/move';
import { freeDraws, hands, MAX_PLAYERS, players, readTable, Seat } from '../rules/round';
import { Face, seriesOf, SeriesSet } from '../rules/tiles';

/** More turns than one seat can have. A made-up history that is longer keeps only its end. */
const MAX_TURNS = 256;
/** The choice of a cell depends little on the rest of the hand, so a few guesses at it are enough. */
const GUESSES = 4;
const GUESSED_TILES = 3;
/** How often even a skilled seat takes a cell that the policy would not. */
const WHIM: f32 = 0.25;

/** One turn of one seat. */
@unmanaged
export class Clue {
  /** Where each series fitted then. */
  places: Places = 0;
  /** A face, `DRAW` or `PASS`. */
  action: Move = PASS;
  /** The series of which the seat held none. */
  lacked: SeriesSet = 0;
}

const clues = memory.data(MAX_PLAYERS * MAX_TURNS * offsetof<Clue>(), 8);
export const clueCount = changetype<Fixed<i32>>(memory.data(MAX_PLAYERS * sizeof<i32>(), 4));
/** How much likelier a seat's choices of cell were if it is skilled than if it takes any cell. */
export const skillOdds = changetype<Fixed<f64>>(memory.data(MAX_PLAYERS * sizeof<f64>(), 8));

export function clueOf(seat: Seat, index: i32): Clue {
  return changetype<Clue>(clues + (seat * MAX_TURNS + index) * offsetof<Clue>());
}

/** Reads an earlier table and the turns since. */
export function readEvidence(): void {
  readTable();
  seedRandom(0, 0);
  setPublicKnowledge(0, 0);
  for (let seat = 0; seat < MAX_PLAYERS; seat++) {
    clueCount[seat] = 0;
    skillOdds[seat] = 1;
  }
  for (let left = read(); left > 0; left--) {
    const seat = read();
    const action = read();
    const cell = readCell();
    if (clueCount[seat] == MAX_TURNS) clueCount[seat] = 0;
    const clue = clueOf(seat, clueCount[seat]++);
    clue.action = action;
    clue.places = placesOnBoard();
    clue.lacked = action == PASS || (action == DRAW && !freeDraws) ? fittingSeries() : 0;
    if (clue.lacked) remember(seat, action);
    if (!isPlacement(action)) continue;

    // A real table need not have opened on the origin.
    if (!tileCount) clearBoard(allMustMatch);
    else if (sparse) skillOdds[seat] *= oddsOfCell(seat, cell, action, byteAt(clue.places, seriesOf(action)));
    place(cell, action);
  }
}

/** The policy's chance of taking this cell for this series, over the chance of taking it at random. */
function oddsOfCell(seat: Seat, cell: Cell, face: Face, choices: i32): f32 {
  const tiles = tilesOffBoard();
  setPublicKnowledge(tiles, lacks);
  let chance: f32 = 0;
  for (let guess = 0; guess < GUESSES; guess++) {
    let hand = oneTile(seriesOf(face));
    for (let left = GUESSED_TILES; left > 0 && hand != tiles; left--)
      hand += oneTile(randomTile(tiles - hand));
    for (let other = 0; other < players; other++) hands[other] = hand;

    let taken: f32 = 0;
    let all: f32 = 0;
    for (let index = listOptions(seat) - 1; index >= 0; index--) {
      if (options[index] == placement(slotAt(cell), face)) taken = oddsOf[index];
      if (seriesOf(faceOfMove(options[index])) == seriesOf(face)) all += oddsOf[index];
    }
    if (taken > 0) chance += taken / all;
  }
  return WHIM + ((1 - WHIM) * chance * <f32>choices) / <f32>GUESSES;
}
