// The steps of the lesson on tactics, found in a tile set. A step is kept only if the engine bears out all it says.
import { includesCell, sameCell } from '../../../src/cells.js';
import type { Game } from '../../../src/game.js';
import { placementsIn } from '../../../src/notation/moves.js';
import { isJoker, seriesIn } from '../../../src/tiles.js';
import type { Placement, TileSet } from '../../../src/types.js';
import { cellsClosedBy } from './closed-cells.js';
import { boardAfter, findContact, gameFor, lettersOf, openingsOf, spareTiles } from './examples.js';
import type { Start, Tactic, TacticName } from './types.js';

/** The series that an example is made of. */
interface Ingredients {
  tiles: TileSet;
  /** The standard series that the table starts with. */
  first: string;
  /** Another standard series, and a joker, where the example needs them. */
  second: string;
  joker: string;
}

type Example = Omit<Tactic, 'name'> | undefined;

/** The cells on the two sides of a contact. */
const CLOSED_BY_A_TILE = 2;

/** A position with these hands, if the box has the tiles for it and one more to draw. By default the bot holds any. */
function startWith(
  tiles: TileSet,
  board: Placement[] | undefined,
  hand: string,
  botTile: string = '',
): Start | undefined {
  if (!board) return undefined;
  let spare = spareTiles(tiles, board, '');
  for (const letter of hand + botTile) {
    if (!spare.includes(letter)) return undefined;
    spare = spare.replace(letter, '');
  }
  const [otherHand, reserve] = botTile + spare;
  return otherHand && reserve ? { board, hand, otherHand, reserve } : undefined;
}

/** A board of two tiles side by side. */
function pair(tiles: TileSet, west: string, east: string): Placement[] | undefined {
  return boardAfter(findContact(tiles, openingsOf(west), [east], 'fits'))[0];
}

function placementsOf(game: Game): Placement[] {
  return placementsIn(game.legalMoves());
}

function after(game: Game, move: Placement | 'draw'): Game {
  const next = game.clone();
  next.play(move);
  return next;
}

/** Whether the whole hand can be laid, whatever is laid first, when nobody else plays. */
function laysOut(tiles: TileSet, start: Start): boolean {
  const moves = placementsOf(gameFor(start, tiles));
  const goesOn = (tile: Placement): boolean =>
    laysOut(tiles, { ...start, board: [...start.board, tile], hand: start.hand.replace(tile.series, '') });
  return !start.hand || (moves.length > 0 && moves.every(goesOn));
}

/**
 * The moves after which the bot must draw, and the person then lays their last tile. The bot holds one tile, so any other
 * move lets it go out.
 */
function winningMoves(game: Game): Placement[] {
  const blocking = placementsOf(game).filter((move) => !placementsOf(after(game, move)).length);
  return blocking.every((move) => placementsOf(after(after(game, move), 'draw')).length) ? blocking : [];
}

function standardsNeverMeet(tiles: TileSet, standard: string[]): boolean {
  return standard.every((letter) => {
    const others = standard.filter((other) => other !== letter);
    const start = startWith(tiles, openingsOf(letter)[0], others.join(''));
    return start && !placementsOf(gameFor(start, tiles)).length;
  });
}

function seriesMeet({ tiles, first, second, joker }: Ingredients): Example {
  const start = startWith(tiles, openingsOf(first)[0], second + second + joker);
  if (!start || !pair(tiles, second, second) || !laysOut(tiles, start)) return undefined;
  return { ...start, hasBot: false, good: placementsOf(gameFor(start, tiles)), marked: [] };
}

function closeCell({ tiles, first }: Ingredients): Example {
  const start = startWith(tiles, openingsOf(first)[0], first);
  if (!start) return undefined;
  const moves = placementsOf(gameFor(start, tiles));
  const closed = moves.map((move) => cellsClosedBy(tiles, start.board, move));
  const cell = closed[0]?.[0];
  if (!cell || closed.some(({ length }) => length !== CLOSED_BY_A_TILE)) return undefined;
  const good = moves.filter((_, index) => includesCell(closed[index], cell));
  return { ...start, hasBot: false, good, marked: [cell] };
}

function shutOut({ tiles, first, second, joker }: Ingredients): Example {
  const start = startWith(tiles, pair(tiles, first, joker), first + first, second);
  if (!start) return undefined;
  const places = placementsOf(gameFor({ ...start, hand: second, otherHand: first }, tiles));
  const marked = places.filter(
    (place, index) => places.findIndex((other) => sameCell(other, place)) === index,
  );
  const good = winningMoves(gameFor(start, tiles));
  // The answer takes one of the bot's cells, and closes the others.
  const isInMiddle =
    marked.length === CLOSED_BY_A_TILE + 1 && good.every((move) => includesCell(marked, move));
  return good.length && isInMiddle ? { ...start, hasBot: true, good, marked } : undefined;
}

function spendJoker({ tiles, first, joker }: Ingredients): Example {
  const start = startWith(tiles, pair(tiles, first, first), first + joker, first);
  if (!start || seriesIn(tiles, joker).penalty <= seriesIn(tiles, first).penalty) return undefined;
  const game = gameFor(start, tiles);
  const moves = placementsOf(game);
  const good = moves.filter(({ series }) => series === joker);
  const isLost = moves.every((move) => placementsOf(after(game, move)).length);
  return isLost && good.length && good.length < moves.length
    ? { ...start, hasBot: true, good, marked: [] }
    : undefined;
}

function keepJoker({ tiles, first, second, joker }: Ingredients): Example {
  const start = startWith(tiles, pair(tiles, first, first), first + joker, second);
  if (!start) return undefined;
  const game = gameFor(start, tiles);
  const [moves, good] = [placementsOf(game), winningMoves(game)];
  const onlyJokerLoses =
    good.every(({ series }) => series === first) &&
    good.length === moves.filter(({ series }) => series === first).length;
  return onlyJokerLoses && good.length && good.length < moves.length
    ? { ...start, hasBot: true, good, marked: [] }
    : undefined;
}

/** The first example that some choice of these series gives. */
function firstExample(
  find: (ingredients: Ingredients) => Example,
  tiles: TileSet,
  { firsts, seconds = [''], jokers = [''] }: { firsts: string[]; seconds?: string[]; jokers?: string[] },
): Example {
  for (const first of firsts) {
    for (const second of seconds.filter((letter) => letter !== first)) {
      for (const joker of jokers) {
        const example = find({ tiles, first, second, joker });
        if (example) return example;
      }
    }
  }
  return undefined;
}

/** The steps that the set has an example for. There may be none. */
export function tacticsFor(tiles: TileSet): Tactic[] {
  const inBox = tiles.filter(({ copies }) => copies);
  const firsts = lettersOf(inBox.filter((series) => !isJoker(series)));
  const jokers = lettersOf(inBox.filter(isJoker).sort((a, b) => a.penalty - b.penalty));
  // The last two steps show the same hand, and the costliest joker makes their point best.
  const costlyFirst = [...jokers].reverse();
  const all = { firsts, seconds: firsts, jokers };
  const examples: Record<TacticName, Example> = {
    series: standardsNeverMeet(tiles, firsts) ? firstExample(seriesMeet, tiles, all) : undefined,
    closes: firstExample(closeCell, tiles, { firsts }),
    shutOut: firstExample(shutOut, tiles, all),
    spendJoker: firstExample(spendJoker, tiles, { firsts, jokers: costlyFirst }),
    keepJoker: firstExample(keepJoker, tiles, { ...all, jokers: costlyFirst }),
  };
  return (Object.entries(examples) as [TacticName, Example][]).flatMap(([name, example]) =>
    example ? [{ ...example, name }] : [],
  );
}
