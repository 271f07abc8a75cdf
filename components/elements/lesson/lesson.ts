import { html, nothing, type PropertyValues } from 'lit';
import type { TileSet } from '../../../src/types.js';
import { oneOf } from '../../models/input.js';
import type { Spot } from '../../views/base/animation-layer.js';
import { Finger } from '../../views/base/finger.js';
import { lessonStyles } from '../../views/lesson/lesson.styles.js';
import { seatStyles } from '../../views/seats/seats.styles.js';
import { playStyles } from '../../views/styles.js';
import { tileSet } from '../shared/attributes.js';
import { HexacodoElement } from '../shared/element.js';
import { PageTiles } from '../shared/page-tiles.js';
import { RulesScreen } from './rules-screen.js';
import type { LessonScreen } from './screen.js';
import { TacticsScreen } from './tactics-screen.js';

const TOPICS = ['rules', 'tactics'] as const;

/**
 * [The lesson](docs/lesson.md) teaches the rules or the tactics in a few hands-on steps. It is as wide as its parent
 * and as high as a board. Set `height` to change that.
 *
 * @tag hexacodo-lesson
 * @fires hexacodo-lesson-end - The person has done the last step, of either topic.
 * @slot - The content of the element, such as a link to a game, appears at the end of the lesson.
 * @csspart table - The area where tiles are laid.
 * @csspart tile - A laid tile. It also has the part of its series, from `series-1` to `series-C`, and the latest tile
 *   has `last`.
 * @csspart hand-tile - A stack of tiles in the hand. It also has the part of its series, from `series-1` to
 *   `series-C`, and the chosen stack has `selected`.
 * @csspart target - A cell where the chosen tile can be laid.
 * @csspart closed-cell - The cross on a cell that a move has closed, in the tactics.
 * @csspart leftover - A tile to count, in the last step of the rules.
 * @csspart draw-button - The reserve, which the person presses to draw.
 * @csspart next-button - The button that goes on once a step is done.
 * @csspart retry-button - The button that puts the tiles back after a weaker move, in the tactics.
 * @csspart seat - The bot and its hand, in the tactics.
 * @csspart status - The line that gives the instruction, and then the explanation.
 */
export class HexacodoLesson extends HexacodoElement {
  static override styles = [playStyles, seatStyles, lessonStyles];
  static override properties = { topic: {}, tiles: tileSet };

  /** What the lesson teaches. The lesson starts again when this changes. */
  topic: 'rules' | 'tactics' = 'rules';
  /**
   * Another [tile set](docs/embedding.md#another-tile-set), as JSON or as the text of `formatTiles`. The property
   * also takes the data. The lesson finds its examples in that set.
   */
  tiles?: TileSet | string;

  readonly #tiles: PageTiles = new PageTiles(this);
  readonly #screens = { rules: new RulesScreen(this), tactics: new TacticsScreen(this) };
  readonly #finger = new Finger(this, () => this.#aim());
  /** There is none without WebAssembly, or while the topic is not valid. */
  #open?: { screen: LessonScreen; tiles: TileSet };

  protected override willUpdate(changed: PropertyValues): void {
    if (this.hasUpdated && !changed.has('topic') && !changed.has('tiles')) return;
    if (this.#tiles.isValid) this.clearError();
    const screen = this.guard(() => this.#screens[oneOf('topic', this.topic, TOPICS)]);
    if (screen === this.#open?.screen && !this.#tiles.differFrom(this.#open?.tiles)) return;
    this.#open?.screen.close();
    this.say();
    const tiles = this.#tiles.value;
    this.#open =
      screen &&
      this.guard(() => {
        screen.open(tiles);
        return { screen, tiles };
      });
  }

  protected content(): unknown {
    const screen = this.#open?.screen;
    if (!screen || !this.#tiles.isValid) return nothing;
    const hasAim = screen.hasEnded ? this.firstElementChild : screen.isGuided;
    return html`${screen.render()}${hasAim ? this.#finger.picture : nothing}`;
  }

  #aim(): Spot | undefined {
    const [screen, content] = [this.#open?.screen, this.querySelector('a,button')];
    if (!screen?.hasEnded || !content) return screen?.aim();
    // The finger points at the far end of the first link, where it hides no other.
    const { x, y, width, height } = content.getBoundingClientRect();
    return { ...this.animations.pointAt({ x: x + width * 0.85, y: y + height / 2 }), size: width };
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
