// The reasons that can be read from the position itself, with no playout.
import { cellsOf, formatCell } from '../cells.js';
import { placementsIn } from '../notation/moves.js';
import { copiesIn, isJoker, seriesIn } from '../tiles.js';
import type { Move, Placement, Reason, Series } from '../types.js';
import { type Knowledge, movesOf } from '../view.js';

/** A hand this small may be gone before the seat has had two more turns. */
export const NEARLY_OUT = 2;

export interface Facts {
  knowledge: Knowledge;
  move: Placement;
  /** The hand once the tile is laid. */
  kept: string[];
  /** The series of the hand that could be laid now. */
  playable: Series[];
  /** Where any series fits, now and once the tile is laid. */
  before: Placement[];
  after: Placement[];
}

/** Gives the facts of any placement in one position. */
export function factFinder(knowledge: Knowledge): (move: Placement) => Facts {
  const { hand, board, rules } = knowledge;
  const before = placesOn(knowledge, board);
  const playable = rules.tiles.filter(
    ({ series }) => hand.includes(series) && placesOf(series, before).length,
  );
  return (move) => ({
    knowledge,
    move,
    kept: [...hand.replace(move.series, '')],
    playable,
    before,
    after: placesOn(knowledge, [...board, move]),
  });
}

/** The reason of a move that needs no search. */
export function plainReason(knowledge: Knowledge, move: Move, isOnlyMove: boolean): Reason | undefined {
  if (move.kind === 'pass') {
    return { code: 'must-pass', message: 'Nothing fits and the reserve is empty, so pass.', cells: [] };
  }
  if (move.kind === 'draw') {
    return isOnlyMove ? { code: 'must-draw', message: 'Nothing fits, so draw.', cells: [] } : undefined;
  }
  const cells = cellsOf([move]);
  if (knowledge.hand.length === 1)
    return { code: 'goes-out', message: 'It lays your last tile and wins the round.', cells };
  return isOnlyMove ? { code: 'only-move', message: 'It is the only move.', cells } : undefined;
}

/** What a placement does to the table. */
export function cellsChanged({ move, kept, before, after }: Facts): Pick<Reason, 'closed' | 'open'> {
  const stillThere = new Set([move, ...after].map(formatCell));
  return {
    closed: cellsOf(before).filter((cell) => !stillThere.has(formatCell(cell))),
    open: cellsOf(after.filter(({ series }) => kept.includes(series))),
  };
}

export function firstFact(facts: Facts): Reason | undefined {
  return shedsJoker(facts) ?? closesSeries(facts) ?? opensPlace(facts) ?? keepsJoker(facts);
}

export function shedsJoker({ knowledge, move, playable }: Facts): Reason | undefined {
  const { rules, handSizes, seat } = knowledge;
  const tile = seriesIn(rules.tiles, move.series);
  const threatened = handSizes.some((size, other) => other !== seat && size <= NEARLY_OUT);
  if (!threatened || !isJoker(tile) || !playable.some(({ penalty }) => penalty < tile.penalty))
    return undefined;
  return {
    code: 'sheds-joker',
    message: `It sheds a joker that would score ${tile.penalty}, before someone goes out.`,
    cells: cellsOf([move]),
    series: tile.series,
    count: tile.penalty,
  };
}

/** If the move leaves several series with no place, this names the one that the other seats most likely hold. */
export function closesSeries({ knowledge, kept, before, after }: Facts): Reason | undefined {
  const { rules, board, hand } = knowledge;
  const seen = [...board.map(({ series }) => series), ...hand];
  const unseen = ({ series, copies }: Series): number => copies - copiesIn(seen, series);
  const [closed] = rules.tiles
    .filter((tile) => unseen(tile) > 0 && !kept.includes(tile.series))
    .filter(({ series }) => placesOf(series, before).length && !placesOf(series, after).length)
    .sort((a, b) => unseen(b) - unseen(a));
  if (!closed || !board.length) return undefined;
  const { series } = closed;
  const cells = cellsOf(placesOf(series, before));
  const message = `It closes ${cells.length > 1 ? 'every cell' : 'the only cell'} where series ${series} fits.`;
  return { code: 'closes-series', message, cells, series };
}

function opensPlace({ kept, before, after }: Facts): Reason | undefined {
  const freed = kept.filter((series) => !placesOf(series, before).length && placesOf(series, after).length);
  if (!freed.length) return undefined;
  return {
    code: 'opens-place',
    message: `It opens a place for ${freed.length} more of your tiles.`,
    cells: cellsOf(after.filter(({ series }) => freed.includes(series))),
    count: freed.length,
  };
}

function keepsJoker({ move, playable }: Facts): Reason | undefined {
  const jokers = playable.filter(isJoker).map(({ series }) => series);
  if (!jokers.length || jokers.includes(move.series)) return undefined;
  return {
    code: 'keeps-joker',
    message: 'It keeps a joker for later.',
    cells: cellsOf([move]),
    series: jokers[0],
  };
}

/** The placements of a hand that has every series. */
function placesOn(knowledge: Knowledge, board: readonly Placement[]): Placement[] {
  const hand = knowledge.rules.tiles.map(({ series }) => series).join('');
  return placementsIn(movesOf({ ...knowledge, board, hand }));
}

function placesOf(series: string, places: Placement[]): Placement[] {
  return places.filter((place) => place.series === series);
}
