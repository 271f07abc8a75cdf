import { html, nothing, type TemplateResult } from 'lit';
import { writePuzzle } from '../../../src/puzzles/puzzle.js';
import { forPage } from '../../models/puzzle/given.js';
import type { PuzzleSession } from '../../models/puzzle/puzzle-session.js';
import { dayOf, streakOn } from '../../models/puzzle/streak.js';
import type { KindAndLevel } from '../../models/puzzle/types.js';
import { button, icon, settingsButton } from '../../views/base/controls.js';
import { NEXT, SHARE } from '../../views/base/icons.js';
import { renderChooser } from '../../views/puzzle/chooser.js';
import { FLAME, KIND_ICONS } from '../../views/puzzle/icons.js';
import { Dialogs } from '../shared/dialogs.js';
import type { HexacodoElement } from '../shared/element.js';
import type { ScreenOptions } from './options.js';

/** Says which puzzle is on the table, and leads to the others. */
export class PuzzleNavigation {
  readonly #host: HexacodoElement;
  readonly #session: PuzzleSession;
  readonly #options: () => ScreenOptions;
  readonly #dialogs: Dialogs;
  /** What is pressed in the chooser, until it is started. */
  #chosen?: KindAndLevel;

  constructor(host: HexacodoElement, session: PuzzleSession, options: () => ScreenOptions) {
    this.#host = host;
    this.#session = session;
    this.#options = options;
    this.#dialogs = new Dialogs(host);
  }

  /** A panel covers the puzzle. */
  get isOpen(): boolean {
    return this.#dialogs.isOpen;
  }

  get #shown(): KindAndLevel {
    const { attempt, level } = this.#session.progress!;
    return { kind: attempt.start.kind, level: level ?? this.#options().level };
  }

  renderHeading(): TemplateResult {
    const words = this.#host.words.puzzle;
    const { attempt, level, isDaily, streak } = this.#session.progress!;
    const { kind } = attempt.start;
    const days = this.#options().showsStreak ? streakOn(dayOf(new Date()), streak) : 0;
    const note = [isDaily && words.today, level && `${words.level} ${level}`].filter(Boolean).join(' · ');
    const flame = html`<b class="streak row" part="streak" role="img" aria-label=${words.streak(days)}
      >${icon(FLAME)}${days}</b
    >`;
    return html`<div class="heading row grow">
      <button
        type="button"
        class="button text"
        part="choose-button"
        title=${words.choose}
        @click=${() => this.#choose(this.#shown)}
      >
        ${icon(KIND_ICONS[kind])} <span class="name">${words.kinds[kind]} <small>${note}</small></span>
      </button>
      ${days ? flame : nothing}
    </div>`;
  }

  renderShareButton(): TemplateResult {
    const share = (): void =>
      void this.#dialogs.share(
        ({ puzzle }) => puzzle.share,
        this.#options().linkTo(this.#session.progress!.attempt.link),
      );
    return button({
      icon: SHARE,
      label: this.#host.words.puzzle.share,
      part: 'share-button',
      onClick: share,
    });
  }

  renderSettingsButton(): TemplateResult {
    return settingsButton(this.#host.words, () => this.#dialogs.openSettings());
  }

  renderOnward(): TemplateResult {
    const { isMaking } = this.#session;
    const onClick = (): void => void (isMaking || this.#session.makeAnother(this.#shown));
    return button({
      icon: NEXT,
      label: this.#host.words.puzzle.next,
      text: true,
      primary: true,
      part: 'next-button',
      busy: isMaking,
      onClick,
    });
  }

  renderDialog(): unknown {
    return this.#dialogs.render();
  }

  reportSolved(): void {
    const { attempt, hints } = this.#session.progress!;
    const puzzle = forPage(writePuzzle(attempt.start), this.#options().implied);
    this.#host.emit('hexacodo-solved', { puzzle, moves: structuredClone(attempt.played), hints });
  }

  /** The way on when the first puzzle could not be made. */
  renderOtherChoice(failed: KindAndLevel): TemplateResult {
    return html`<div class="sheet">${this.#renderChooser(failed)}</div>`;
  }

  #choose(shown: KindAndLevel): void {
    this.#chosen = undefined;
    this.#dialogs.open(
      (words) => words.puzzle.choose,
      () => this.#renderChooser(shown),
    );
  }

  #renderChooser(first: KindAndLevel): TemplateResult {
    const chosen = this.#chosen ?? first;
    const change = (next: KindAndLevel): void => {
      this.#chosen = next;
      this.#host.requestUpdate();
    };
    const start = (): void => {
      this.#chosen = undefined;
      this.#dialogs.close();
      this.#session.choose(chosen);
    };
    return renderChooser(this.#host.words, chosen, change, start);
  }
}
