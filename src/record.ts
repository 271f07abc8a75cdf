// A whole round as one word, for links. It shows every hand.
import { fail, HexacodoError } from './errors.js';
import { Game, readGame } from './game.js';
import { within } from './input.js';
import { packMoves, packTiles, unpackMoves, unpackTiles } from './notation/fields.js';
import { holdsLink, type LinkFormat, openLink, sealLink } from './notation/link.js';
import { parseMoves } from './notation/moves.js';
import type { Move, Setup } from './types.js';

const RECORD: LinkFormat = { kind: 'r', version: 1, name: 'record', code: 'bad-record' };
const FIELDS = 10;

export function formatRecord(game: Game): string {
  const { rules, deal, moves } = readGame(game).toJSON();
  return sealLink(RECORD, [
    rules.contact,
    rules.draw,
    rules.handSize,
    packTiles(rules.tiles),
    packMoves(parseMoves(deal.board)),
    deal.hands.join('-'),
    deal.reserve,
    deal.turn,
    deal.passes,
    packMoves(parseMoves(moves.join(' '))),
  ]);
}

/** Whether a text was meant as a record, even a damaged one. */
export function holdsRecord(text: string): boolean {
  return holdsLink(RECORD, text);
}

export function parseRecord(text: string): Game {
  const { game, error } = readRecord(text);
  if (error) throw error;
  return game;
}

/** The game up to its first illegal move, and the error that names that move. */
export function readRecord(text: string): { game: Game; error?: HexacodoError } {
  const fields = openLink(RECORD, text);
  const { game, moves } = within('The record is damaged', () => readFields(fields), RECORD.code);
  try {
    moves.forEach((move, index) => within(`Move ${index + 1} of the record`, () => game.play(move)));
    return { game };
  } catch (error) {
    if (error instanceof HexacodoError && error.code !== 'no-wasm') return { game, error };
    throw error;
  }
}

function readFields(fields: string[]): { game: Game; moves: Move[] } {
  if (fields.length !== FIELDS) fail(RECORD.code, `It has ${fields.length} fields, not ${FIELDS}.`);
  const [contact, draw, handSize, tiles = '', board = '', hands = '', reserve, turn, passes, moves = ''] =
    fields;
  const setup = {
    rules: { contact, draw, handSize: Number(handSize), tiles: unpackTiles(tiles) },
    board: unpackMoves(board),
    hands: hands.split('-'),
    reserve,
    turn: Number(turn),
    passes: Number(passes),
  };
  return { game: Game.fromSetup(setup as Setup), moves: parseMoves(unpackMoves(moves)) };
}
