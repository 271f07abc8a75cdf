import { copy } from '../../../src/input.js';
import { MIN_PLAYERS } from '../../../src/limits.js';
import { resolveRules, resolveTiles } from '../../../src/rules.js';
import type { Move, Placement, Rules, TileSet, Verdict, View } from '../../../src/types.js';
import { replaced } from '../data.js';
import { verdictOn } from '../laid-tiles.js';
import { SavedValue, type UndoStep } from '../saving/saved-value.js';
import type { TextStorage } from '../saving/storage.js';
import {
  afterLifting,
  afterTurn,
  namesOf,
  newRound,
  readEntered,
  withBoard,
  withHand,
  withoutSeat,
  withSeat,
  withTilesIfBlank,
  withTurn,
} from './entered.js';
import { factsOf } from './round-facts.js';
import type { Entered, HelperStep, RoundFacts } from './types.js';

/** A round at a real table, as one person notes it. Each change returns false if another tab had saved first. */
export class HelperRound extends SavedValue<RoundFacts> {
  step: HelperStep = 'table';
  /** The person turns each tile themselves, and may lay one that does not fit. */
  laysFreely = false;
  /** The person has drawn, and has yet to say which tile. */
  isDrawing = false;
  readonly #tiles: () => TileSet | undefined;

  /** @param tiles The tile set for new rounds. */
  constructor(storage: TextStorage, tiles: () => TileSet | undefined) {
    super(
      {
        kind: 'helper',
        version: 1,
        read: (data) => factsOf(withTilesIfBlank(readEntered(data), resolveTiles(tiles()))),
        write: ({ entered }) => entered,
        blank: () => factsOf(newRound(MIN_PLAYERS, resolveRules({ tiles: tiles() }))),
      },
      storage,
    );
    this.#tiles = tiles;
    this.subscribe((change) => {
      if (change === 'updated') return;
      this.isDrawing = false;
      if (change === 'opened') this.step = this.value?.canPlay ? 'play' : 'table';
      // Undo, or another tab, may have gone back to before the hand was entered.
      else if (this.step === 'play' && !this.value?.canPlay) this.step = 'hands';
    });
  }

  /** A copy of what has been entered, which `hint` and `legalMoves` accept. */
  get view(): View | undefined {
    return this.value && copy({ ...this.#entered, names: undefined, lastLaid: undefined });
  }

  get #entered(): Entered {
    return this.value!.entered;
  }

  goTo(step: HelperStep): void {
    this.step = step;
    this.isDrawing = false;
    this.notify('updated');
  }

  setLaysFreely(on: boolean): void {
    this.laysFreely = on;
    this.notify('updated');
  }

  check(tile: Placement): Verdict {
    return verdictOn(tile, this.value!.table.placed, this.#entered.rules);
  }

  /** In play it is the turn of a seat. Before that, it copies a tile of the real table. */
  lay(tile: Placement): boolean {
    const entered = this.#entered;
    return this.#write(
      this.step === 'play'
        ? afterTurn(entered, tile)
        : withBoard(entered, [...this.value!.table.placed, tile]),
    );
  }

  lift(tile: Placement): boolean {
    return this.#write(afterLifting(this.#entered, tile));
  }

  /** Notes a draw, or a pass once the reserve is empty. The person's own draw waits for a call that names the tile. */
  drawOrPass(drawn?: string): Move | undefined {
    const move: Move = { kind: this.value!.reserve ? 'draw' : 'pass' };
    if (move.kind === 'pass' || this.#entered.turn || drawn) {
      return this.#write(afterTurn(this.#entered, move, drawn)) ? move : undefined;
    }
    this.isDrawing = true;
    this.notify('updated');
    return undefined;
  }

  setHeld(series: string, count: number): void {
    this.#write(withHand(this.#entered, this.#entered.hand.replaceAll(series, '') + series.repeat(count)));
  }

  setHandSize(seat: number, size: number): void {
    this.#write({ ...this.#entered, handSizes: replaced(this.#entered.handSizes, seat, size) });
  }

  setTurn(seat: number): void {
    this.#write(withTurn(this.#entered, seat));
  }

  setRule(rule: Partial<Rules>): void {
    this.#write({ ...this.#entered, rules: { ...this.#entered.rules, ...rule } });
  }

  rename(seat: number, name: string): void {
    this.#write(
      { ...this.#entered, names: replaced(namesOf(this.#entered), seat, name) },
      `typing in name ${seat}`,
    );
  }

  addSeat(): void {
    this.#write(withSeat(this.#entered, Math.min(this.#entered.rules.handSize, this.value!.reserve)));
  }

  removeSeat(seat: number): void {
    this.#write(withoutSeat(this.#entered, seat));
  }

  /** The same players and rules. The table is empty, so there is nothing to copy. */
  startRound(): void {
    const { handSizes, rules, names } = this.#entered;
    const round = newRound(handSizes.length, resolveRules({ ...rules, tiles: this.#tiles() }), names);
    if (this.#write(round)) this.goTo('hands');
  }

  #write(entered: Entered, step?: UndoStep): boolean {
    return this.set(factsOf(entered), step);
  }
}
