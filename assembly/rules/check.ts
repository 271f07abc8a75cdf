// Says why a move is refused. It compares edges one by one, so that it can name each that fails.
import { allMustMatch, EMPTY, faceAt, tileCount } from './board';
import { Cell, neighbourOf, ORIGIN } from './grid';
import { copiesIn } from './hand';
import { listMoves, moves } from './legal';
import { DRAW, isPlacement, Move } from './move';
import { reserveSize } from './reserve';
import { hands, isOver, turn } from './round';
import { compareEdges, Difference, Direction, EDGES, Face, seriesOf } from './tiles';

/** The facade lists its codes in the same order. */
export const enum Refusal {
  None,
  Mismatch,
  Occupied,
  NoContact,
  OpeningCell,
  NotInHand,
  MustLay,
  MustDraw,
  ReserveEmpty,
  RoundOver,
}

/** How a face on a cell would compare with its neighbour. An empty neighbour makes no difference. */
export function differenceAt(cell: Cell, face: Face, direction: Direction): Difference {
  const neighbour = faceAt(neighbourOf(cell, direction));
  return neighbour == EMPTY ? Difference.None : compareEdges(face, direction, neighbour);
}

/** Judges a placement by the board alone, whoever holds the tile and whoever is to play. */
export function refusalOfPlacement(cell: Cell, face: Face): Refusal {
  if (!tileCount) return cell == ORIGIN ? Refusal.None : Refusal.OpeningCell;
  if (faceAt(cell) != EMPTY) return Refusal.Occupied;

  let contacts = 0;
  let failures = 0;
  for (let direction = 0; direction < EDGES; direction++) {
    if (faceAt(neighbourOf(cell, direction)) != EMPTY) contacts++;
    if (differenceAt(cell, face, direction) != Difference.None) failures++;
  }
  if (!contacts) return Refusal.NoContact;
  const fails = allMustMatch ? failures > 0 : failures == contacts;
  return fails ? Refusal.Mismatch : Refusal.None;
}

/** `action` is a face to lay on the cell, `DRAW` or `PASS`. */
export function refusalOfMove(cell: Cell, action: Move): Refusal {
  if (isOver()) return Refusal.RoundOver;
  if (isPlacement(action)) {
    return copiesIn(hands[turn], seriesOf(action)) ? refusalOfPlacement(cell, action) : Refusal.NotInHand;
  }
  // A draw or a pass, when there is one, ends the list.
  if (moves[listMoves(0) - 1] == action) return Refusal.None;
  if (action == DRAW && !reserveSize()) return Refusal.ReserveEmpty;
  return isPlacement(moves[0]) ? Refusal.MustLay : Refusal.MustDraw;
}
