import { html, nothing, type TemplateResult } from 'lit';
import type { PuzzleKind } from '../../../src/puzzles/types.js';
import type { Messages } from '../../locales/en.js';
import type { SetProgress } from '../../models/puzzle/set-progress.js';
import { linesField } from '../../views/base/fields.js';
import { nextButton, nextLink, renderHeading } from '../../views/puzzle/heading.js';
import { type Mark, markIcon } from '../../views/puzzle/marks.js';
import {
  renderOverview,
  renderPupils,
  renderResultCode,
  renderSteps,
  starCount,
} from '../../views/puzzle/set.js';
import { copyText, type Dialogs } from '../shared/dialogs.js';
import type { HexacodoElement } from '../shared/element.js';
import type { ScreenOptions } from './options.js';

/** Who is playing a set, where they are in it, and the result that they hand in. */
export class SetNavigation {
  readonly #host: HexacodoElement;
  readonly #set: SetProgress;
  readonly #dialogs: Dialogs;
  readonly #options: () => ScreenOptions;
  /** The text that last reached the clipboard. */
  #copied?: string;

  constructor(host: HexacodoElement, set: SetProgress, dialogs: Dialogs, options: () => ScreenOptions) {
    this.#host = host;
    this.#set = set;
    this.#dialogs = dialogs;
    this.#options = options;
  }

  get isOn(): boolean {
    return !!this.#set.definition;
  }

  get needsPupil(): boolean {
    return this.isOn && this.#set.pupil === undefined;
  }

  renderHeading(kind: PuzzleKind): TemplateResult {
    const [{ words }, { index, pupil }, marks] = [this.#host, this.#set, this.#marks()];
    const { firstNumber } = this.#options();
    const place = firstNumber
      ? words.set.number(firstNumber + index)
      : words.set.place(index + 1, marks.length);
    return renderHeading({
      kind,
      name: pupil || words.puzzle.kinds[kind],
      isPupil: !!pupil,
      notes: [place],
      title: words.set.all,
      onClick: () => this.#openOverview(),
      below: renderSteps(marks, index),
      beside: starCount(words, marks),
    });
  }

  renderOnward(): TemplateResult {
    const [{ words }, { nextIndex, index }, { nextUrl }] = [this.#host, this.#set, this.#options()];
    const mark = html`<span class="earned">${markIcon(this.#marks()[index])}</span>`;
    if (nextIndex !== undefined)
      return html`${mark}${nextButton(words.puzzle.next, () => this.#goTo(nextIndex))}`;
    return html`${mark}${nextUrl ? nextLink(words.set.goOn, nextUrl) : nextButton(words.set.result, () => this.#openOverview())}`;
  }

  renderPupils(): TemplateResult {
    const [set, { words }] = [this.#set, this.#host];
    const { title, pupils } = set.definition!;
    const started = pupils!.filter((name) => set.resultOf(name).puzzles.some(({ seconds }) => seconds));
    const codes = (): void =>
      void this.#dialogs.share(
        (all) => all.set.allCodes,
        started.map((name) => set.codeOf(name)).join('\n'),
        linesField,
        (all) => all.set.copied,
      );
    const list = renderPupils(words, {
      title,
      pupils: pupils!.map((name) => ({ name, marks: started.includes(name) ? this.#marks(name) : [] })),
      isCovered: this.#dialogs.isOpen,
      onPick: (name) => this.#pick(name),
      onCodes: started.length ? codes : undefined,
    });
    return html`${list}${this.#dialogs.render()}`;
  }

  #marks(pupil?: string): Mark[] {
    return this.#set.resultOf(pupil).puzzles.map(({ solved, hints }, index) => {
      if (solved) return hints ? 'solved' : 'star';
      return this.#set.isBegun(index, pupil) ? 'begun' : undefined;
    });
  }

  #goTo(index: number): void {
    this.#dialogs.close();
    this.#set.goTo(index);
    this.#host.announce(this.#host.words.set.number((this.#options().firstNumber ?? 1) + index));
  }

  #pick(pupil?: string): void {
    this.#dialogs.close();
    this.#set.pick(pupil);
  }

  #openOverview(): void {
    this.#copied = undefined;
    this.#dialogs.open(
      (words) => this.#set.definition?.title ?? words.set.all,
      (words) => this.#renderOverview(words),
    );
  }

  #renderOverview(words: Messages): TemplateResult {
    const [set, { firstNumber = 1, nextUrl }] = [this.#set, this.#options()];
    return renderOverview(words, {
      marks: this.#marks(),
      index: set.index,
      firstNumber,
      pupil: set.pupil!,
      result: nextUrl ? nothing : this.#renderResult(words),
      onPick: (index) => this.#goTo(index),
      onLeave: () => this.#pick(),
    });
  }

  #renderResult(words: Messages): TemplateResult {
    const [set, { resultUrl }] = [this.#set, this.#options()];
    const code = set.codeOf();
    const text = (resultUrl ?? '') + code;
    const copy = async (): Promise<void> => {
      this.#host.renderRoot.querySelector<HTMLTextAreaElement>('[part="result-code"]')!.select();
      if (!(await copyText(text))) return;
      this.#copied = text;
      this.#host.announce(words.set.copied);
      this.#host.requestUpdate();
    };
    return renderResultCode(words, {
      code,
      name: set.pupil ? undefined : (set.value!.name ?? ''),
      isCopied: this.#copied === text,
      onName: (name) => set.rename(name),
      onCopy: () => void copy(),
    });
  }
}
