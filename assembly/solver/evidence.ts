// Replays the turns so far, and notes what each one showed.
import { read } from '../base/exchange';
import { Fixed } from '../base/fixed';
import { fillOutlook, Outlook, SeriesRows } from '../policy/features';
import { Places, placesOnBoard } from '../policy/places';
import { listOptions, options, roomOf } from '../policy/policy';
import { remember, setPublicKnowledge, tilesOffBoard } from '../policy/public-knowledge';
import { allMustMatch, clearBoard, fittingSeries, place, slotAt, sparse, tileCount } from '../rules/board';
import { Cell, readCell } from '../rules/grid';
import { DRAW, faceOfMove, isPlacement, Move, PASS, placement } from '../rules/move';
import { freeDraws, hands, MAX_PLAYERS, players, readTable, Seat } from '../rules/round';
import { EVERY_SERIES, Face, MAX_TILES, Series, seriesOf, SeriesSet } from '../rules/tiles';

/** This is more turns than one seat can have in a real round. Of a longer history, only the end is kept. */
const MAX_TURNS = 256;
/** Only a very scattered setup has more choices. Its later turns are then not used to judge a seat's skill. */
const MAX_CHOICES = MAX_TILES * 256;

/** Placements of one series that all leave the same room, so that the policy cannot tell them apart. */
@unmanaged
export class Choice {
  room: SeriesRows = 0;
  series: Series = 0;
  cells: i32 = 0;
}

/** One turn of one seat. */
@unmanaged
export class Clue extends Outlook {
  /** Where each series fitted then. */
  places: Places = 0;
  /** A face, `DRAW` or `PASS`. */
  action: Move = PASS;
  /** The series of which the seat held none. */
  missing: SeriesSet = 0;
  /** The range of this turn's choices, for any hand. The one that was taken comes first. It is empty with no policy. */
  firstChoice: i32 = 0;
  endOfChoices: i32 = 0;
}

const clues = memory.data(MAX_PLAYERS * MAX_TURNS * offsetof<Clue>(), 8);
export const clueCount = changetype<Fixed<i32>>(memory.data(MAX_PLAYERS * sizeof<i32>(), 4));
const choices = memory.data(MAX_CHOICES * offsetof<Choice>(), 8);
let choiceCount = 0;

export function clueOf(seat: Seat, index: i32): Clue {
  return changetype<Clue>(clues + (seat * MAX_TURNS + index) * offsetof<Clue>());
}

export function choiceAt(index: i32): Choice {
  return changetype<Choice>(choices + index * offsetof<Choice>());
}

/** Reads an earlier table, the size of each hand then, and the turns since. */
export function readEvidence(): void {
  readTable();
  setPublicKnowledge(tilesOffBoard(), 0, 0);
  choiceCount = 0;
  for (let seat = 0; seat < players; seat++) {
    clueCount[seat] = 0;
    // Only the size of a hand is known, so tiles of the first series stand in for it.
    hands[seat] = read();
  }
  for (let left = read(); left > 0; left--) {
    const seat = read();
    const action = read();
    const cell = readCell();
    const fitting = fittingSeries();
    if (clueCount[seat] == MAX_TURNS) clueCount[seat] = 0;
    const clue = clueOf(seat, clueCount[seat]++);
    clue.action = action;
    clue.places = placesOnBoard();
    clue.missing = action == PASS || (action == DRAW && !freeDraws) ? fitting : 0;
    clue.firstChoice = choiceCount;
    fillOutlook(clue, seat, true);
    if (isPlacement(action)) {
      if (sparse && tileCount) noteChoices(cell, action);
      // A real table need not have opened on the origin.
      if (!tileCount) clearBoard(allMustMatch);
      place(cell, action);
    }
    clue.endOfChoices = choiceCount;
    remember(seat, action, fitting);
    hands[seat] = max(0, <i32>hands[seat] + <i32>(action == DRAW) - <i32>isPlacement(action));
  }
}

function noteChoices(cell: Cell, face: Face): void {
  const count = listOptions(EVERY_SERIES);
  let taken = 0;
  while (taken < count && options[taken] != placement(slotAt(cell), face)) taken++;
  // A wrong contact on a real table was no choice of the policy's.
  if (taken == count || choiceCount + count > MAX_CHOICES) return;

  const first = choiceCount;
  for (let step = 0; step < count; step++) {
    const option = (taken + step) % count;
    const series = seriesOf(faceOfMove(options[option]));
    let index = first;
    while (
      index < choiceCount &&
      (choiceAt(index).room != roomOf[option] || choiceAt(index).series != series)
    )
      index++;
    const choice = choiceAt(index);
    if (index == choiceCount) {
      choiceCount++;
      choice.room = roomOf[option];
      choice.series = series;
      choice.cells = 0;
    }
    choice.cells++;
  }
}
