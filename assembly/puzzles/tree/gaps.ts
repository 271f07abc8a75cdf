// For `bridge`: how far apart the tiles are, and so how many more it takes, at least, to join them all.
import { Fixed } from '../../base/fixed';
import {
  cellOfSlot,
  EMPTY,
  faceOfSlot,
  FIRST_SLOT,
  Slot,
  slotAt,
  slotEnd,
  MAX_SLOTS,
} from '../../rules/board';
import { neighbourOf } from '../../rules/grid';
import { EDGES, MAX_TILES } from '../../rules/tiles';
import { distance } from '../distance';
import { Members, only } from '../sets';

/** Tiles are numbered in the order that they came. */
export type Tile = i32;

const TABLE_SIZE = MAX_TILES * MAX_TILES;
/**
 * For each tile, a table of the tiles up to it: the fewest free cells on a way between any two. A way may run
 * over other tiles for nothing, so the gap is 0 within a group.
 */
const tables = memory.data(MAX_TILES * TABLE_SIZE);
const tileOfSlot = changetype<Fixed<u8>>(memory.data(MAX_SLOTS));
export const slotOfTile = changetype<Fixed<Slot>>(memory.data(MAX_TILES * sizeof<Slot>(), 4));

function gapsFrom(tile: Tile, latest: Tile): Fixed<u8> {
  return changetype<Fixed<u8>>(tables + latest * TABLE_SIZE + tile * MAX_TILES);
}

/** Numbers the tiles of the board, and returns whether they are already one group. */
export function measureBoard(): bool {
  let tile = 0;
  let needed = 0;
  for (let slot = FIRST_SLOT; slot < slotEnd; slot++) {
    if (faceOfSlot[slot] != EMPTY) needed = measureTile(tile++, slot, MAX_TILES * MAX_TILES);
  }
  return !needed;
}

/** Puts a tile on a slot, and returns how many more are needed. Past `spare`, the answer comes early. */
export function measureTile(latest: Tile, slot: Slot, spare: i32): i32 {
  tileOfSlot[slot] = <u8>latest;
  slotOfTile[latest] = slot;

  // 1. From the new tile, straight to each other one, and on from there.
  const own = gapsFrom(latest, latest);
  memory.fill(changetype<usize>(own), u8.MAX_VALUE, latest);
  own[latest] = 0;
  for (let via = 0; via < latest; via++) {
    const gap = distance(cellOfSlot[slot], cellOfSlot[slotOfTile[via]]) - 1;
    if (gap >= <i32>own[via]) continue;
    const onward = gapsFrom(via, latest - 1);
    for (let to = 0; to < latest; to++) own[to] = <u8>min<i32>(own[to], gap + onward[to]);
  }

  // 2. Between the others, by way of the new tile. A tree that joins three tiles is half the way round them.
  let needed = 0;
  for (let from = 0; from < latest && needed <= spare; from++) {
    const before = gapsFrom(from, latest - 1);
    const after = gapsFrom(from, latest);
    after[latest] = own[from];
    for (let to = 0; to < latest; to++) {
      const detour = <i32>own[from] + own[to];
      const gap = min<i32>(before[to], detour);
      after[to] = <u8>gap;
      needed = max(needed, (detour + gap) >> 1);
    }
  }
  return needed;
}

/** The tiles that are joined to one, on the board whose latest tile is given. */
export function groupOf(tile: Tile, latest: Tile): Members {
  const gaps = gapsFrom(tile, latest);
  let group: Members = 0;
  for (let other = 0; other <= latest; other++) if (!gaps[other]) group |= only(other);
  return group;
}

export function tilesBeside(slot: Slot): Members {
  let tiles: Members = 0;
  for (let direction = 0; direction < EDGES; direction++) {
    const other = slotAt(neighbourOf(cellOfSlot[slot], direction));
    if (faceOfSlot[other] != EMPTY) tiles |= only(tileOfSlot[other]);
  }
  return tiles;
}
