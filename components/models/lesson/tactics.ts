import { sameCell } from '../../../src/cells.js';
import { Game } from '../../../src/game.js';
import { placementsIn } from '../../../src/notation/moves.js';
import type { Cell, Move, Placement, TileSet, Verdict } from '../../../src/types.js';
import { Model } from '../model.js';
import { cellsClosedBy } from './closed-cells.js';
import { gameFor } from './examples.js';
import type { Stage, Tactic } from './types.js';

const [PERSON, BOT] = [0, 1];

/** Where someone is in the lesson on tactics. Any legal move is played, and the engine shows what comes of it. */
export class Tactics extends Model<'step' | 'laid' | 'answered'> {
  readonly tiles: TileSet;
  readonly steps: Tactic[];
  index = 0;
  stage: Stage = 'asked';
  /** Whether the person has made a weaker move in this step. */
  hasMissed = false;
  /** The tiles on the table, in the order in which they came. */
  board: Placement[] = [];
  /** The cells that the person's first move closed. */
  closed: Cell[] = [];
  /** What the bot did. */
  answer?: Move;
  #isGood = false;
  #game!: Game;

  /** @param steps At least one. */
  constructor(tiles: TileSet, steps: Tactic[]) {
    super();
    this.tiles = tiles;
    this.steps = steps;
    this.goTo(0);
  }

  get step(): Tactic {
    return this.steps[this.index]!;
  }

  get isLast(): boolean {
    return this.index === this.steps.length - 1;
  }

  get hand(): string {
    return this.#game.toSetup().hands[PERSON]!;
  }

  get otherHand(): string {
    return this.#game.toSetup().hands[BOT]!;
  }

  /** What the person's hand scores, in the step that is about that, once the bot is out. */
  get score(): number | undefined {
    return this.step.name === 'spendJoker' ? this.#game.result?.scores[PERSON] : undefined;
  }

  /** Empty unless the person is to play. */
  get allowed(): Placement[] {
    return this.stage === 'asked' || this.stage === 'goingOn' ? placementsIn(this.#game.legalMoves()) : [];
  }

  /** A move to point at. Where there is a choice to make, the person first looks for it alone. */
  get advice(): Placement | undefined {
    const { allowed, step } = this;
    if (this.stage !== 'asked') return allowed[0];
    return this.hasMissed || step.good.length === allowed.length ? step.good[0] : undefined;
  }

  goTo(index: number): void {
    this.index = index;
    this.hasMissed = false;
    this.restart();
  }

  /** Puts the tiles of the step back. */
  restart(): void {
    this.#game = gameFor(this.step, this.tiles);
    this.stage = 'asked';
    this.board = this.step.board;
    this.closed = [];
    this.answer = undefined;
    this.notify('step');
  }

  check(tile: Placement): Verdict {
    return this.#game.check(tile);
  }

  lay(tile: Placement): void {
    const { name, good, hasBot } = this.step;
    this.#game.play(tile);
    if (this.stage === 'asked') {
      this.#isGood = good.some((move) => move.series === tile.series && sameCell(move, tile));
      if (name === 'closes' || name === 'shutOut') this.closed = cellsClosedBy(this.tiles, this.board, tile);
    }
    this.board = [...this.board, tile];
    if (!hasBot) this.#game = Game.fromSetup({ ...this.#game.toSetup(), turn: PERSON });
    if (this.#game.turn === BOT && !this.#game.result) this.stage = 'answering';
    else this.#settle();
    this.notify('laid');
  }

  /** The bot holds one tile, so it has no choice that matters: it goes out if it can. */
  letBotAnswer(): void {
    const move = (this.answer = this.#game.legalMoves()[0]!);
    this.#game.play(move);
    if (move.kind === 'place') this.board = [...this.board, move];
    this.#settle();
    this.notify('answered');
  }

  #settle(): void {
    this.hasMissed ||= !this.#isGood;
    this.stage = !this.#isGood ? 'missed' : this.#game.result ? 'done' : 'goingOn';
  }
}
