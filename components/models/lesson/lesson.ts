import type { Game } from '../../../src/game.js';
import { parseBoard } from '../../../src/notation/board.js';
import { parseMove, placementsIn } from '../../../src/notation/moves.js';
import type { Placement, Verdict } from '../../../src/types.js';
import { legalMoves } from '../../../src/view.js';
import { Model } from '../model.js';
import { gameFor, LEFTOVERS, type Step, STEP_NAMES, type StepName, STEPS } from './steps.js';

/** Where someone is in the lesson. Nothing here says whether a tile fits: the engine does. */
export class Lesson extends Model<'step' | 'counted' | 'done'> {
  index = 0;
  isDone = false;
  /** The step's tiles before the person acts. */
  placed: Placement[] = [];
  allowed: Placement[] = [];
  /** The tile that the person has put on the table, and whether it fits. */
  tried?: { tile: Placement; verdict: Verdict };
  /** The leftover tiles that they have tapped, in the last step. */
  counted = '';
  #game!: Game;

  /** Throws without WebAssembly. */
  constructor() {
    super();
    this.goTo(0);
  }

  get name(): StepName {
    return STEP_NAMES[this.index]!;
  }

  get isLast(): boolean {
    return this.index === STEP_NAMES.length - 1;
  }

  /** The step offers one placement, which the engine may refuse. */
  get isExample(): boolean {
    return !!this.#step.move;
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

  get #step(): Step {
    return STEPS[this.name];
  }

  goTo(index: number): void {
    this.index = index;
    const { board, move } = this.#step;
    this.#game = gameFor(this.#step);
    const legal = legalMoves(this.#game.view(0));
    this.placed = parseBoard(board);
    this.allowed = placementsIn(move ? [parseMove(move)] : legal);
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
    if (this.counted.length === LEFTOVERS.length) this.#finish();
  }

  #finish(): void {
    this.isDone = true;
    this.notify('done');
  }
}
