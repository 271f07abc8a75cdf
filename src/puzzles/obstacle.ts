// Why a tile set gave no puzzle, in words that say what to change.
import { boxSize, isJoker } from '../tiles.js';
import type { TileSet } from '../types.js';
import { isSymmetric, withoutTwins } from './faces.js';
import { tilesNeeded } from './plans.js';
import type { PuzzleKind } from './types.js';

/** A box with fewer than this many times the tiles of a puzzle leaves the generator little choice. */
const ROOM = 2;
const FEW_FACES = 4;

export function obstacleOf(kind: PuzzleKind, level: number, tiles: TileSet): string {
  const usable = withoutTwins(tiles);
  const size = boxSize(usable);
  const needed = tilesNeeded(kind, level);
  if (size >= needed)
    return `a search found none that has one solution and is of that level${weaknessOf(usable, needed)}`;
  const leftOut = size < boxSize(tiles) ? ' without the series that repeat a face' : '';
  return `it takes at least ${needed} tiles, and the set has ${size}${leftOut}`;
}

/** What sets these tiles apart from a set that gives every level, if anything plainly does. */
function weaknessOf(tiles: TileSet, needed: number): string {
  const held = tiles.filter(({ copies }) => copies);
  const faces = held.length;
  const symmetric = held.find(isSymmetric);
  if (symmetric) return `, and series ${symmetric.series} looks the same in several rotations`;
  if (!held.some(isJoker)) return ', and the set has no joker to join its series';
  if (faces <= FEW_FACES) return `, and the set has only ${faces} different ${faces > 1 ? 'faces' : 'face'}`;
  if (boxSize(tiles) < ROOM * needed) return `, and the set has only ${boxSize(tiles)} tiles`;
  return '';
}
