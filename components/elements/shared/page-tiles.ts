import type { ReactiveController } from 'lit';
import { HexacodoError } from '../../../src/errors.js';
import { readTiles } from '../../../src/notation/tiles.js';
import { DEFAULT_TILES } from '../../../src/rules.js';
import { FIRST_TILES, sameTiles } from '../../../src/tiles.js';
import type { TileSet } from '../../../src/types.js';
import type { HexacodoElement } from './element.js';

type Host = HexacodoElement & { tiles?: unknown };

/** Reads an element's `tiles`. While they are not valid the error box says why, and the last valid set is held. */
export class PageTiles implements ReactiveController {
  readonly #host: Host;
  readonly #otherError?: () => HexacodoError | undefined;
  #input: unknown;
  #value: TileSet = DEFAULT_TILES;
  #error?: HexacodoError;
  #reported?: HexacodoError;

  /** @param otherError What the error box goes back to once the set is valid. */
  constructor(host: Host, otherError?: () => HexacodoError | undefined) {
    this.#host = host;
    this.#otherError = otherError;
    host.addController(this);
  }

  get value(): TileSet {
    this.#read();
    return this.#value;
  }

  /** The set of a puzzle that names none. Where the page names none either, it is what the engine would take. */
  get implied(): TileSet {
    return this.value === DEFAULT_TILES ? FIRST_TILES : this.value;
  }

  get isValid(): boolean {
    this.#read();
    return !this.#error;
  }

  /** Whether some work has another set than this one. */
  differFrom(tiles: TileSet | undefined): boolean {
    return !!tiles && !sameTiles(tiles, this.value);
  }

  hostUpdate(): void {
    const host = this.#host;
    this.#read();
    const shown = host.shownError?.message;
    const isMended = !this.#error && this.#reported && shown === this.#reported.message;
    const error = isMended ? this.#otherError?.() : this.#error;
    this.#reported = this.#error;
    if (isMended) host.clearError();
    if (error && error.message !== shown) host.report(error);
  }

  #read(): void {
    if (Object.is(this.#host.tiles, this.#input)) return;
    this.#input = this.#host.tiles;
    try {
      this.#value = readTiles(this.#input);
      this.#error = undefined;
    } catch (error) {
      if (!(error instanceof HexacodoError)) throw error;
      this.#error = error;
    }
  }
}
