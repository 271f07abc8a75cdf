import { MAX_SERIES } from '../limits.js';
import type { Cell, Move, TileSet } from '../types.js';
import { DRAW, PASS } from './encode.js';

/** Reads, in order, what the `write…` functions of assembly/ wrote. */
export class Answer {
  readonly #values: Int32Array;
  readonly #tiles: TileSet;
  #next = 0;

  constructor(values: Int32Array, tiles: TileSet) {
    this.#values = values;
    this.#tiles = tiles;
  }

  get ended(): boolean {
    return this.#next >= this.#values.length;
  }

  integer(): number {
    return this.#values[this.#next++]!;
  }

  cell(): Cell {
    return { q: this.integer(), r: this.integer() };
  }

  series(): string {
    return this.#tiles[this.integer()]!.series;
  }

  move(): Move {
    const action = this.integer();
    const cell = this.cell();
    if (action === DRAW || action === PASS) return { kind: action === DRAW ? 'draw' : 'pass' };
    const { series } = this.#tiles[action % MAX_SERIES]!;
    return { kind: 'place', series, rotation: Math.floor(action / MAX_SERIES), ...cell };
  }

  hand(): string {
    return this.list(() => this.series()).join('');
  }

  /** A count, then that many items. */
  list<T>(read: () => T): T[] {
    const items: T[] = [];
    for (let left = this.integer(); left > 0; left--) items.push(read());
    return items;
  }

  /** Items up to the end of the answer. */
  rest<T>(read: () => T): T[] {
    const items: T[] = [];
    while (!this.ended) items.push(read());
    return items;
  }
}
