import { nothing, type ReactiveController, type TemplateResult } from 'lit';
import { unlessAborted } from '../../models/latest-task.js';
import { SteppedHint } from '../../models/stepped-hint.js';
import { button } from '../../views/base/controls.js';
import { HINT } from '../../views/base/icons.js';
import type { Laying } from '../../views/hand/laying.js';
import { type HintPlan, type HintStep, renderCandidates } from '../../views/hint/hint.js';
import type { Scene } from '../../views/table/scene.js';
import type { HexacodoElement } from './element.js';

export interface HintOptions<Hint, Step extends HintStep> {
  search: (signal: AbortSignal) => Promise<Hint>;
  plan: (hint: Hint) => HintPlan<Step>;
  /** Called once for each position that a hint is asked for. */
  onFound: (hint: Hint) => void;
  /** Called each time that one of the steps comes on show. */
  onStep?: (step: Step) => void;
}

/** The one hint button: each press shows one more step, on the table, in the hand and in the status line. */
export class HintControl<Hint, Step extends HintStep = HintStep> implements ReactiveController {
  readonly #host: HexacodoElement;
  readonly #laying: Laying;
  readonly #options: HintOptions<Hint, Step>;
  readonly #model = new SteppedHint<Hint>();

  constructor(host: HexacodoElement, laying: Laying, options: HintOptions<Hint, Step>) {
    this.#host = host;
    this.#laying = laying;
    this.#options = options;
    host.addController(this);
    this.#model.subscribe((change) => {
      host.requestUpdate();
      if (change === 'found') options.onFound(this.#model.hint!);
    });
  }

  hostDisconnected(): void {
    this.clear();
  }

  /** The hint for this position, once it has been found. */
  get found(): Hint | undefined {
    return this.#model.hint;
  }

  get isOnShow(): boolean {
    return this.#model.step !== undefined;
  }

  /** The series to point at in the hand. */
  get series(): string | undefined {
    return this.#visibleStep()?.series;
  }

  /** Forgets the hint and stops its search. Call it whenever the position changes. */
  clear(): void {
    this.#model.clear();
  }

  /** Takes the hint off show. It is not searched for, nor counted, again. */
  hide(): void {
    this.#model.show(undefined);
  }

  /** Finds the hint and shows none of it. Rejects with an `AbortError` if the position changes first. */
  find(): Promise<Hint> {
    return this.#model.find(this.#options.search);
  }

  /** Shows one more step, or goes to the last. */
  async next(toLast: boolean = false): Promise<Hint> {
    const model = this.#model;
    const hint = model.hint ?? (await this.find());
    // A listener of the event may already have played the move.
    if (hint !== model.hint) return hint;
    const { steps, action } = this.#options.plan(hint);
    const last = steps.length - 1;
    if (action && model.step === last) action.run();
    else {
      const index = toLast ? last : Math.min((model.step ?? -1) + 1, last);
      this.#show(index);
      this.#options.onStep?.(steps[index]!);
    }
    return hint;
  }

  /** Whether the candidates are on show. */
  get isComparing(): boolean {
    return this.#rankOnShow() !== undefined;
  }

  /** What the hint adds to the table. */
  scene(): Partial<Scene> {
    const { ghost, marked, closed, open, imagined, drawings, series } = this.#visibleStep() ?? {};
    return {
      ghost,
      marked,
      closed,
      open,
      imagined,
      ...(drawings && { drawings }),
      hasChips: this.isComparing,
      ...(ghost && { closeUp: [] }),
      ...(series && !this.#laying.choice && { litSeries: series }),
      // A hint speaks of series by name.
      ...(this.#model.step !== undefined && { needsLabels: true }),
    };
  }

  renderCandidates(): unknown {
    const rank = this.#rankOnShow();
    if (rank === undefined) return nothing;
    const { steps, candidates } = this.#plan()!;
    return renderCandidates(this.#host.words, candidates!, rank, (picked) =>
      this.#show(steps.length - 1 + picked),
    );
  }

  renderButton(disabled: boolean): TemplateResult {
    const { words, report } = this.#host;
    const { step, isSearching: busy } = this.#model;
    const { steps = [], action } = this.#plan() ?? {};
    const label = step === undefined ? undefined : step < steps.length - 1 ? words.hint.more : action?.label;
    const onClick = (): void => void (busy || this.next().catch(unlessAborted(report)));
    return button({
      icon: HINT,
      label: label ?? words.hint.hint,
      part: 'hint-button',
      disabled,
      busy,
      onClick,
    });
  }

  #plan(): HintPlan | undefined {
    const { hint, step } = this.#model;
    return hint && step !== undefined ? this.#options.plan(hint) : undefined;
  }

  /** Which of the candidates is on show, once they are. */
  #rankOnShow(): number | undefined {
    const { steps = [], candidates } = this.#plan() ?? {};
    const rank = (this.#model.step ?? -1) - (steps.length - 1);
    return candidates && rank >= 0 && this.#visibleStep() ? rank : undefined;
  }

  /** The steps past the last one are the other candidates. */
  #step(): HintStep | undefined {
    const [plan, step = 0] = [this.#plan(), this.#model.step];
    return plan && (plan.steps[step] ?? plan.candidates![step - plan.steps.length + 1]!.step);
  }

  /** A tile that is drawn must be the one that a tap would lay. So it gives way once the person holds another. */
  #visibleStep(): HintStep | undefined {
    const [step, { choice }] = [this.#step(), this.#laying];
    if (!step?.ghost) return step;
    const isHeld = choice?.series === step.ghost.series && choice.rotation === step.ghost.rotation;
    return (step.isAnswer ? isHeld : !choice) ? step : undefined;
  }

  #show(index: number): void {
    this.#model.show(index);
    const { text, notes = [], ghost, isAnswer } = this.#step()!;
    if (isAnswer) this.#laying.choose(ghost!.series, ghost!.rotation);
    else this.#laying.reset();
    this.#host.say(text);
    for (const note of notes) this.#host.announce(note);
  }
}
