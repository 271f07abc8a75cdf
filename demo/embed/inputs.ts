// Reads what the visitor has typed, pasted or drawn, and gives it in the form that an attribute takes.
import {
  defaultTiles,
  formatPuzzle,
  formatPuzzleSet,
  formatRecord,
  Game,
  HexacodoError,
  parsePuzzle,
  parsePuzzleSet,
  parseRecord,
  parseTiles,
  type TileSet,
} from 'hexacodo';
import { fieldsOf } from '../shell/fragment.js';
import type { Chosen } from './options.js';

export type Input = 'position' | 'record' | 'puzzle' | 'set' | 'start' | 'server' | 'page';

/** A field that stops the code from being written. With no `detail`, it is only empty. */
export class InputProblem extends Error {
  readonly input: Input;
  /** The engine's reason, or the text at fault. */
  readonly detail?: string;

  constructor(input: Input, detail?: string) {
    super(detail);
    this.input = input;
    this.detail = detail;
  }
}

const PLAYER_KINDS = ['human', 'easy', 'medium', 'expert'];

function read<Value>(input: Input, text: string, parse: (text: string) => Value): Value {
  if (!text.trim()) throw new InputProblem(input);
  try {
    return parse(text);
  } catch (error) {
    throw error instanceof HexacodoError ? new InputProblem(input, error.message) : error;
  }
}

export function tilesOf({ tiles }: Chosen): TileSet {
  return tiles ? parseTiles(tiles) : defaultTiles();
}

/** The board of the diagram in clean notation, with its tiles in the order that they were laid. */
export function readBoard(chosen: Chosen): string {
  return read('position', chosen.position, (board) => {
    return Game.fromSetup({ board, hands: ['', ''], rules: { tiles: tilesOf(chosen) } }).toSetup().board;
  });
}

export function readPuzzle(input: 'puzzle' | 'start', text: string): string {
  return read(input, text, () => formatPuzzle(parsePuzzle(text)));
}

export function readSet(text: string): string {
  return read('set', text, () => formatPuzzleSet(parsePuzzleSet(text)));
}

/** A share link also says who played. */
export function readRound(text: string): { record: string; names: string; players: string } {
  const game = read('record', text, parseRecord);
  const query = fieldsOf(/\?\S+/.exec(text)?.[0] ?? '');
  // In the attribute, a comma ends a name.
  const names = query.getAll('hexacodo-name').map((name) => name.replace(/\s*[,，、]\s*/g, ' '));
  const players = query
    .getAll('hexacodo-player')
    .map((kind) => (PLAYER_KINDS.includes(kind) ? kind : 'medium'));
  return {
    record: formatRecord(game),
    names: names.join(', ').replace(/[, ]+$/, ''),
    players: players.length === game.players ? players.join(' ') : '',
  };
}

/** People leave out `https://`, as their browser does. */
export function readWebAddress(input: 'server' | 'page', text: string): URL {
  const typed = text.trim();
  if (!typed) throw new InputProblem(input);
  try {
    const url = new URL(/^[a-z][a-z\d+]*:(?!\d)/i.test(typed) ? typed : `https://${typed}`);
    if (/^https?:$/.test(url.protocol) && !/\s|^[./]/.test(typed)) return url;
  } catch {
    // The problem below quotes the text.
  }
  throw new InputProblem(input, typed);
}

/** The address of this site's own server for rooms, if it has one. */
export function siteServer(): string {
  return ROOM_SERVER && new URL(ROOM_SERVER, location.href).href;
}

/** The text may be an invitation to a room, which is what people most often have at hand. */
export function readServer(text: string): string {
  const { origin, pathname } = readWebAddress('server', text.trim() || siteServer());
  return origin + pathname.replace(/\/([^/]*\.html)?$/, '');
}
