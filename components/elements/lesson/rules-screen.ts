import { html, nothing } from 'lit';
import { seriesIn } from '../../../src/tiles.js';
import type { TileSet } from '../../../src/types.js';
import { faultsOf } from '../../../src/verdict.js';
import { Lesson } from '../../models/lesson/lesson.js';
import type { Spot } from '../../views/base/animation-layer.js';
import type { Offer } from '../../views/hand/gesture.js';
import { renderReserve } from '../../views/hand/hand.js';
import { Laying } from '../../views/hand/laying.js';
import { renderComparison } from '../../views/lesson/comparison.js';
import { renderCount } from '../../views/lesson/count.js';
import { renderLesson } from '../../views/lesson/lesson.js';
import { stepSentence } from '../../views/lesson/sentence.js';
import type { Scene } from '../../views/table/scene.js';
import { tileArt } from '../../views/tile/art.js';
import type { HexacodoElement } from '../shared/element.js';
import type { LessonScreen } from './screen.js';

/** The lesson on the rules. */
export class RulesScreen implements LessonScreen {
  readonly isGuided = true;
  readonly #host: HexacodoElement;
  readonly #laying: Laying;
  #lesson?: Lesson;

  constructor(host: HexacodoElement) {
    this.#host = host;
    this.#laying = new Laying(host, {
      offer: () => this.#offer(),
      scene: () => this.#scene(),
      check: (tile) => this.#lesson!.check(tile),
      lay: (tile) => this.#lesson!.try(tile),
      refused: (tile) => this.#lesson!.isExample && this.#lesson!.try(tile),
    });
  }

  get hasEnded(): boolean {
    return this.#lesson!.isLast && this.#lesson!.isDone;
  }

  get #sentence(): string {
    const { tiles, step, isDone } = this.#lesson!;
    return stepSentence(this.#host.words, tiles, step, isDone);
  }

  open(tiles: TileSet): void {
    this.#lesson = new Lesson(tiles);
    this.#lesson.subscribe((change) => this.#onChange(change));
  }

  close(): void {
    this.#lesson = undefined;
    this.#laying.reset();
  }

  render(): unknown {
    const [lesson, laying, { words }] = [this.#lesson!, this.#laying, this.#host];
    const { index, isLast, isDone, tried, tiles, step, counted, scores, reserveSize: count } = lesson;
    const reserve = {
      label: words.board.draw(count),
      count,
      invites: true,
      onClick: () => void this.#draw(),
    };
    const mustDraw = !isDone && !lesson.allowed.length;
    return renderLesson(words, {
      index,
      steps: lesson.steps.length,
      isDone,
      main: isLast
        ? renderCount(words, {
            tiles,
            leftovers: step.otherHand,
            counted,
            scores,
            onCount: (letter) => lesson.count(letter),
          })
        : laying.renderTable(tried && renderComparison(tiles, tried.tile, step.board, tried.verdict)),
      tray:
        isLast || tried
          ? nothing
          : html`${laying.renderHand()}${mustDraw ? renderReserve(reserve) : nothing}`,
      status: this.#host.statusLine(this.#sentence),
      onGoTo: (step) => lesson.goTo(step),
    });
  }

  aim(): Spot | undefined {
    const { choice, offer, table } = this.#laying;
    const cell = choice && offer.allowed?.[0];
    if (cell) return table.spotOf(cell);
    const selectors = ['.next', '.invites', '.leftover[aria-pressed="false"]', '.stack'];
    return selectors.map((selector) => this.#host.animations.spotOf(selector)).find(Boolean);
  }

  #offer(): Offer | undefined {
    if (!this.#lesson || this.#lesson.isLast) return undefined;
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
      if (counted.length < step.otherHand.length) this.#host.chime('lay');
      return this.#host.announce(String(seriesIn(tiles, counted.at(-1)!).penalty));
    }
    this.#host.say();
    if (change === 'step')
      return this.#host.announce(
        `${this.#host.words.lesson.progress(index + 1, steps.length)}. ${this.#sentence}`,
      );
    this.#host.announce(this.#sentence);
    if (isLast || (tried && !isExample)) this.#host.celebrate();
    if (isLast) this.#host.emit('hexacodo-lesson-end');
  }

  async #draw(): Promise<void> {
    const { animations } = this.#host;
    const from = animations.spotOf('.reserve');
    const lesson = this.#lesson!;
    const drawn = lesson.draw();
    this.#host.chime('draw');
    await this.#host.updateComplete;
    animations.fly(
      tileArt(seriesIn(lesson.tiles, drawn)),
      from,
      animations.spotOf(`[data-series="${drawn}"]`),
    );
  }
}
