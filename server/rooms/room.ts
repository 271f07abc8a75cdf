// A room as data. It is never changed: each step makes a new one, which counts only once it is stored.
import {
  type BotLevel,
  defaultTiles,
  formatTiles,
  Game,
  Match,
  parseTiles,
  type Rules,
  type SavedGame,
} from 'hexacodo';
import type { RoomOptions, RoomSettings } from 'hexacodo/online';
import { refuse } from '../errors.js';

export interface Seat {
  /** With a `token` too, the bot stands in for a person. */
  readonly bot?: BotLevel;
  readonly name?: string;
  /** The hash of the person's token. */
  readonly token?: string;
  /** The hash of the secret with which the seat was taken. */
  readonly claim?: string;
  /** The id of the last move that the person sent. */
  readonly lastMove?: string;
  /** The server processes that the person is connected to. */
  readonly processes?: readonly string[];
}

/** It holds totals and no past round, so a move costs the same however long the match is. */
export interface Progress {
  /** How many matches the room has started. */
  readonly match: number;
  /** How many deals the room has made, through all its matches. */
  readonly deal: number;
  readonly round: number;
  /** The seat that opened this round or, once it is over, that opens the next. */
  readonly opener: number;
  readonly totals: number[];
  readonly ranks: number[];
  readonly over: boolean;
  readonly game: Game;
}

/** The tiles are the text of `formatTiles`, which is a tenth of their JSON. */
type Settings = Omit<RoomSettings, 'rules'> & { rules: Omit<Rules, 'tiles'> & { tiles: string } };

export interface Room {
  readonly settings: Settings;
  /** The hash of the maker's token. */
  readonly owner: string;
  readonly seats: readonly Seat[];
  /** Undefined while a seat is free. */
  readonly progress?: Progress;
}

interface SavedRoom extends Omit<Room, 'progress'> {
  version: number;
  progress?: Omit<Progress, 'game'> & { game: Omit<SavedGame, 'rules'> };
}

const SAVE_VERSION = 1;
const DEFAULT_TILES = formatTiles(defaultTiles());

export function newRoom({ players, hints = false, ...options }: RoomOptions, owner: string): Room {
  const {
    rounds,
    rules,
    nextOpener,
    deal = 'random',
  } = new Match({ ...options, players: players.length }).toJSON();
  if (!players.includes('human')) refuse('bad-option', 'At least one of the players must be "human".');
  return {
    settings: { rounds, rules: { ...rules, tiles: formatTiles(rules.tiles) }, nextOpener, deal, hints },
    owner,
    seats: players.map((player) => (player === 'human' ? {} : { bot: player as BotLevel })),
  };
}

export function settingsOf({ settings }: Pick<Room, 'settings'>): RoomSettings {
  return { ...settings, rules: { ...settings.rules, tiles: parseTiles(settings.rules.tiles) } };
}

/** The engine checks every tile set that it is given, so the default one is left out. */
export function rulesOf({ settings }: Room): Partial<Rules> {
  const { tiles, ...rules } = settings.rules;
  return tiles === DEFAULT_TILES ? rules : { ...rules, tiles: parseTiles(tiles) };
}

export function withSeat(room: Room, index: number, seat: Seat): Room {
  return { ...room, seats: room.seats.map((other, at) => (at === index ? seat : other)) };
}

export function formatRoom({ settings, owner, seats, progress }: Room): string {
  const saved: SavedRoom = { version: SAVE_VERSION, settings, owner, seats, progress: undefined };
  if (progress) {
    const { version, deal, moves } = progress.game.toJSON();
    saved.progress = { ...progress, game: { version, deal, moves } };
  }
  return JSON.stringify(saved);
}

export function parseRoom(text: string): Room {
  const { version, progress, ...room } = JSON.parse(text) as SavedRoom;
  if (version !== SAVE_VERSION) {
    refuse('other-version', `The room was stored in format ${version}, by a newer server than this one.`);
  }
  if (!progress) return room;
  const game = Game.fromJSON({ ...progress.game, rules: settingsOf(room).rules });
  return { ...room, progress: { ...progress, game } };
}
