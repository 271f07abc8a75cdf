import type { CheckedState } from '../../models/match/types.js';
import { recordingOf } from '../../models/replay/recording.js';
import { focusWhenDrawn } from '../../views/base/focus.js';
import type { HexacodoElement } from '../shared/element.js';
import { withLazyParts } from './on-demand.js';
import type { ReplayScreen } from './replay-screen.js';
import { RoundLink } from './round-link.js';

/** Opens a finished round over the match, which waits: the match's own last round, or one from a link. */
export class RoundReviews {
  readonly link: RoundLink;
  readonly #host: HexacodoElement;
  readonly #screen: ReplayScreen;
  /** The shared record that was last acted on. */
  #shared?: string;

  /** @param canOpenLink Whether the board is in a mode that opens links. */
  constructor(host: HexacodoElement, screen: ReplayScreen, canOpenLink: () => boolean) {
    this.#host = host;
    this.#screen = screen;
    this.link = new RoundLink(host, canOpenLink);
  }

  addressOf({ record, players }: CheckedState): string {
    return this.link.addressOfRound(record!, players);
  }

  /** Weighs the moves of the viewer, or else of the first person. */
  review({ record, players, view }: CheckedState): void {
    const recording = recordingOf(record!);
    const reviews =
      view?.seat ??
      Math.max(
        0,
        players.findIndex(({ kind }) => kind === 'human'),
      );
    const onClose = (): void => {
      this.closeOwn();
      void focusWhenDrawn(this.#host, '[part~="review-button"]');
    };
    // The results stay on show until the review can take their place.
    withLazyParts(() =>
      this.#screen.open(recording, { players, step: recording.turns.length, reviews, onClose }),
    ).catch(this.#host.report);
  }

  closeOwn(): void {
    if (!this.#screen.isShared) this.#screen.close();
  }

  /** Opens the round in the page's address, or closes the one that is no longer there. */
  followLink(): void {
    const [host, screen, { text }] = [this.#host, this.#screen, this.link];
    if (text === this.#shared) return;
    if (this.#shared !== undefined && host.shownError?.code !== 'bad-save') host.clearError();
    this.#shared = text;
    if (screen.isShared) screen.close();
    if (text === undefined) return;
    host.guard(() => {
      const recording = recordingOf(text);
      const players = this.link.playersOf(recording.seats);
      screen.open(recording, {
        players,
        step: recording.turns.length,
        isShared: true,
        onClose: () => this.link.close(),
      });
    });
    void this.#bringIntoView();
  }

  /** The board has left `play` mode. When it comes back, a link that is still there opens again. */
  forgetLink(): void {
    this.#shared = undefined;
  }

  /** A link that could not be read goes with its error. */
  dismissError(): void {
    if (this.#shared !== undefined && !this.#screen.isShared) this.link.close();
    this.#host.clearError();
  }

  /** The board may be far down the page, and the link is what the person came for. */
  async #bringIntoView(): Promise<void> {
    await focusWhenDrawn(this.#host, '[data-autofocus]');
    const { top, bottom } = this.#host.getBoundingClientRect();
    if (top < 0 || bottom > innerHeight) this.#host.scrollIntoView({ block: 'nearest' });
  }
}
