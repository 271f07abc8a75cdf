// Where tiles need touch nothing, the person chooses a tile and a cell, and the rotation follows from the neighbours.
import { formatCell, neighbours } from '../../../../src/cells.js';
import type { PuzzlePosition } from '../../../../src/puzzles/position.js';
import { rotationsOn } from '../../../../src/rotations.js';
import { edgeOf, seriesIn } from '../../../../src/tiles.js';
import type { Placement } from '../../../../src/types.js';
import { differs, replaced } from '../../data.js';
import { ANY_ROTATION, matchingRotations, type Rotations } from './contacts.js';

/** Two tiles that touch, by their places in a list. */
interface Contact {
  from: number;
  to: number;
  /** For each rotation of `from`, those of `to` that match it. */
  matching: Rotations[];
}

/** The tiles in the box need one guess for each island. This only keeps a contrived set from freezing the page. */
const MOST_GUESSES = 2000;

/**
 * The laid tiles, turned so that their contacts match. A contact that matches already stays so, and one that no turning
 * can mend is left wrong. Where there is a choice, the older tiles keep their rotations.
 */
export function turnToMatch(start: PuzzlePosition, laid: Placement[]): Placement[] {
  let tiles = [...start.board, ...laid];
  const contacts = contactsOf(start, tiles);
  const kept = contacts.filter((contact) => matches(contact, tiles));
  for (const contact of contacts.filter((each) => !kept.includes(each))) {
    const turned = findRotations(tiles, [...kept, contact], freedomOf(start, tiles));
    if (!turned) continue;
    kept.push(contact);
    tiles = turned;
  }
  return tiles.slice(start.board.length);
}

/** The laid tiles that could show another face, with all the contacts that match now still matching. */
export function unsettledTiles(start: PuzzlePosition, laid: Placement[]): Placement[] {
  const tiles = [...start.board, ...laid];
  const contacts = contactsOf(start, tiles).filter((contact) => matches(contact, tiles));
  const possible = narrow(freedomOf(start, tiles), contacts)!;
  return laid.filter((tile) => {
    const index = tiles.indexOf(tile);
    const others = possible[index]! & otherFaces(start, tile);
    return !!others && !!findRotations(tiles, contacts, replaced(possible, index, others));
  });
}

/** Every contact but those between two given tiles, which are never checked. */
function contactsOf(start: PuzzlePosition, tiles: Placement[]): Contact[] {
  const places = new Map(tiles.map((tile, index) => [formatCell(tile), index]));
  return tiles.flatMap((tile, from) =>
    neighbours(tile).flatMap((cell, direction) => {
      const to = places.get(formatCell(cell)) ?? Infinity;
      if (from < start.board.length || to > from) return [];
      return { from, to, matching: matchingRotations(start, tile.series, tiles[to]!.series, direction) };
    }),
  );
}

function matches({ from, to, matching }: Contact, tiles: Placement[]): boolean {
  return has(matching[tiles[from]!.rotation]!, tiles[to]!.rotation);
}

function has(rotations: Rotations, rotation: number): boolean {
  return !!(rotations & (1 << rotation));
}

/** A given tile never turns. */
function freedomOf({ board }: PuzzlePosition, tiles: Placement[]): Rotations[] {
  return tiles.map(({ rotation }, index) => (index < board.length ? 1 << rotation : ANY_ROTATION));
}

/** A symmetric tile looks the same in several rotations. */
function otherFaces({ rules }: PuzzlePosition, tile: Placement): Rotations {
  const series = seriesIn(rules.tiles, tile.series);
  const turns = rotationsOn(tile.series, tile);
  const faceOf = ({ rotation }: Placement): unknown =>
    turns.map((_, direction) => edgeOf(series, rotation, direction));
  return turns
    .filter((turn) => differs(faceOf(turn), faceOf(tile)))
    .reduce((rotations, { rotation }) => rotations | (1 << rotation), 0);
}

/** Takes away each rotation that no rotation of a neighbour matches. Gives nothing if a tile is left with none. */
function narrow(possible: Rotations[], contacts: Contact[]): Rotations[] | undefined {
  const left = [...possible];
  for (let hasChanged = true; hasChanged;) {
    hasChanged = false;
    for (const { from, to, matching } of contacts) {
      let [ofFrom, ofTo] = [0, 0];
      matching.forEach((rotations, rotation) => {
        if (!has(left[from]!, rotation) || !(rotations & left[to]!)) return;
        ofFrom |= 1 << rotation;
        ofTo |= rotations & left[to]!;
      });
      if (!ofFrom) return undefined;
      hasChanged ||= ofFrom !== left[from] || ofTo !== left[to];
      [left[from], left[to]] = [ofFrom, ofTo];
    }
  }
  return left;
}

/** The tiles with every contact matching, if that can be. Each tries its present rotation first. */
function findRotations(
  tiles: Placement[],
  contacts: Contact[],
  possible: Rotations[],
): Placement[] | undefined {
  let guesses = 0;
  const search = (before: Rotations[]): Rotations[] | undefined => {
    const left = ++guesses > MOST_GUESSES ? undefined : narrow(before, contacts);
    const index = left?.findIndex((rotations) => rotations & (rotations - 1)) ?? -1;
    if (!left || index < 0) return left;
    const tile = tiles[index]!;
    for (const { rotation } of rotationsOn(tile.series, tile, tile.rotation)) {
      const found = has(left[index]!, rotation) && search(replaced(left, index, 1 << rotation));
      if (found) return found;
    }
    return undefined;
  };
  return search(possible)?.map((only, index) => {
    const tile = tiles[index]!;
    return has(only, tile.rotation) ? tile : { ...tile, rotation: Math.log2(only) };
  });
}
