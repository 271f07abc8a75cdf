// Short forms for the links that people type or scan. Like every link, they use only digits and lower-case letters.
import { type ErrorCode, fail } from '../errors.js';
import type { Cell, Placement } from '../types.js';

const RADIX = 36;
const HALF = RADIX / 2;
const TEXT_RADIX = 32;
const DIGIT_BITS = 5;

/** A number from 0, low digit first. A digit from `i` on says that another follows. */
export function packCount(count: number): string {
  const rest = Math.floor(count / HALF);
  return ((count % HALF) + (rest ? HALF : 0)).toString(RADIX) + (rest ? packCount(rest) : '');
}

export function unpackCounts(packed: string, code: ErrorCode): number[] {
  if (!/^([0-9a-z]*[0-9a-h])?$/.test(packed)) fail(code, 'A number is cut.');
  return (packed.match(/[i-z]*[0-9a-h]/g) ?? []).map((digits) =>
    [...digits].reduceRight((count, digit) => count * HALF + (parseInt(digit, RADIX) % HALF), 0),
  );
}

/** Coordinates go in the order 0, -1, 1, -2, so that those near the origin take one character. */
export function packNearCell({ q, r }: Cell): string {
  return [q, r].map((value) => packCount(value < 0 ? -2 * value - 1 : 2 * value)).join('');
}

/** Returns notation, for its own reader to check. */
export function unpackNearCells(packed: string, code: ErrorCode): string {
  const values = unpackCounts(packed, code).map((count) => (count % 2 ? -(count + 1) / 2 : count / 2));
  return values.map((value, index) => value + (index % 2 ? ' ' : ',')).join('');
}

export function packNearBoard(board: readonly Placement[]): string {
  return board.map((tile) => tile.series + tile.rotation + packNearCell(tile)).join('');
}

/** Returns notation, for its own reader to check. */
export function unpackNearBoard(packed: string, code: ErrorCode): string {
  return packed.replace(
    /(.)(.)((?:[i-z]*[0-9a-h]){2})/g,
    (_, series: string, rotation: string, cell: string) =>
      `${series}r${rotation}@${unpackNearCells(cell, code)}`,
  );
}

/** Any text, as its UTF-8 at five bits a character. */
export function packText(text: string): string {
  const bits = [...new TextEncoder().encode(text)].map((byte) => byte.toString(2).padStart(8, '0')).join('');
  return bits.replace(/.{1,5}/g, (digit) => parseInt(digit.padEnd(DIGIT_BITS, '0'), 2).toString(TEXT_RADIX));
}

export function unpackText(packed: string, code: ErrorCode): string {
  if (!/^[0-9a-v]*$/.test(packed)) fail(code, 'A text cannot be read.');
  const bits = packed.replace(/./g, (digit) =>
    parseInt(digit, TEXT_RADIX).toString(2).padStart(DIGIT_BITS, '0'),
  );
  return new TextDecoder().decode(
    new Uint8Array((bits.match(/.{8}/g) ?? []).map((byte) => parseInt(byte, 2))),
  );
}
