import { html, nothing, type TemplateResult } from 'lit';
import type { Game } from '../../src/game.js';
import { parseBoard } from '../../src/notation/board.js';
import { parseMove } from '../../src/notation/moves.js';
import { DEFAULT_TILES } from '../../src/rules.js';
import type { Placement } from '../../src/types.js';
import { legalMoves } from '../../src/view.js';
import { seatStyles } from '../board/seats.styles.js';
import { boardWords } from '../board/words.js';
import { renderReserve } from '../laying/hand.js';
import { Laying } from '../laying/laying.js';
import { button, once } from '../shared/controls.js';
import { HexacodoElement } from '../shared/element.js';
import { NEXT, PLAY, PREVIOUS, RESTART } from '../shared/icons.js';
import { names } from '../shared/markup.js';
import { playStyles } from '../shared/play.styles.js';
import type { Spot } from '../shared/sky.js';
import { chime } from '../shared/sounds.js';
import { faultsOf } from '../table/scene.js';
import { seriesIn, tileArt } from '../tile/art.js';
import { renderComparison } from './comparison.js';
import { renderCount } from './count.js';
import { Finger } from './finger.js';
import { lessonStyles } from './lesson.styles.js';
import { gameFor, LEFTOVERS, STEP_NAMES, STEPS, type Step } from './steps.js';
import { lessonWords } from './words.js';

/**
 * The rules in nine small steps, hands on, with no reading needed.
 *
 * @tag hexacodo-lesson
 * @fires hexacodo-lesson-end - The last step has been done.
 * @fires hexacodo-error - Something is shown in the error box: `{ code, message }`.
 * @slot - Shown at the end, such as a link to a game.
 * @csspart table - The table.
 * @csspart tile - A laid tile, also named `series-1` to `series-C`, and `last` for the latest.
 * @csspart hand-tile - A stack of the hand, also named by its series, and `selected` when it is chosen.
 * @csspart target - A cell on offer.
 * @csspart leftover - A tile to count, in the last step.
 * @csspart draw-button - The reserve.
 * @csspart next-button - Goes on, once a step is done.
 * @csspart status - The line that says what to do, then what it showed.
 * @csspart error - The error box.
 */
export class HexacodoLesson extends HexacodoElement {
  static override styles = [playStyles, seatStyles, lessonStyles];

  readonly #laying: Laying = new Laying(this, {
    check: (tile) => this.#game!.check(tile),
    lay: (tile) => this.#try(tile),
    refused: (tile) => this.#step.move && this.#try(tile),
  });
  readonly #finger = new Finger(this, () => this.#aim());
  #index = 0;
  /** The step's position before the person acts. */
  #game?: Game;
  #done = false;
  #tried?: Placement;
  #counted = '';

  get #step(): Step {
    return STEPS[STEP_NAMES[this.#index]!];
  }

  get #isLast(): boolean {
    return this.#index === STEP_NAMES.length - 1;
  }

  get #sentence(): string {
    return this.words(lessonWords).steps[STEP_NAMES[this.#index]!][this.#done ? 1 : 0];
  }

  protected override willUpdate(): void {
    if (!this.hasUpdated) this.guard(() => this.#start(0));
  }

  protected content(): unknown {
    const game = this.#game;
    if (!game) return nothing;
    const words = this.words(lessonWords);
    const index = this.#index;
    const scores = this.#done ? game.result?.scores : undefined;
    const go =
      (by: number): (() => void) =>
      () =>
        this.#goTo(index + by);
    return html`<div class="play">
        <div class="top">
          ${button({ icon: PREVIOUS, label: words.previous, disabled: !index, onClick: go(-1) })}
          <div class="progress" role="img" aria-label=${words.progress(index + 1, STEP_NAMES.length)}>
            ${STEP_NAMES.map((_, at) => html`<i class=${names({ reached: at <= index, current: at === index })}></i>`)}
          </div>
          ${button({ icon: NEXT, label: words.skip, disabled: this.#isLast, onClick: go(1) })}
        </div>
        ${this.#isLast ? renderCount(this.language, this.#counted, scores, (letter) => this.#count(letter)) : this.#renderTable(game)}
        <div class="bar">${this.statusLine(this.#sentence)}</div>
        <div class="tray">${this.#renderTray()}</div>
      </div>
      ${this.#isLast && this.#done && !this.firstElementChild ? nothing : this.#finger.picture}`;
  }

  #start(index: number): void {
    this.#index = index;
    this.#done = false;
    this.#tried = undefined;
    this.#counted = '';
    this.#laying.reset();
    const game = gameFor(this.#step);
    // Without WebAssembly this throws now, where it can be reported, and not in the middle of a render.
    game.legalMoves();
    this.#game = game;
  }

  #goTo(index: number): void {
    this.#start(index);
    this.say();
    this.announce(`${this.words(lessonWords).progress(index + 1, STEP_NAMES.length)}. ${this.#sentence}`);
  }

  #finish(): void {
    this.#done = true;
    this.say();
    this.announce(this.#sentence);
  }

  #try(tile: Placement): void {
    this.#tried = tile;
    this.#finish();
    if (!this.#step.move) this.celebrate();
  }

  async #draw(): Promise<void> {
    const from = this.sky.spotOf('.reserve');
    const drawn = this.#game!.toSetup().reserve[0]!;
    this.#game!.play('draw');
    this.#laying.reset();
    this.#finish();
    chime('draw');
    await this.updateComplete;
    this.sky.fly(tileArt(seriesIn(DEFAULT_TILES, drawn)), from, this.sky.spotOf(`[data-series="${drawn}"]`));
  }

  #count(letter: string): void {
    this.#counted += letter;
    this.announce(String(seriesIn(DEFAULT_TILES, letter).penalty));
    if (this.#counted.length < LEFTOVERS.length) return chime('lay');
    this.#finish();
    this.celebrate();
    this.emit('hexacodo-lesson-end');
  }

  #aim(): Spot | undefined {
    const { choice, offered, table } = this.#laying;
    const cell = choice && offered.allowed?.[0];
    if (cell) return table.spotOf(cell);
    const selectors = ['.next', '.invites', '.leftover[aria-pressed="false"]', '.stack'];
    return selectors.map((selector) => this.sky.spotOf(selector)).find(Boolean);
  }

  #renderTable(game: Game): TemplateResult {
    const { board, move } = this.#step;
    const tried = this.#tried;
    const before = parseBoard(board);
    const verdict = tried && game.check(tried);
    const allowed = (move ? [parseMove(move)] : legalMoves(game.view(0))).filter(
      (each) => each.kind === 'place',
    );
    this.#laying.offer({
      tiles: DEFAULT_TILES,
      placed: verdict?.ok ? [...before, tried!] : before,
      hand: tried ? [] : [...game.view(0).hand],
      allowed,
      holes: move && !tried ? allowed : undefined,
      disabled: this.#done,
    });
    return this.#laying.renderTable({
      still: true,
      extent: allowed,
      ...(verdict && {
        [verdict.ok ? 'last' : 'ghost']: tried,
        faults: faultsOf(tried, verdict),
        overlay: renderComparison(tried, before, verdict),
      }),
    });
  }

  #renderTray(): unknown {
    const words = this.words(lessonWords);
    if (this.#isLast) {
      const again = button({ icon: RESTART, label: words.again, onClick: once(() => this.#goTo(0)) });
      return this.#done
        ? html`${again}
            <div class="next"><slot></slot></div>`
        : nothing;
    }
    const hand = this.#tried ? nothing : this.#laying.renderHand();
    if (this.#done) {
      const onClick = once(() => this.#goTo(this.#index + 1));
      return html`${hand}
        <div class="next">
          ${button({ icon: PLAY, label: words.next, primary: true, part: 'next-button', onClick })}
        </div>`;
    }
    const count = this.#game!.toSetup().reserve.length;
    const label = this.words(boardWords).draw(count);
    return html`${hand}
    ${this.#laying.offered.allowed!.length ? nothing : renderReserve({ label, count, invites: true, onClick: () => void this.#draw() })}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hexacodo-lesson': HexacodoLesson;
  }
  interface GlobalEventHandlersEventMap {
    'hexacodo-lesson-end': CustomEvent<null>;
  }
}
