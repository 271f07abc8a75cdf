import type { Game } from '../../../src/game.js';
import { placementsIn } from '../../../src/notation/moves.js';
import { DEFAULT_TILES } from '../../../src/rules.js';
import type { Placement, TileSet, Verdict } from '../../../src/types.js';
import { legalMoves } from '../../../src/view.js';
import { Model } from '../model.js';
import { gameFor } from './examples.js';
import { stepsFor } from './steps.js';
import type { Step } from './types.js';

/** Where someone is in the lesson. Nothing here says whether a tile fits: the engine does. */
export class Lesson extends Model<'step' | 'counted' | 'done'> {
  readonly tiles: TileSet;
  readonly steps: Step[];
  index = 0;
  isDone = false;
  allowed: Placement[] = [];
  /** The tile that the person has put on the table, and whether it fits. */
  tried?: { tile: Placement; verdict: Verdict };
  /** The leftover tiles that they have tapped, in the last step. */
  counted = '';
  #game!: Game;

  /** Throws without WebAssembly. */
  constructor(tiles: TileSet = DEFAULT_TILES) {
    super();
    this.tiles = tiles;
    this.steps = stepsFor(tiles);
    this.goTo(0);
  }

  get step(): Step {
    return this.steps[this.index]!;
  }

  get isLast(): boolean {
    return this.index === this.steps.length - 1;
  }

  /** The step offers one placement, which the engine may refuse. */
  get isExample(): boolean {
    return !!this.step.move;
  }

  get hand(): string[] {
    return this.tried ? [] : [...this.#game.view(0).hand];
  }

  get reserveSize(): number {
    return this.#game.toSetup().reserve.length;
  }

  /** They are known once every leftover tile has been counted. */
  get scores(): number[] | undefined {
    return this.isDone ? this.#game.result?.scores : undefined;
  }

  goTo(index: number): void {
    this.index = index;
    const { move } = this.step;
    this.#game = gameFor(this.step, this.tiles);
    this.allowed = move ? [move] : placementsIn(legalMoves(this.#game.view(0)));
    this.isDone = false;
    this.tried = undefined;
    this.counted = '';
    this.notify('step');
  }

  check(tile: Placement): Verdict {
    return this.#game.check(tile);
  }

  try(tile: Placement): void {
    this.tried = { tile, verdict: this.check(tile) };
    this.#finish();
  }

  /** Returns the tile that was drawn. */
  draw(): string {
    const drawn = this.#game.toSetup().reserve[0]!;
    this.#game.play('draw');
    this.#finish();
    return drawn;
  }

  count(letter: string): void {
    this.counted += letter;
    this.notify('counted');
    if (this.counted.length === this.step.otherHand.length) this.#finish();
  }

  #finish(): void {
    this.isDone = true;
    this.notify('done');
  }
}
