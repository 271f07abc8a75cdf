// For `bridge`: how far apart the tiles are, and so how many more it takes, at least, to join them all.
import { Fixed } from '../../base/fixed';
import { scramble } from '../../base/scramble';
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
import { neighbourOf, qOf, rOf } from '../../rules/grid';
import { EDGES, MAX_TILES } from '../../rules/tiles';
import { countLookUp } from '../counts';
import { stepsFor } from '../distance';
import { Members, only } from '../sets';

/** Tiles are numbered in the order that they came. */
export type Tile = i32;
/** A tile that touched no earlier one, and those that came beside it. Islands that meet keep their numbers. */
type Island = i32;

const TABLE_SIZE = MAX_TILES * MAX_TILES;
const FAR = <i32>u8.MAX_VALUE;
/**
 * For each tile, a table of the islands once it is there: the fewest free cells on a way between any two. A way may
 * run over other tiles for nothing, so the gap is 0 within a group.
 */
const tables = memory.data(MAX_TILES * TABLE_SIZE);
/** From the tile that is being measured to each island. */
const ownGaps = changetype<Fixed<u8>>(memory.data(MAX_TILES));
const islandOfTile = changetype<Fixed<u8>>(memory.data(MAX_TILES));
const qOfTile = changetype<Fixed<i32>>(memory.data(MAX_TILES * sizeof<i32>(), 4));
const rOfTile = changetype<Fixed<i32>>(memory.data(MAX_TILES * sizeof<i32>(), 4));
export const slotOfTile = changetype<Fixed<Slot>>(memory.data(MAX_TILES * sizeof<Slot>(), 4));
/** The tiles that touch each slot. */
export const tilesBeside = changetype<Fixed<Members>>(memory.data(MAX_SLOTS * sizeof<Members>(), 8));
let islandCount = 0;

const MEMO_SIZE = 1 << 12;
/** For each tile, a key for the cells of those before it. */
const keyBefore = changetype<Fixed<u64>>(memory.data((MAX_TILES + 1) * sizeof<u64>(), 8));
/** The keys of tries that left too few tiles. Faces play no part, so an entry holds for any line and any puzzle. */
const shortTries = changetype<Fixed<u64>>(memory.data(MEMO_SIZE * sizeof<u64>(), 8));

function gapsFrom(island: Island, latest: Tile): Fixed<u8> {
  return changetype<Fixed<u8>>(tables + latest * TABLE_SIZE + island * MAX_TILES);
}

/** Numbers the tiles of the board, and returns how many more it takes, at least, to join them. */
export function measureBoard(): i32 {
  let tile = 0;
  let needed = 0;
  islandCount = 0;
  memory.fill(changetype<usize>(tilesBeside), 0, MAX_SLOTS * sizeof<Members>());
  for (let slot = FIRST_SLOT; slot < slotEnd; slot++) {
    if (faceOfSlot[slot] == EMPTY) continue;
    needed = measureTile(tile, slot, TABLE_SIZE);
    toggleContacts(tile++);
  }
  return needed;
}

/** Whether the spare tiles are enough once a tile is on a slot. If they are, that tile is measured. */
export function leavesEnough(latest: Tile, slot: Slot, spare: i32): bool {
  const key = scramble(keyBefore[latest] + cellOfSlot[slot] * MAX_TILES + spare);
  const index = (<i32>key) & (MEMO_SIZE - 1);
  const isKnown = shortTries[index] == key;
  countLookUp(isKnown);
  if (!isKnown && measureTile(latest, slot, spare) <= spare) return true;
  shortTries[index] = key;
  return false;
}

/** Puts a tile on a slot, and returns how many more are needed. It stops counting once that is more than `spare`. */
function measureTile(latest: Tile, slot: Slot, spare: i32): i32 {
  const q = (qOfTile[latest] = qOf(cellOfSlot[slot]));
  const r = (rOfTile[latest] = rOf(cellOfSlot[slot]));
  const islands = islandCount;
  slotOfTile[latest] = slot;
  keyBefore[latest + 1] = keyBefore[latest] + scramble(cellOfSlot[slot]);

  // 1. From the new tile, straight to each other one, and on from there.
  for (let island = 0; island < islands; island++) ownGaps[island] = <u8>FAR;
  let home = islands;
  for (let tile = 0; tile < latest; tile++) {
    const via = <Island>islandOfTile[tile];
    const gap = stepsFor(qOfTile[tile] - q, rOfTile[tile] - r) - 1;
    ownGaps[via] = <u8>min<i32>(ownGaps[via], gap);
    home = select(home, via, gap);
  }
  islandOfTile[latest] = <u8>home;
  for (let via = 0; via < islands; via++) {
    const gap = <i32>ownGaps[via];
    const onward = gapsFrom(via, latest - 1);
    for (let to = 0; to < islands; to++) ownGaps[to] = <u8>min<i32>(ownGaps[to], gap + onward[to]);
  }

  // 2. Between the others, by way of the new tile. A tree that joins three tiles is half the way round them.
  let needed = 0;
  for (let from = 0; from < islands && needed <= spare; from++) {
    const before = gapsFrom(from, latest - 1);
    const after = gapsFrom(from, latest);
    for (let to = 0; to < islands; to++) {
      const detour = <i32>ownGaps[from] + ownGaps[to];
      const gap = min<i32>(before[to], detour);
      after[to] = <u8>gap;
      needed = max(needed, (detour + gap) >> 1);
    }
  }
  if (home == islands) addIsland(latest);
  return needed;
}

function addIsland(latest: Tile): void {
  const added = islandCount++;
  ownGaps[added] = 0;
  for (let other = 0; other <= added; other++) {
    gapsFrom(added, latest)[other] = ownGaps[other];
    gapsFrom(other, latest)[added] = ownGaps[other];
  }
}

/** Call this just after a measured tile is laid, and again just before it is lifted. */
export function toggleContacts(tile: Tile): void {
  const cell = cellOfSlot[slotOfTile[tile]];
  for (let direction = 0; direction < EDGES; direction++) {
    tilesBeside[slotAt(neighbourOf(cell, direction))] ^= only(tile);
  }
}

/** The tiles that are joined to one, on the board whose latest tile is given. */
export function groupOf(tile: Tile, latest: Tile): Members {
  const gaps = gapsFrom(islandOfTile[tile], latest);
  let group: Members = 0;
  for (let other = 0; other <= latest; other++) group |= (<Members>!gaps[islandOfTile[other]]) << other;
  return group;
}
