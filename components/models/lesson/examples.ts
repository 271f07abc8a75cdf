// Finds the lessons' examples in a tile set. Nothing here says whether a tile fits: the engine does.
import { ORIGIN } from '../../../src/cells.js';
import { Game } from '../../../src/game.js';
import { formatBoard } from '../../../src/notation/board.js';
import { rotationsOn } from '../../../src/rotations.js';
import { copiesIn } from '../../../src/tiles.js';
import type { Placement, Series, TileSet } from '../../../src/types.js';
import { checkPlacement } from '../../../src/verdict.js';
import type { Start, Step } from './types.js';

export type Example = Omit<Step, 'name' | 'otherHand' | 'reserve'> & Partial<Step>;

/** What the engine must say of the one contact of an example. */
export type Outcome = 'fits' | 'colour' | 'pips';

/** The letters of the series, with the preferred ones first. */
export function lettersOf(list: Series[], preferred: string = ''): string[] {
  const letters = list.map(({ series }) => series);
  return [...new Set([...[...preferred].filter((letter) => letters.includes(letter)), ...letters])];
}

/** The tiles of the box that are neither on the board nor held, with the preferred series first. */
export function spareTiles(tiles: TileSet, board: Placement[], held: string, preferred?: string): string {
  const used = [...board.map(({ series }) => series), ...held];
  const spare = (letter: string): string =>
    letter.repeat(tiles.find(({ series }) => series === letter)!.copies - copiesIn(used, letter));
  return lettersOf(tiles, preferred).map(spare).join('');
}

/** The first of these series that has that outcome, east of the last tile of one of the boards. */
export function findContact(
  tiles: TileSet,
  boards: Placement[][],
  letters: string[],
  wanted: Outcome,
): Example | undefined {
  for (const board of boards) {
    const spare = spareTiles(tiles, board, '');
    const hasOutcome = (tile: Placement): boolean => {
      const verdict = checkPlacement(formatBoard(board), tile, { tiles });
      return (verdict.ok ? 'fits' : verdict.edges[0]?.differs) === wanted;
    };
    const move = letters
      .filter((letter) => spare.includes(letter))
      .flatMap((letter) => rotationsOn(letter, { q: board.length, r: 0 }))
      .find(hasOutcome);
    if (move) return { board, hand: move.series, move };
  }
  return undefined;
}

/** The board once the example's tile is laid, as a list that is empty if there is no example. */
export function boardAfter(example: Example | undefined): Placement[][] {
  return example ? [[...example.board, example.move!]] : [];
}

/** The boards that hold one tile of a series. */
export function openingsOf(letter: string): Placement[][] {
  return rotationsOn(letter, ORIGIN).map((tile) => [tile]);
}

export function gameFor({ board, hand, otherHand, reserve }: Start, tiles: TileSet): Game {
  return Game.fromSetup({ board: formatBoard(board), hands: [hand, otherHand], reserve, rules: { tiles } });
}
