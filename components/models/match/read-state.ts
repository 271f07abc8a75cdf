// A source is someone else's code, so all that it sends is checked before any of it is drawn.
import { fail } from '../../../src/errors.js';
import { copy, readChoice, readInteger, readList, readObject, reject, within } from '../../../src/input.js';
import { MAX_ROUNDS } from '../../../src/limits.js';
import { checkSeries, parseHand } from '../../../src/notation/hand.js';
import { placementsIn } from '../../../src/notation/moves.js';
import { parseRecord } from '../../../src/record.js';
import type { Result, View } from '../../../src/types.js';
import { movesOf, readPublicView, readView } from '../../../src/view.js';
import { laidTilesOf } from '../laid-tiles.js';
import type { Player } from '../types.js';
import type { CheckedState } from './types.js';

const CODE = 'bad-source';

/** JSON may have `null` where JavaScript has nothing. */
function optional<Value>(value: unknown, read: (value: unknown) => Value): Value | undefined {
  return value === undefined || value === null ? undefined : read(value);
}

function readText(value: unknown, name: string): string | undefined {
  return optional(value, (text) => (typeof text === 'string' ? text : reject(CODE, name, 'text', text)));
}

function readFlag(value: unknown, name: string): boolean | undefined {
  return optional(value, (flag) =>
    typeof flag === 'boolean' ? flag : reject(CODE, name, 'true or false', flag),
  );
}

function readPlayer(value: unknown): Player {
  const { name, kind, level, away } = readObject(value, 'Each of seats');
  return {
    name: readText(name, 'The name of a seat'),
    kind: readChoice(kind, 'The kind of a seat', ['human', 'bot']),
    level: readText(level, 'The level of a seat'),
    away: readFlag(away, 'away'),
  };
}

function readCounts(value: unknown, name: string, seats: number, least: number = 0): number[] {
  return readList(value, name, seats, seats, CODE).map((count) =>
    readInteger(count, `Each of ${name}`, least, Number.MAX_SAFE_INTEGER),
  );
}

function readResult(value: unknown, seats: number): Result {
  const { winners, scores, blocked } = readObject(value, 'view.result');
  return {
    winners: readList(winners, 'winners', 1, seats, CODE).map((seat) =>
      readInteger(seat, 'A winner', 0, seats - 1),
    ),
    scores: readCounts(scores, 'scores', seats),
    blocked: readFlag(blocked, 'blocked') ?? false,
  };
}

function readFields(state: Record<string, unknown>): CheckedState {
  const given = readObject(state.view, 'view');
  const own = optional(given.hand, () => readView(given));
  const known = own ?? readPublicView(given);
  const { players: seats, rules, history, handSizes } = known;
  for (const { series } of placementsIn(history.map(({ move }) => move)))
    checkSeries(series, rules.tiles, 'history');
  const readHands = (name: string): string[] | undefined =>
    optional(state[name], (hands) =>
      readList(hands, name, seats, seats, CODE).map((hand) =>
        parseHand(hand as string, rules.tiles, name).join(''),
      ),
    );

  const result = optional(given.result, (value) => readResult(value, seats));
  const over = readFlag(state.over, 'over') ?? fail(CODE, 'It does not say whether the match is over.');
  const handOver = optional(state.handOver, (seat) => readInteger(seat, 'handOver', 0, seats - 1));
  // A hand that comes with a hand-over is not for whoever holds the screen now.
  const viewer = handOver === undefined ? own : undefined;
  const record = readText(state.record, 'record');
  const recorded = record === undefined ? undefined : parseRecord(record);
  if (recorded && recorded.players !== seats) fail(CODE, 'The record has another number of seats.');
  return {
    players: readList(state.seats, 'seats', seats, seats, CODE).map(readPlayer),
    table: laidTilesOf(known.board, history, rules),
    handSizes: [...handSizes],
    reserveSize: known.reserveSize,
    history: [...history],
    turn: result || over ? undefined : known.turn,
    view: viewer && { ...(copy(given) as unknown as View), hand: viewer.hand },
    legalMoves: viewer && !over ? movesOf(viewer) : [],
    result,
    round: readInteger(state.round, 'round', 1, MAX_ROUNDS),
    rounds: optional(state.rounds, (rounds) => readInteger(rounds, 'rounds', 1, MAX_ROUNDS)),
    totals: readCounts(state.totals, 'totals', seats),
    ranks: readCounts(state.ranks, 'ranks', seats, 1),
    over,
    epoch: optional(state.epoch, String),
    handOver,
    openHands: readHands('openHands'),
    hints: readFlag(state.hints, 'hints') ?? true,
    canUndo: readFlag(state.canUndo, 'canUndo') ?? history.length > 0,
    canRedo: readFlag(state.canRedo, 'canRedo') ?? false,
    leftovers: readHands('leftovers') ?? (result && recorded?.toSetup().hands),
    record,
  };
}

/** Throws `bad-source`, and names the field at fault. What it returns shares nothing with the input. */
export function readMatchState(input: unknown): CheckedState {
  return within("The source's state is not valid", () => readFields(readObject(input, 'It')), CODE);
}
