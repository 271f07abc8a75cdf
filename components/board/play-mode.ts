import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../shared/controls.js';
import { NEW_GAME } from '../shared/icons.js';
import { names } from '../shared/markup.js';
import { Panel } from '../shared/panel.js';
import { Flow, type BoardHost } from './flow.js';
import { linkTo } from './link.js';
import { describeOutcome } from './narration.js';
import { draftOf, renderNewGame } from './new-game.js';
import { readLineup, readScreen } from './options.js';
import { renderPlaying } from './playing.js';
import { recordOf, type Recording } from './recording.js';
import { Replay } from './replay.js';
import { renderResults } from './results.js';
import { renderOpenHands, renderSeats } from './seats.js';
import { boardWords, newGameWords } from './words.js';

/** The screen of a match, with its panels. */
export class PlayMode {
  readonly flow: Flow;
  readonly replay: Replay;
  readonly #host: BoardHost;
  readonly #panel: Panel;
  /** The names of the players, while a finished or shared round is on show instead of the match. */
  #reviewed?: string[];

  constructor(host: BoardHost) {
    this.#host = host;
    this.#panel = new Panel(host);
    this.flow = new Flow(host, () => {
      this.#panel.close();
      this.closeReview();
    });
    this.replay = new Replay(host, this.flow.laying.table);
  }

  /** Shows a round over the match, which waits. With a seat, its moves are weighed at once. */
  review(recording: Recording, names: string[] = [], seat?: number): void {
    this.#reviewed = names;
    this.flow.active = false;
    this.replay.open(recording, recording.turns.length);
    if (seat !== undefined) this.replay.review(seat);
  }

  closeReview(): void {
    if (!this.#reviewed) return;
    this.#reviewed = this.#host.problem = undefined;
    this.replay.close();
  }

  render(): unknown {
    const { flow } = this;
    const { session, screen } = flow.keeper;
    flow.active = !this.#reviewed;
    if (this.#reviewed) return this.replay.render(this.#reviewed, () => this.closeReview());
    if (!session) return nothing;

    const host = this.#host;
    const { language } = host;
    const { game, match, humans } = session;
    const { position, laying, seats } = flow;
    flow.offer();

    const hint = flow.hints.scene();
    const overlay = html`<div class="corner">${this.#panel.settingsButton()}</div>
      ${hint.overlay}`;
    const actions = {
      review: () =>
        this.review(recordOf(game, session.lineup.players), screen.names, flow.viewer ?? humans[0] ?? 0),
      share: () => void this.#panel.share(() => host.words(boardWords).shareLink, linkTo(game)),
    };
    // The hand comes before the table in the page, so that Tab reaches it first.
    return html`<div class=${names({ play: true, over: game.result })} ?inert=${!!this.#panel.render}>
        ${game.result ? renderResults(host, flow, actions) : renderPlaying(host, flow)}
        ${laying.renderTable({ ...position.scene, ...hint, overlay, ...(game.result && { extent: [] }) })}
        <div class="top">
          ${
            game.result
              ? html`<p class="title outcome grow" part="status">
                  ${describeOutcome(language, seats, session)}
                </p>`
              : renderSeats(language, seats, position, session.round > 1 ? match.totals : undefined)
          }
          ${this.#newGameButton()}
          ${screen.hands === 'open' && !game.result ? renderOpenHands(language, seats, position, flow.viewer) : nothing}
        </div>
      </div>
      ${this.#panel.render?.()}`;
  }

  #newGameButton(): TemplateResult {
    const host = this.#host;
    const { keeper } = this.flow;
    const title = (): string => host.words(newGameWords).title;
    const onClick = (): void => {
      const draft = draftOf(this.flow.session.lineup, keeper.screen);
      const start = (): void => {
        this.#panel.close();
        host.guard(() =>
          keeper.start(readLineup({ ...draft, bots: host.bots }), undefined, readScreen(draft)),
        );
      };
      this.#panel.open(title, () => renderNewGame(host, draft, start));
    };
    return button({ icon: NEW_GAME, label: title(), part: 'new-game-button', onClick });
  }
}
