// The line of play that a search of `bridge` or `win` is on, and the moves that it has yet to try at each ply.
import { Fixed } from '../../base/fixed';
import { fitsOfSlot, Slot, slotEnd, tileCount, UNTOUCHED } from '../../rules/board';
import { EVERY_FACE, facesOfSet, firstFace, Fits, onlyFace } from '../../rules/fits';
import { Hand, heldIn, sizeOf } from '../../rules/hand';
import { faceOfMove, isPlacement, Move, PASS, placement, slotOfMove } from '../../rules/move';
import { hands, passes, play, players, setTurn, turn } from '../../rules/round';
import { MAX_TILES } from '../../rules/tiles';
import { prepareTakeBack, takeBack } from '../../rules/undo';
import { countNode } from '../budget';
import { Members } from '../sets';
import { groupOf, measureTile, tilesBeside } from './gaps';
import { Kind, kind } from '../kind';

/** Comes before every placement: nothing fits the untouched slot. */
const NO_MOVE: Move = 0;
/** Two passes in a row end a round, so at least every other ply lays a tile. */
export const MAX_PLIES = 2 * MAX_TILES + 2;

export let ply = 0;
/** At each ply, the move that is being tried. Moves are tried in the order of their numbers. */
export const line = changetype<Fixed<Move>>(memory.data(MAX_PLIES * sizeof<Move>(), 4));
const handBefore = changetype<Fixed<Hand>>(memory.data(MAX_PLIES * sizeof<Hand>(), 8));
const passesBefore = changetype<Fixed<i32>>(memory.data(MAX_PLIES * sizeof<i32>(), 4));
/** For `bridge`, the group that each ply lays beside. Some tile of every solution has to. */
const groups = changetype<Fixed<Members>>(memory.data(MAX_PLIES * sizeof<Members>(), 8));
/** For `win`, the move that last settled each ply. It is tried out of turn, first, as it often does so again. */
const favourites = changetype<Fixed<Move>>(memory.data(MAX_PLIES * sizeof<Move>(), 4));
const isOutOfTurn = changetype<Fixed<bool>>(memory.data(MAX_PLIES));
/** Whether a first move is judged on its own, apart from those tried before it. */
let apart = false;

export function isBridge(): bool {
  return kind == Kind.Bridge;
}

export function startLine(firstMovesApart: bool): void {
  apart = firstMovesApart;
  ply = -1;
  memory.fill(changetype<usize>(favourites), 0, MAX_PLIES * sizeof<Move>());
  descend();
}

export function descend(): void {
  line[++ply] = NO_MOVE;
  isOutOfTurn[ply] = false;
  if (isBridge()) groups[ply] = apart && !ply ? ~0 : groupOf(tileCount - 1, tileCount - 1);
}

export function ascend(): void {
  ply--;
}

/** Moves on to the next move of this ply, and returns whether there is one. */
export function nextMove(): bool {
  const last = isOutOfTurn[ply] ? NO_MOVE : line[ply];
  if (last == PASS) return false;
  const held = facesOfSet(heldIn(hands[turn]));
  isOutOfTurn[ply] = line[ply] == NO_MOVE && canPlay(favourites[ply], held);
  if (isOutOfTurn[ply]) {
    line[ply] = favourites[ply];
    return true;
  }

  let slot = slotOfMove(last);
  let faces = slot == UNTOUCHED ? 0 : facesAfter(last) & fitsOfSlot[slot] & held;
  while (!faces && ++slot < slotEnd) {
    faces = fitsOfSlot[slot] & held;
    if (faces && isBridge()) faces = worthTrying(slot, faces);
  }
  line[ply] = faces ? placement(slot, firstFace(faces)) : PASS;
  return faces != 0 || (last == NO_MOVE && !isBridge());
}

/** Makes the move of this ply, and returns whether it ends the round. */
export function makeMove(): bool {
  const move = line[ply];
  countNode();
  handBefore[ply] = hands[turn];
  passesBefore[ply] = passes;
  if (isPlacement(move)) prepareTakeBack(slotOfMove(move));
  return play(move);
}

export function unmakeMove(): void {
  const move = line[ply];
  if (isPlacement(move)) takeBack(slotOfMove(move));
  setTurn(ply & (players - 1), passesBefore[ply]);
  hands[turn] = handBefore[ply];
}

export function favourMove(): void {
  if (isPlacement(line[ply])) favourites[ply] = line[ply];
}

function canPlay(move: Move, held: Fits): bool {
  return (
    slotOfMove(move) < slotEnd && (fitsOfSlot[slotOfMove(move)] & held & onlyFace(faceOfMove(move))) != 0
  );
}

function facesAfter(move: Move): Fits {
  return EVERY_FACE << (faceOfMove(move) + 1);
}

/** The faces to try on a slot of a bridge, if it is beside the group and leaves enough tiles to join the rest. */
function worthTrying(slot: Slot, faces: Fits): Fits {
  const beside = tilesBeside(slot);
  if (!(beside & groups[ply])) return 0;
  // What an earlier ply has tried is not tried again, so that each set of placements comes in one order only.
  for (let earlier = <i32>apart; earlier < ply; earlier++) {
    if (beside & groups[earlier] && slot < slotOfMove(line[earlier])) return 0;
  }
  countNode();
  const spare = sizeOf(hands[0]) - 1;
  return measureTile(tileCount, slot, spare) <= spare ? faces : 0;
}
