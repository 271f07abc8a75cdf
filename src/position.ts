// A setup is what a caller writes. A position is a setup that has been checked; it is never changed.
import { readInteger, readList, readObject } from './input.js';
import { MAX_PLAYERS, MIN_PLAYERS } from './limits.js';
import { checkCopies, parseBoard } from './notation/board.js';
import { formatHand, parseHand } from './notation/hand.js';
import { writeMove } from './notation/moves.js';
import { seededRandom, shuffle } from './random.js';
import { checkDeal, copyRules, resolveRules } from './rules.js';
import type { Placement, Rules, Setup } from './types.js';

/** What everyone at the table sees. */
export interface Table {
  readonly rules: Rules;
  readonly board: readonly Placement[];
  readonly players: number;
  readonly turn: number;
  readonly passes: number;
}

export interface Position extends Table {
  readonly hands: readonly string[];
  readonly reserve: string;
}

export function readPlayers(players: unknown): number {
  return readInteger(players, 'players', MIN_PLAYERS, MAX_PLAYERS);
}

export function emptyTable(players: number, rules: Rules): Table {
  checkDeal(players, rules);
  return { rules, board: [], players, turn: 0, passes: 0 };
}

/** Each seat takes its whole hand in turn from the shuffled box, whoever opens. */
export function deal(table: Table, seed: string): Position {
  const { handSize, tiles } = table.rules;
  const box = shuffle(
    [...tiles.map(({ series, copies }) => series.repeat(copies)).join('')],
    seededRandom(seed),
  );
  const hands = Array.from({ length: table.players }, () => formatHand(box.splice(0, handSize), tiles));
  return { ...table, hands, reserve: box.join('') };
}

/** Reads the fields that a setup and a view share. */
export function readTable(
  input: Record<string, unknown>,
  players: number,
  code: 'bad-setup' | 'bad-view',
): Table {
  const { board = '', turn = 0, passes = 0 } = input;
  const rules = resolveRules(input.rules);
  return {
    rules,
    board: parseBoard(board as string, rules.tiles),
    players,
    turn: readInteger(turn, 'turn', 0, players - 1, code),
    passes: readInteger(passes, 'passes', 0, players, code),
  };
}

export function readSetup(input: unknown): Position {
  const setup = readObject(input, 'A setup', 'bad-setup');
  const texts = readList(setup.hands, 'hands', MIN_PLAYERS, MAX_PLAYERS, 'bad-setup');
  const table = readTable(setup, texts.length, 'bad-setup');
  const { tiles } = table.rules;
  const hands = texts.map((text, seat) =>
    formatHand(parseHand(text as string, tiles, `Hand ${seat}`), tiles),
  );
  const { reserve: reserveText = '' } = setup;
  const reserve = parseHand(reserveText as string, tiles, 'The reserve').join('');
  checkCopies(table.board, hands.join('') + reserve, tiles);
  return { ...table, hands, reserve };
}

export function writeSetup({
  board,
  hands,
  reserve,
  turn,
  passes,
  rules,
}: Position): Required<Setup> & { rules: Rules } {
  return {
    board: board.map(writeMove).join(' '),
    hands: [...hands],
    reserve,
    turn,
    passes,
    rules: copyRules(rules),
  };
}
