import type { TemplateResult } from 'lit';
import { findHint } from '../../../src/puzzles/hint.js';
import type { PuzzleHint } from '../../../src/puzzles/types.js';
import { runSearchAsync } from '../../../src/search/async.js';
import type { Move } from '../../../src/types.js';
import { hintWords } from '../../hint/words.js';
import type { Laying } from '../../laying/laying.js';
import { button } from '../../shared/controls.js';
import type { HexacodoElement } from '../../shared/element.js';
import { Errand } from '../../shared/errand.js';
import { HINT } from '../../shared/icons.js';
import { capitalised } from '../../shared/markup.js';
import { describeMove, describePlace } from '../../table/words.js';
import { tilesByCell } from '../../table/scene.js';
import type { Attempt } from '../attempt.js';
import { coachWords } from './words.js';
import { type HintStep, stepsOf } from './steps.js';

/** The hint button: each press shows one more step, and after a mistake the second press takes it back. */
export class Coach {
  /** The step on show. */
  step?: HintStep;
  readonly #host: HexacodoElement;
  readonly #laying: Laying;
  readonly #takeBack: (moves: Move[]) => void;
  readonly #errand: Errand;
  #hint?: PuzzleHint;
  #shown = 0;

  constructor(host: HexacodoElement, laying: Laying, takeBack: (moves: Move[]) => void) {
    this.#host = host;
    this.#laying = laying;
    this.#takeBack = takeBack;
    this.#errand = new Errand(host);
  }

  /** Call it whenever the position changes. */
  clear(): void {
    this.#errand.stop();
    this.#hint = this.step = undefined;
    this.#shown = 0;
  }

  renderButton(attempt: Attempt, disabled: boolean): TemplateResult {
    const words = this.#host.words(hintWords);
    const busy = this.#errand.isRunning;
    const more = this.#hint?.takeBack.length ? this.#host.words(coachWords).takeBack : words.more;
    const label = this.step && !this.step.isAnswer ? more : words.hint;
    const onClick = (): void => void (busy || this.#next(attempt));
    return button({ icon: HINT, label, part: 'hint-button', disabled, busy, onClick });
  }

  #next(attempt: Attempt): void {
    const hint = this.#hint;
    if (hint?.takeBack.length) return this.#takeBack(hint.takeBack);
    if (hint) return this.#show(attempt, hint);
    this.#errand.run(
      (signal) => runSearchAsync(() => findHint(attempt.start, attempt.standing), { signal }),
      (found) => {
        attempt.hints++;
        this.#show(attempt, (this.#hint = found));
      },
    );
  }

  #show({ start }: Attempt, hint: PuzzleHint): void {
    const host = this.#host;
    const { language } = host;
    const { offered } = this.#laying;
    const steps = stepsOf(language, start.kind, offered.tiles, hint);
    const {
      text,
      ghost,
      marked = [],
      isAnswer,
    } = (this.step = steps[Math.min(this.#shown++, steps.length - 1)]!);
    if (isAnswer) this.#laying.choose(ghost!.series, ghost!.rotation);
    else this.#laying.reset();
    host.say(text);
    // What the marks show, for a person who cannot see them.
    const places = marked.map((cell) => describePlace(language, offered.tiles, tilesByCell(offered), cell));
    const notes = ghost ? [describeMove(language, offered, ghost), ...(isAnswer ? [] : places)] : places;
    for (const note of notes) host.announce(`${capitalised(note)}.`);
  }
}
