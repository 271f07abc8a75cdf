// The line of play that a search of `bridge` or `win` is on, and the moves that it has yet to try at each ply.
import { Fixed } from '../../base/fixed';
import { fitsOfSlot, Slot, slotEnd, tileCount, UNTOUCHED } from '../../rules/board';
import { EVERY_FACE, facesOfSet, firstFace, Fits, onlyFace } from '../../rules/fits';
import { Hand, heldIn, sizeOf } from '../../rules/hand';
import { faceOfMove, isPlacement, Move, PASS, placement, slotOfMove } from '../../rules/move';
import { hands, passes, play, players, setTurn, turn } from '../../rules/round';
import { MAX_TILES, SeriesSet } from '../../rules/tiles';
import { prepareTakeBack, takeBack } from '../../rules/undo';
import { countNode } from '../budget';
import { Kind, kind } from '../kind';
import { Members } from '../sets';
import { groupOf, leavesEnough, tilesBeside, toggleContacts } from './gaps';
import { placeAfter } from './places';
import { mayBlock } from './quick-verdicts';

/** Comes before every placement: nothing fits the untouched slot. */
const NO_MOVE: Move = 0;
/** Two passes in a row end a round, so at least every other ply lays a tile. */
export const MAX_PLIES = 2 * MAX_TILES + 2;

export let ply = 0;
/** At each ply, the move that is being tried. Moves are tried in the order of their numbers. */
export const line = changetype<Fixed<Move>>(memory.data(MAX_PLIES * sizeof<Move>(), 4));
const handBefore = changetype<Fixed<Hand>>(memory.data(MAX_PLIES * sizeof<Hand>(), 8));
const passesBefore = changetype<Fixed<i32>>(memory.data(MAX_PLIES * sizeof<i32>(), 4));
/** For `bridge`, the group that each ply lays beside. Every solution has a tile beside that group, so none is missed. */
const groups = changetype<Fixed<Members>>(memory.data(MAX_PLIES * sizeof<Members>(), 8));
/** For `win`, the move that last decided each ply. It is tried before the others, because it often decides it again. */
const favourites = changetype<Fixed<Move>>(memory.data(MAX_PLIES * sizeof<Move>(), 4));
const isOutOfTurn = changetype<Fixed<bool>>(memory.data(MAX_PLIES));
/** For `win`, the series of the other seat's last tile, at each ply where a move must block that tile or lose. */
const threats = changetype<Fixed<u8>>(memory.data(MAX_PLIES));
/** Whether a first move is judged on its own, regardless of the first moves that were tried before it. */
let firstMovesAlone = false;

export function isBridge(): bool {
  return kind == Kind.Bridge;
}

export function startLine(alone: bool): void {
  firstMovesAlone = alone;
  ply = -1;
  memory.fill(changetype<usize>(favourites), 0, MAX_PLIES * sizeof<Move>());
  descend(0);
}

export function descend(threat: SeriesSet): void {
  line[++ply] = NO_MOVE;
  threats[ply] = <u8>threat;
  isOutOfTurn[ply] = false;
  if (isBridge()) groups[ply] = firstMovesAlone && !ply ? ~0 : groupOf(tileCount - 1, tileCount - 1);
}

export function ascend(): void {
  ply--;
}

/** Moves on to the next move of this ply, and returns whether there is one. */
export function nextMove(): bool {
  const last = isOutOfTurn[ply] ? NO_MOVE : line[ply];
  if (last == PASS) return false;
  const series = heldIn(hands[turn]);
  const held = facesOfSet(series);
  isOutOfTurn[ply] = line[ply] == NO_MOVE && !threats[ply] && canPlay(favourites[ply], held);
  if (isOutOfTurn[ply]) {
    line[ply] = favourites[ply];
    return true;
  }

  let slot = slotOfMove(last);
  let faces = slot == UNTOUCHED ? 0 : facesAfter(last) & fitsOfSlot[slot] & held;
  let mustPass = last == NO_MOVE && !isBridge();
  while (!faces && (slot = placeAfter(slot, series))) {
    mustPass = false;
    if (isBridge() ? mayJoin(slot) : !threats[ply] || mayBlock(slot, threats[ply]))
      faces = fitsOfSlot[slot] & held;
  }
  line[ply] = faces ? placement(slot, firstFace(faces)) : PASS;
  return faces != 0 || mustPass;
}

/** Makes the move of this ply, and returns whether it ends the round. */
export function makeMove(): bool {
  const move = line[ply];
  countNode();
  handBefore[ply] = hands[turn];
  passesBefore[ply] = passes;
  if (isPlacement(move)) prepareTakeBack(slotOfMove(move));
  const isOver = play(move);
  if (isBridge()) toggleContacts(tileCount - 1);
  return isOver;
}

export function unmakeMove(): void {
  const move = line[ply];
  if (isBridge()) toggleContacts(tileCount - 1);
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

/** Whether a slot of a bridge is beside the group, and a tile there leaves enough tiles to join the rest. */
function mayJoin(slot: Slot): bool {
  const beside = tilesBeside[slot];
  if (!(beside & groups[ply])) return false;
  // What an earlier ply has tried is not tried again, so that each set of placements comes in one order only.
  for (let earlier = <i32>firstMovesAlone; earlier < ply; earlier++) {
    if (beside & groups[earlier] && slot < slotOfMove(line[earlier])) return false;
  }
  countNode();
  return leavesEnough(tileCount, slot, sizeOf(hands[0]) - 1);
}
