// What the person has entered at a real table, and each change that they can make to it.
import { sameCell } from '../../../src/cells.js';
import { readInteger, readObject } from '../../../src/input.js';
import { formatBoard, parseBoard } from '../../../src/notation/board.js';
import { formatHand } from '../../../src/notation/hand.js';
import { readMove } from '../../../src/notation/moves.js';
import { boxSize, FIRST_TILES, sameTiles } from '../../../src/tiles.js';
import type { Move, Placement, Rules, TileSet } from '../../../src/types.js';
import { afterRealTurn, type Knowledge, readView } from '../../../src/view.js';
import { removed, replaced, seatAfterRemoval } from '../data.js';
import { readSavedNames } from '../input.js';
import { without } from '../laid-tiles.js';
import type { Entered } from './types.js';

function fieldsOf({ turn, board, hand, handSizes, rules, history, passes }: Knowledge): Entered {
  return {
    seat: 0,
    turn,
    board: formatBoard(board),
    hand,
    handSizes: [...handSizes],
    rules,
    history: [...history],
    passes,
  };
}

export function newRound(players: number, rules: Rules, names?: string[]): Entered {
  const dealt = Math.min(rules.handSize, Math.floor(boxSize(rules.tiles) / players));
  const handSizes = Array.from({ length: players }, (_, seat) => (seat ? dealt : 0));
  return { seat: 0, turn: 0, board: '', hand: '', handSizes, rules, history: [], passes: 0, names };
}

export function readEntered(saved: Record<string, unknown>): Entered {
  const rules = { tiles: FIRST_TILES, ...readObject(saved.rules ?? {}, 'rules') };
  const known = readView({ ...saved, rules });
  readInteger(known.seat, 'seat', 0, 0);
  const last = saved.lastLaid === undefined ? undefined : readObject(saved.lastLaid, 'lastLaid');
  return {
    ...fieldsOf(known),
    names: saved.names === undefined ? undefined : readSavedNames(saved.names, 0),
    lastLaid: last && {
      seat: readInteger(last.seat, 'The seat of lastLaid', 0, known.players - 1),
      move: readMove(last.move) as Placement,
    },
  };
}

/** A round that names no tile yet can take any set. */
export function withTilesIfBlank(entered: Entered, tiles: TileSet): Entered {
  const { board, hand, history, lastLaid, handSizes, names, turn } = entered;
  if (board || hand || history.length || lastLaid || sameTiles(entered.rules.tiles, tiles)) return entered;
  const rules = { ...entered.rules, tiles };
  const fits = handSizes.reduce((sum, size) => sum + size) < boxSize(tiles);
  return fits ? { ...entered, rules } : { ...newRound(handSizes.length, rules, names), turn };
}

export function lastLaidIn({ history, lastLaid }: Entered): Entered['lastLaid'] {
  return (history.filter(({ move }) => move.kind === 'place').at(-1) as Entered['lastLaid']) ?? lastLaid;
}

export function namesOf({ names = [], handSizes }: Entered): string[] {
  return handSizes.map((_, seat) => names[seat] ?? '');
}

/** The turns so far say nothing true of a round that has been corrected. How it ended still holds. */
function corrected(entered: Entered, changes: Partial<Entered>): Entered {
  const seats = (changes.handSizes ?? entered.handSizes).length;
  const passes = entered.passes === entered.handSizes.length ? seats : 0;
  return { ...entered, history: [], passes, lastLaid: lastLaidIn(entered), ...changes };
}

export function withHand(entered: Entered, hand: string): Entered {
  const handSizes = replaced(entered.handSizes, 0, hand.length);
  return { ...entered, hand: formatHand(hand, entered.rules.tiles), handSizes };
}

export function withBoard(entered: Entered, placed: Placement[]): Entered {
  return corrected(entered, { board: formatBoard(placed) });
}

export function withTurn(entered: Entered, turn: number): Entered {
  return corrected(entered, { turn });
}

export function withSeat(entered: Entered, handSize: number): Entered {
  return corrected(entered, { handSizes: [...entered.handSizes, handSize] });
}

export function withoutSeat(entered: Entered, gone: number): Entered {
  const handSizes = removed(entered.handSizes, gone);
  const moved = (seat: number): number => seatAfterRemoval(seat, gone, handSizes.length);
  const last = lastLaidIn(entered);
  return corrected(entered, {
    handSizes,
    turn: moved(entered.turn),
    names: entered.names && removed(entered.names, gone),
    lastLaid: last && last.seat !== gone ? { ...last, seat: moved(last.seat) } : undefined,
  });
}

/** Writes down the turn that was played, legal or not. `drawn` is the tile that the person drew. */
export function afterTurn(entered: Entered, move: Move, drawn?: string): Entered {
  return { ...entered, ...fieldsOf(afterRealTurn(readView(entered), move, drawn)) };
}

/** Takes a tile off the table. The one that was noted last goes back to its player, and so does the turn. */
export function afterLifting(entered: Entered, tile: Placement): Entered {
  const { board, rules, history, hand, handSizes } = entered;
  const lifted = withBoard(entered, without(parseBoard(board, rules.tiles), tile));
  const last = lastLaidIn(entered);
  if (!last || !sameCell(last.move, tile)) return lifted;
  const earlier = history.at(-1) === last ? history.slice(0, -1) : [];
  return {
    ...lifted,
    hand: last.seat ? hand : formatHand(hand + tile.series, rules.tiles),
    handSizes: replaced(handSizes, last.seat, handSizes[last.seat]! + 1),
    turn: last.seat,
    history: earlier,
    passes: earlier.length - 1 - earlier.map(({ move }) => move.kind === 'pass').lastIndexOf(false),
    lastLaid: undefined,
  };
}
