import { nothing, type ReactiveController } from 'lit';
import type { PuzzlePosition } from '../../../src/puzzles/position.js';
import type { Move } from '../../../src/types.js';
import type { Messages } from '../../locales/en.js';
import { LinePlayer } from '../../models/puzzle/line-player.js';
import { prefersReducedMotion } from '../../views/base/animation-layer.js';
import type { Laying } from '../../views/hand/laying.js';
import {
  describeFrame,
  describeLine,
  type Line,
  lineScene,
  renderCaption,
  renderStepper,
  seriesAt,
} from '../../views/puzzle/hint/line.js';
import type { Scene } from '../../views/table/scene.js';
import type { HexacodoElement } from '../shared/element.js';

export interface Explanation {
  /** The sentence for the status line. A step of the hint says its own. */
  text?: (words: Messages) => string;
  line?: Line;
  /** The move of the line to start from. */
  first?: number;
  /** The person did not ask for it, so it does not take a tile out of their fingers. */
  isUnasked?: boolean;
  /** What to draw where there is no line. */
  scene?: Partial<Scene>;
}

/** The one explanation on show, and the playing of its line. It gives way when the person takes up a tile. */
export class PuzzleExplanation implements ReactiveController {
  readonly #host: HexacodoElement;
  readonly #laying: Laying;
  readonly #player = new LinePlayer();
  #shown?: Explanation;

  constructor(host: HexacodoElement, laying: Laying) {
    this.#host = host;
    this.#laying = laying;
    host.addController(this);
    this.#player.subscribe(() => host.requestUpdate());
  }

  hostUpdate(): void {
    if (this.#shown && this.#laying.choice) this.clear();
  }

  hostDisconnected(): void {
    this.clear();
  }

  get text(): string | undefined {
    return this.#shown?.text?.(this.#host.words);
  }

  get position(): PuzzlePosition | undefined {
    return this.#shown?.line?.positions[this.#player.index + 1];
  }

  /** The series that the end of the line speaks of. */
  get series(): string | undefined {
    const line = this.#shown?.line;
    return line && seriesAt(line, this.#player.index);
  }

  show(explanation: Explanation): void {
    if (explanation.isUnasked && this.#laying.choice) return;
    const [host, { text, line, first = 0 }] = [this.#host, explanation];
    this.clear();
    this.#laying.reset();
    this.#shown = explanation;
    if (text) {
      host.say();
      host.announce(text(host.words));
    }
    if (!line) return;
    const last = line.moves.length - 1;
    this.#player.play(prefersReducedMotion() ? last : Math.min(first, last), last);
    for (const note of describeLine(host.words, line)) host.announce(note);
  }

  clear(): void {
    this.#player.stop();
    this.#shown = undefined;
    this.#host.requestUpdate();
  }

  /** Clears the status line and the person's fingers too. */
  dismiss(): void {
    this.clear();
    this.#laying.reset();
    this.#host.say();
  }

  sceneOver(scene: Partial<Scene>, played: Move[]): Partial<Scene> {
    if (!this.#shown || this.#laying.choice) return scene;
    const { line, scene: own } = this.#shown;
    return line ? lineScene(this.#host.words, line, this.#player.index, played, scene) : { ...scene, ...own };
  }

  renderCaption(): unknown {
    const line = this.#shown?.line;
    return line ? renderCaption(this.#host.words, line, this.#player.index, () => this.dismiss()) : nothing;
  }

  renderStepper(): unknown {
    const [line, host, player] = [this.#shown?.line, this.#host, this.#player];
    const step = (by: number): void => {
      player.step(by);
      host.announce(describeFrame(host.words, line!, player.index));
    };
    return line ? renderStepper(host.words, line, player.index, step) : nothing;
  }
}
