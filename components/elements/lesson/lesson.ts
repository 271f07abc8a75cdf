import { html, nothing, type PropertyValues } from 'lit';
import { seriesIn } from '../../../src/tiles.js';
import type { TileSet } from '../../../src/types.js';
import { faultsOf } from '../../../src/verdict.js';
import { Lesson } from '../../models/lesson/lesson.js';
import type { Spot } from '../../views/base/animation-layer.js';
import type { Offer } from '../../views/hand/gesture.js';
import { Laying } from '../../views/hand/laying.js';
import { renderComparison } from '../../views/lesson/comparison.js';
import { renderCount } from '../../views/lesson/count.js';
import { Finger } from '../../views/base/finger.js';
import { renderLesson } from '../../views/lesson/lesson.js';
import { lessonStyles } from '../../views/lesson/lesson.styles.js';
import { stepSentence } from '../../views/lesson/sentence.js';
import { seatStyles } from '../../views/seats/seats.styles.js';
import { playStyles } from '../../views/styles.js';
import type { Scene } from '../../views/table/scene.js';
import { tileArt } from '../../views/tile/art.js';
import { tileSet } from '../shared/attributes.js';
import { HexacodoElement } from '../shared/element.js';
import { PageTiles } from '../shared/page-tiles.js';

/**
 * The rules in a few small steps, hands on, with no reading needed.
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
  static override properties = { tiles: tileSet };

  /** Another tile set: the data, JSON or the text of `formatTiles`. The examples are found in it. */
  tiles?: TileSet | string;

  readonly #tiles: PageTiles = new PageTiles(this);
  readonly #laying: Laying = new Laying(this, {
    offer: () => this.#offer(),
    scene: () => this.#scene(),
    check: (tile) => this.#lesson!.check(tile),
    lay: (tile) => this.#lesson!.try(tile),
    refused: (tile) => this.#lesson!.isExample && this.#lesson!.try(tile),
  });
  readonly #finger = new Finger(this, () => this.#aim());
  /** There is none without WebAssembly. */
  #lesson?: Lesson;

  get #sentence(): string {
    const { tiles, step, isDone } = this.#lesson!;
    return stepSentence(this.words, tiles, step, isDone);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (this.hasUpdated && !(changed.has('tiles') && this.#tiles.differFrom(this.#lesson?.tiles))) return;
    this.#laying.reset();
    this.say();
    this.#lesson = this.guard(() => new Lesson(this.#tiles.value));
    this.#lesson?.subscribe((change) => this.#onChange(change));
  }

  protected content(): unknown {
    const [lesson, laying, { words }] = [this.#lesson, this.#laying, this];
    if (!lesson || !this.#tiles.isValid) return nothing;
    const { index, isLast, isDone, tried, tiles, step, counted, scores } = lesson;
    const screen = renderLesson(words, {
      index,
      steps: lesson.steps.length,
      isDone,
      reserve: lesson.allowed.length ? undefined : lesson.reserveSize,
      main: isLast
        ? renderCount(words, {
            tiles,
            leftovers: step.otherHand,
            counted,
            scores,
            onCount: (letter) => lesson.count(letter),
          })
        : laying.renderTable(tried && renderComparison(tiles, tried.tile, step.board, tried.verdict)),
      hand: tried ? nothing : laying.renderHand(),
      status: this.statusLine(this.#sentence),
      onGoTo: (step) => lesson.goTo(step),
      onDraw: () => void this.#draw(),
    });
    return html`${screen}${isLast && isDone && !this.firstElementChild ? nothing : this.#finger.picture}`;
  }

  #offer(): Offer | undefined {
    if (!this.#lesson || this.#lesson.isLast || !this.#tiles.isValid) return undefined;
    const { tiles, step, tried, hand, allowed, isExample, isDone } = this.#lesson;
    return {
      tiles,
      placed: tried?.verdict.ok ? [...step.board, tried.tile] : step.board,
      hand,
      allowed,
      holes: isExample && !tried ? allowed : undefined,
      disabled: isDone,
    };
  }

  #scene(): Partial<Scene> {
    const { allowed, tried } = this.#lesson!;
    const outcome = tried && {
      [tried.verdict.ok ? 'last' : 'ghost']: tried.tile,
      faults: faultsOf(tried.tile, tried.verdict),
    };
    return { still: true, needsNumbers: true, extent: allowed, ...outcome };
  }

  #onChange(change: 'step' | 'counted' | 'done'): void {
    const { tiles, steps, step, index, counted, isLast, isExample, tried } = this.#lesson!;
    this.#laying.reset();
    if (change === 'counted') {
      if (counted.length < step.otherHand.length) this.chime('lay');
      return this.announce(String(seriesIn(tiles, counted.at(-1)!).penalty));
    }
    this.say();
    if (change === 'step')
      return this.announce(`${this.words.lesson.progress(index + 1, steps.length)}. ${this.#sentence}`);
    this.announce(this.#sentence);
    if (isLast || (tried && !isExample)) this.celebrate();
    if (isLast) this.emit('hexacodo-lesson-end');
  }

  async #draw(): Promise<void> {
    const { animations } = this;
    const from = animations.spotOf('.reserve');
    const drawn = this.#lesson!.draw();
    this.chime('draw');
    await this.updateComplete;
    animations.fly(
      tileArt(seriesIn(this.#lesson!.tiles, drawn)),
      from,
      animations.spotOf(`[data-series="${drawn}"]`),
    );
  }

  #aim(): Spot | undefined {
    const { choice, offer, table } = this.#laying;
    const cell = choice && offer.allowed?.[0];
    if (cell) return table.spotOf(cell);
    const selectors = ['.next', '.invites', '.leftover[aria-pressed="false"]', '.stack'];
    return selectors.map((selector) => this.animations.spotOf(selector)).find(Boolean);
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
