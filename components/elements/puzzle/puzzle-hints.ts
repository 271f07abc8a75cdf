import { html, nothing } from 'lit';
import { findHint, positionWithout } from '../../../src/puzzles/hint.js';
import { placementsOf, type PuzzlePosition } from '../../../src/puzzles/position.js';
import type { PuzzleHint } from '../../../src/puzzles/types.js';
import { runSearchAsync } from '../../../src/search/async.js';
import type { Move, Placement } from '../../../src/types.js';
import { sentences } from '../../locales/grammar.js';
import type { Offer } from '../../views/hand/gesture.js';
import type { Laying } from '../../views/hand/laying.js';
import type { HintPlan } from '../../views/hint/hint.js';
import { puzzleHintSteps, type PuzzleStep } from '../../views/puzzle/hint.js';
import type { Scene } from '../../views/table/scene.js';
import type { HexacodoElement } from '../shared/element.js';
import { HintControl } from '../shared/hint-control.js';
import { type AnswerContext, PuzzleAnswers } from './puzzle-answers.js';
import { PuzzleExplanation } from './puzzle-explanation.js';

export interface HintContext extends AnswerContext {
  takeBack: (moves: Move[]) => void;
}

/** A hint, with the position that its moves start from. */
interface FoundHint {
  hint: PuzzleHint;
  from: PuzzlePosition;
}

/** The hints of a puzzle in play. */
export class PuzzleHints {
  readonly #host: HexacodoElement;
  readonly #context: HintContext;
  readonly #control: HintControl<FoundHint, PuzzleStep>;
  readonly #explanation: PuzzleExplanation;
  readonly #answers: PuzzleAnswers;

  constructor(host: HexacodoElement, laying: Laying, context: HintContext) {
    this.#host = host;
    this.#context = context;
    this.#explanation = new PuzzleExplanation(host, laying);
    this.#control = new HintControl(host, laying, {
      search: (signal) => this.#search(signal),
      plan: (found) => this.#plan(found),
      onFound: context.count,
      onStep: ({ line }) => {
        this.#answers.clear();
        if (line) this.#explanation.show({ line: line() });
        else this.#explanation.clear();
      },
    });
    this.#answers = new PuzzleAnswers(host, context, (explanation) => {
      this.#control.hide();
      this.#explanation.show(explanation);
    });
  }

  /** The position that a hint has played out, while it is on show. */
  get position(): PuzzlePosition | undefined {
    return this.#explanation.position;
  }

  /** What the status line asks for, in place of the usual prompt. */
  get prompt(): string | undefined {
    return this.#answers.isAsking ? this.#host.words.puzzleHint.whyNot.choose : this.#explanation.text;
  }

  /** The series to point at in the hand. */
  get series(): string | undefined {
    return this.#explanation.series ?? this.#control.series;
  }

  /** The hand as it is in the line on show. It lies over the puzzle's own offer until a tile is chosen. */
  get offer(): Partial<Offer> {
    const { position } = this;
    if (!position) return {};
    // A stack that has no place is dimmed, except where any tile may be tried on any cell.
    const allowed = !this.#context.attempt().rules.hasCells && { allowed: placementsOf(position, 0) };
    return { hand: [...position.hands[0]!], ...allowed };
  }

  /** Call it whenever the position changes. */
  clear(): void {
    this.#control.clear();
    this.#answers.forget();
    this.#explanation.clear();
  }

  /** A move has just been made, by the person or by the opponent. */
  afterMove(): void {
    this.#answers.answerWrongMove();
  }

  /** Returns true if a placement is a question about that move, and so must not be laid. */
  takeQuestion(tile: Placement): boolean {
    const { isAsking } = this.#answers;
    if (isAsking) this.#answers.answerQuestion(tile);
    return isAsking;
  }

  get isExplaining(): boolean {
    return this.#control.isOnShow || !!this.prompt || this.#answers.isSearching;
  }

  /** Whether the line on show has buttons to step through it. */
  get hasStepper(): boolean {
    return this.#explanation.renderStepper() !== nothing;
  }

  sceneOver(scene: Partial<Scene>): Partial<Scene> {
    const hinted = { ...scene, ...this.#control.scene() };
    const extent = [...(scene.extent ?? []), ...(hinted.drawings ?? []).map(({ cell }) => cell)];
    return this.#explanation.sceneOver({ ...hinted, extent }, this.#context.attempt().played);
  }

  renderButtons(): unknown {
    const [answers, control, { isOffered, isIdle }] = [this.#answers, this.#control, this.#context];
    const onAsk = (): void => {
      control.hide();
      this.#explanation.dismiss();
      answers.toggleAsking();
    };
    return html`<div class="row hint-buttons">
      ${this.#explanation.renderStepper()}
      ${isOffered() ? [answers.renderButton(onAsk), control.renderButton(isIdle())] : nothing}
    </div>`;
  }

  /** The caption of the line on show, which lies over the table. */
  renderCaption(): unknown {
    return this.#explanation.renderCaption();
  }

  async #search(signal: AbortSignal): Promise<FoundHint> {
    const attempt = this.#context.attempt();
    const hint = await runSearchAsync(() => findHint(attempt.start, attempt), { signal });
    const from = hint.refutation
      ? positionWithout(attempt.start, attempt.played, hint.takeBack)
      : attempt.position;
    return { hint, from };
  }

  /** After a mistake, one more press takes it back. */
  #plan({ hint, from }: FoundHint): HintPlan<PuzzleStep> {
    const { words } = this.#host;
    const action = { label: words.puzzleHint.takeBack, run: () => this.#context.takeBack(hint.takeBack) };
    const steps = puzzleHintSteps(words, from, hint);
    // The reason may rest on a rotation that was still open, which the person could not have known.
    if (hint.move && this.#context.attempt().unsettled.length)
      steps[0]!.text = sentences(words.puzzleHint.turned, steps[0]!.text);
    return { steps, action: hint.takeBack.length ? action : undefined };
  }
}
