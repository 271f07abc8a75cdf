// A round at a real table, as the person knows it. They sit in seat 0.
import { sameCell } from '../../src/cells.js';
import { readInteger } from '../../src/input.js';
import { formatBoard, parseBoard } from '../../src/notation/board.js';
import { formatHand } from '../../src/notation/hand.js';
import { boxSize } from '../../src/tiles.js';
import type { Cell, Move, Placement, Rules, Verdict, View } from '../../src/types.js';
import { checkPlacement } from '../../src/verdict.js';
import { legalMoves, readView } from '../../src/view.js';
import { faultsOf, type Edge } from '../table/scene.js';

export type Round = Required<Omit<View, 'reserveSize' | 'result'>> & { rules: Rules };

/** What follows from a round. The engine is asked once for each change, not for each render. */
export interface Outlook {
  placed: Placement[];
  /** One letter for each series that has a copy out of the person's sight. */
  unseen: string[];
  /** Every place where each series fits. */
  fits: Placement[];
  faults: Edge[];
  /** Contacts that do not match, even if the house rule lets them be. */
  dull: Edge[];
  reserve: number;
  over: boolean;
}

/** The turns so far say nothing true of a table that has been corrected. */
export const FORGOTTEN = { history: [], passes: 0 };

export function newRound(players: number, rules: Rules): Round {
  const dealt = Math.min(rules.handSize, Math.floor(boxSize(rules.tiles) / players));
  const handSizes = Array.from({ length: players }, (_, seat) => (seat ? dealt : 0));
  return { seat: 0, turn: 0, board: '', hand: '', handSizes, rules, ...FORGOTTEN };
}

export function readRound(saved: unknown): Round {
  const { seat, turn, board, hand, handSizes, rules, history, passes } = readView(saved);
  return {
    seat: readInteger(seat, 'seat', 0, 0),
    turn,
    board: formatBoard(board),
    hand,
    handSizes: [...handSizes],
    rules,
    history: [...history],
    passes,
  };
}

export function copiesIn(letters: Iterable<string>, series: string): number {
  return [...letters].filter((letter) => letter === series).length;
}

export function withHand({ handSizes, rules }: Round, hand: string): Partial<Round> {
  return { hand: formatHand(hand, rules.tiles), handSizes: [hand.length, ...handSizes.slice(1)] };
}

export function withBoard(placed: Placement[]): Partial<Round> {
  return { board: formatBoard(placed), ...FORGOTTEN };
}

export function without(placed: Placement[], cell: Cell): Placement[] {
  return placed.filter((tile) => !sameCell(tile, cell));
}

/** Writes down the turn that was played, legal or not. `drawn` is the tile that the person drew. */
export function afterTurn(round: Round, move: Move, drawn: string = ''): Partial<Round> {
  const { turn, hand, handSizes, rules } = round;
  const laid = move.kind === 'place' ? [move] : [];
  const gain = { place: -1, draw: 1, pass: 0 }[move.kind];
  return {
    board: formatBoard([...parseBoard(round.board, rules.tiles), ...laid]),
    hand: turn ? hand : formatHand(hand.replace(laid[0]?.series ?? '', '') + drawn, rules.tiles),
    handSizes: handSizes.map((size, seat) => (seat === turn ? size + gain : size)),
    turn: (turn + 1) % handSizes.length,
    passes: gain ? 0 : round.passes + 1,
    history: [...round.history, { seat: turn, move }],
  };
}

/** Whether a tile agrees with the others, be it laid already or not. */
export function verdictOn(tile: Placement, placed: Placement[], rules: Rules): Verdict {
  return checkPlacement(formatBoard(without(placed, tile)), tile, rules);
}

export function outlookOf(round: Round): Outlook {
  const { board, hand, rules } = round;
  const { reserveSize, over } = readView(round);
  const placed = parseBoard(board, rules.tiles);
  const laid = placed.map(({ series }) => series);
  const leftAfter = (used: string[]): string[] =>
    rules.tiles.filter(({ series, copies }) => copiesIn(used, series) < copies).map(({ series }) => series);
  const faultsUnder = (contact: Rules['contact']): Edge[] =>
    placed.flatMap((tile) => faultsOf(tile, verdictOn(tile, placed, { ...rules, contact })));
  // Each series is tried as the last tile of a round of two, which needs two tiles off the table.
  const tried = placed.length + 2 > boxSize(rules.tiles) ? [] : leftAfter(laid);
  return {
    placed,
    unseen: leftAfter([...laid, ...hand]),
    fits: tried
      .flatMap((series) => legalMoves({ seat: 0, turn: 0, board, hand: series, handSizes: [1, 1], rules }))
      .filter((move) => move.kind === 'place'),
    faults: faultsUnder(rules.contact),
    dull: faultsUnder('all'),
    reserve: reserveSize,
    over,
  };
}
