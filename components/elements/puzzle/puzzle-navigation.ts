import { html, nothing, type TemplateResult } from 'lit';
import { writePuzzle } from '../../../src/puzzles/puzzle.js';
import { exampleRow } from '../../models/puzzle/example-row.js';
import { forPage } from '../../models/puzzle/given.js';
import type { PuzzleSession } from '../../models/puzzle/puzzle-session.js';
import type { KindAndLevel } from '../../models/puzzle/types.js';
import { button, settingsButton } from '../../views/base/controls.js';
import { SHARE } from '../../views/base/icons.js';
import { renderChooser } from '../../views/puzzle/chooser.js';
import { nextButton, renderHeading } from '../../views/puzzle/heading.js';
import { Dialogs } from '../shared/dialogs.js';
import type { HexacodoElement } from '../shared/element.js';
import { DailyNavigation } from './daily-navigation.js';
import type { ScreenOptions } from './options.js';
import { SetNavigation } from './set-navigation.js';

/** Says which puzzle is on the table, and leads to the others. */
export class PuzzleNavigation {
  readonly set: SetNavigation;
  readonly #host: HexacodoElement;
  readonly #session: PuzzleSession;
  readonly #options: () => ScreenOptions;
  readonly #dialogs: Dialogs;
  readonly #daily: DailyNavigation;
  /** What is pressed in the chooser, until it is started. */
  #chosen?: KindAndLevel;

  constructor(host: HexacodoElement, session: PuzzleSession, options: () => ScreenOptions) {
    this.#host = host;
    this.#session = session;
    this.#options = options;
    this.#dialogs = new Dialogs(host);
    this.#daily = new DailyNavigation(host, session, this.#dialogs, options);
    this.set = new SetNavigation(host, session.records.set, this.#dialogs, options);
  }

  /** A panel covers the puzzle. */
  get isOpen(): boolean {
    return this.#dialogs.isOpen;
  }

  get #shown(): KindAndLevel {
    const { attempt, level } = this.#session.progress!;
    return { kind: attempt.start.kind, level: level ?? this.#options().first.level };
  }

  /** An open panel belongs to what the page asked for before. */
  closeDialog(): void {
    if (this.isOpen) this.#dialogs.close();
  }

  renderHeading(): TemplateResult {
    const words = this.#host.words.puzzle;
    const { attempt, level } = this.#session.progress!;
    const { kind } = attempt.start;
    if (this.set.isOn) return this.set.renderHeading(kind);
    return renderHeading({
      kind,
      name: words.kinds[kind],
      notes: [this.#daily.dayName, level && `${words.level} ${level}`],
      title: words.choose,
      onClick: () => this.#choose(this.#shown),
      beside: this.#daily.renderStreak(),
    });
  }

  /** In a set that has no hints, a link to one puzzle would lead to them. */
  renderShareButton(): unknown {
    if (this.#session.records.set.definition?.hints === false) return nothing;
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
    if (this.set.isOn) return this.set.renderOnward();
    const [session, daily, words] = [this.#session, this.#daily, this.#host.words];
    const leadsToToday = daily.isTodayWaiting;
    const next = (): void => (leadsToToday ? daily.openToday() : session.makeAnother(this.#shown));
    const label = leadsToToday ? words.daily.todays : words.puzzle.next;
    return html`${daily.renderResultButton()}${nextButton(label, () => session.isMaking || next(), session.isMaking)}`;
  }

  renderDialog(): unknown {
    return this.#dialogs.render();
  }

  /** The way on when the first puzzle could not be made. */
  renderOtherChoice(failed: KindAndLevel): TemplateResult {
    return html`<div class="sheet">${this.#renderChooser(failed)}</div>`;
  }

  reportSolved(): void {
    const { attempt, hints, day } = this.#session.progress!;
    const { set } = this.#session.records;
    const puzzle = forPage(writePuzzle(attempt.start), this.#options().implied);
    const inSet = this.set.isOn && { index: set.index, result: set.resultOf() };
    this.#host.emit('hexacodo-solved', { puzzle, moves: structuredClone(attempt.played), hints, ...inSet });
    if (day) this.#daily.announceStreak();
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
      this.#session.choose(chosen, this.#daily.today);
    };
    return renderChooser(this.#host.words, chosen, change, start, exampleRow(this.#session.tiles));
  }
}
