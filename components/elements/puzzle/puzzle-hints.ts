import { nothing } from 'lit';
import { findHint } from '../../../src/puzzles/hint.js';
import type { PuzzlePosition } from '../../../src/puzzles/position.js';
import type { PuzzleHint } from '../../../src/puzzles/types.js';
import { runSearchAsync } from '../../../src/search/async.js';
import type { Move, Placement } from '../../../src/types.js';
import type { Attempt } from '../../models/puzzle/attempt.js';
import type { Offer } from '../../views/hand/gesture.js';
import type { Laying } from '../../views/hand/laying.js';
import type { HintPlan } from '../../views/hint/hint.js';
import { puzzleHintSteps } from '../../views/puzzle/hint.js';
import type { Scene } from '../../views/table/scene.js';
import type { HexacodoElement } from '../shared/element.js';
import { HintControl } from '../shared/hint-control.js';

export interface HintContext {
  attempt: () => Attempt;
  /** Whether the page, and the set, allow hints. */
  isOffered: () => boolean;
  /** Nothing can be asked of the puzzle for now. */
  isIdle: () => boolean;
  /** The person has been given help. */
  count: () => void;
  takeBack: (moves: Move[]) => void;
}

/** The hints of a puzzle in play. */
export class PuzzleHints {
  /** The position that a hint has played out, while it is on show. */
  position?: PuzzlePosition;
  /** What the status line asks for, in place of the usual prompt. */
  prompt?: string;

  readonly #host: HexacodoElement;
  readonly #laying: Laying;
  readonly #context: HintContext;
  readonly #control: HintControl<PuzzleHint>;

  constructor(host: HexacodoElement, laying: Laying, context: HintContext) {
    this.#host = host;
    this.#laying = laying;
    this.#context = context;
    this.#control = new HintControl(host, laying, {
      search: (signal) =>
        runSearchAsync(() => findHint(context.attempt().start, context.attempt()), { signal }),
      plan: (hint) => this.#plan(hint),
      onFound: context.count,
    });
  }

  /** The series to point at in the hand. */
  get series(): string | undefined {
    return this.#control.series;
  }

  /** The hand as it is in the line on show. It lies over the puzzle's own offer until a tile is chosen. */
  get offer(): Partial<Offer> {
    const { position } = this;
    return position ? { hand: [...position.hands[0]!] } : {};
  }

  /** Call it whenever the position changes. */
  clear(): void {
    this.#control.clear();
  }

  /** A move has just been made, by the person or by the opponent. */
  afterMove(): void {}

  /** Returns true if a placement is a question about that move, and so must not be laid. */
  takeQuestion(tile: Placement): boolean {
    return !tile;
  }

  sceneOver(scene: Partial<Scene>): Partial<Scene> {
    return { ...scene, ...this.#control.scene() };
  }

  renderButtons(): unknown {
    return this.#context.isOffered() ? this.#control.renderButton(this.#context.isIdle()) : nothing;
  }

  /** What lies over the table. */
  renderOverlay(): unknown {
    return nothing;
  }

  /** After a mistake, one more press takes it back. */
  #plan(hint: PuzzleHint): HintPlan {
    const { words } = this.#host;
    const action = { label: words.puzzleHint.takeBack, run: () => this.#context.takeBack(hint.takeBack) };
    return {
      steps: puzzleHintSteps(words, this.#context.attempt().rules, this.#laying.offer, hint),
      action: hint.takeBack.length ? action : undefined,
    };
  }
}
