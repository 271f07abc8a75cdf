// The text of shared links: a kind and a version, fields joined by dots, and a checksum. It has only digits,
// lower-case letters, dots and hyphens, which URLs and chat programs leave alone, and it reads in any case.
import { type ErrorCode, fail } from '../errors.js';
import { describe } from '../input.js';
import { COLOURS, FIRST_TILES, sameTiles } from '../tiles.js';
import type { Cell, Move, TileSet } from '../types.js';
import { cleanText } from './text.js';

export interface LinkFormat {
  /** The letters that start the text. */
  kind: string;
  /** The newest version, which is the one written. */
  version: number;
  /** What messages call it, such as `record`. */
  name: string;
  code: ErrorCode;
}

const CHECKSUM_LENGTH = 5;
/** The largest prime that five base-36 digits can hold. */
const CHECKSUM_MODULUS = 60_466_169;
/** Makes each coordinate fit two hexadecimal digits. */
const COORDINATE_OFFSET = 128;

export function sealLink({ kind, version }: LinkFormat, fields: (string | number)[]): string {
  const body = [kind + version, ...fields].join('.').toLowerCase();
  return `${body}.${checksum(body)}`;
}

/** Returns the fields of an intact link. The text may be a whole address that ends with it. */
export function openLink({ kind, version, name, code }: LinkFormat, text: unknown): string[] {
  const whole = cleanText(text, `A ${name}`, code).replace(/ /g, '');
  const link = whole.slice(Math.max(whole.lastIndexOf('='), whole.lastIndexOf('#')) + 1).toLowerCase();
  const [head = '', ...fields] = link.split('.');
  const written = head.startsWith(kind) ? head.slice(kind.length) : '';
  if (!/^\d{1,9}$/.test(written)) {
    fail(code, `${describe(whole)} is not a ${name}: one starts with "${kind}${version}."`);
  }
  if (Number(written) !== version) {
    fail(
      'unknown-version',
      `This ${name} has version ${written}, and this release reads version ${version}.`,
    );
  }
  const sum = fields.pop();
  if (sum !== checksum([head, ...fields].join('.'))) {
    fail(code, `This ${name} was cut or altered: copy the whole of it again.`);
  }
  return fields;
}

export function checksum(body: string): string {
  let sum = 0;
  for (let index = 0; index < body.length; index++)
    sum = (sum * 131 + body.charCodeAt(index)) % CHECKSUM_MODULUS;
  return sum.toString(36).padStart(CHECKSUM_LENGTH, '0');
}

/** Four characters a cell. */
export function packCell({ q, r }: Cell): string {
  return [q, r].map((value) => (value + COORDINATE_OFFSET).toString(16).padStart(2, '0')).join('');
}

/** Returns notation, for its own reader to check. */
export function unpackCell(packed: string): string {
  return [packed.slice(0, 2), packed.slice(2)]
    .map((digits) => Number(`0x${digits}`) - COORDINATE_OFFSET)
    .join();
}

/** Six characters a placement, and `-d` or `-p` for a draw or a pass. */
export function packMoves(moves: readonly Move[]): string {
  return moves
    .map((move) =>
      move.kind === 'place' ? move.series + move.rotation + packCell(move) : `-${move.kind[0]}`,
    )
    .join('');
}

/** Returns notation, for its own reader to check. */
export function unpackMoves(packed: string): string {
  return packed
    .replace(/-[dp]|.{1,6}/g, (item) =>
      item === '-d'
        ? 'draw '
        : item === '-p'
          ? 'pass '
          : `${item[0]}r${item[1]}@${unpackCell(item.slice(2))} `,
    )
    .trim();
}

/** The `TILES` field of a record or a puzzle. It is empty for the first release's set, whatever the default is. */
export function packTiles(tiles: TileSet): string {
  return sameTiles(tiles, FIRST_TILES) ? '' : packSeries(tiles);
}

export function unpackTiles(packed: string): unknown {
  return packed ? unpackSeries(packed) : FIRST_TILES;
}

/** Five parts a series, all joined by hyphens. */
export function packSeries(tiles: TileSet): string {
  return tiles
    .flatMap(({ series, copies, penalty, colours = [], pips = [] }) => [
      series,
      copies,
      penalty,
      colours.map((colour) => COLOURS.indexOf(colour)).join(''),
      pips.join(''),
    ])
    .join('-');
}

/** Returns data for `resolveTiles` to check. */
export function unpackSeries(packed: string): unknown {
  return (packed.match(/[^-]+(-[^-]*){0,4}/g) ?? []).map((item) => {
    const [series, copies, penalty, colours, pips] = item.split('-');
    return {
      series,
      copies: Number(copies),
      penalty: Number(penalty),
      colours: colours ? [...colours].map((digit) => COLOURS[Number(digit)]) : undefined,
      pips: pips ? [...pips].map(Number) : undefined,
    };
  });
}
