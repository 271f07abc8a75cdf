import { html, nothing } from 'lit';
import { includesCell, neighbours } from '../../../src/cells.js';
import { seriesIn } from '../../../src/tiles.js';
import type { Cell, TileSet } from '../../../src/types.js';
import { sentences } from '../../locales/grammar.js';
import { tacticsFor } from '../../models/lesson/tactic-steps.js';
import { Tactics } from '../../models/lesson/tactics.js';
import type { Spot } from '../../views/base/animation-layer.js';
import { RESTART } from '../../views/base/icons.js';
import { classes } from '../../views/base/markup.js';
import type { Offer } from '../../views/hand/gesture.js';
import { renderStacks } from '../../views/hand/hand.js';
import { Laying } from '../../views/hand/laying.js';
import { botSeat, renderBot } from '../../views/lesson/bot.js';
import { renderScore } from '../../views/lesson/count.js';
import { ending, nextButton, renderLesson } from '../../views/lesson/lesson.js';
import { tacticSentence } from '../../views/lesson/tactic-sentence.js';
import { describeMove, describePlace } from '../../views/table/describe.js';
import type { Scene } from '../../views/table/scene.js';
import { tileBack } from '../../views/tile/art.js';
import { tileName } from '../../views/tile/describe.js';
import type { HexacodoElement } from '../shared/element.js';
import type { LessonScreen } from './screen.js';

/** Long enough for the person's tile to land, and for the cells that it closes to be seen. */
const BOT_PAUSE_MS = 1200;

/** The lesson on tactics. */
export class TacticsScreen implements LessonScreen {
  readonly #host: HexacodoElement;
  readonly #laying: Laying;
  /** There is none either where the tile set has no example. */
  #tactics?: Tactics;
  #botTimer?: number;

  constructor(host: HexacodoElement) {
    this.#host = host;
    this.#laying = new Laying(host, {
      offer: () => this.#offer(),
      scene: () => this.#scene(),
      check: (tile) => this.#tactics!.check(tile),
      lay: (tile) => this.#tactics!.lay(tile),
    });
  }

  get hasEnded(): boolean {
    return !this.#tactics || (this.#tactics.isLast && this.#tactics.stage === 'done');
  }

  get isGuided(): boolean {
    return this.#isOver || !!this.#tactics!.advice;
  }

  /** Whether the try has ended, well or badly. */
  get #isOver(): boolean {
    return ['missed', 'done'].includes(this.#tactics!.stage);
  }

  get #sentence(): string {
    const { tiles, step, stage } = this.#tactics!;
    return tacticSentence(this.#host.words, tiles, step, stage);
  }

  /** A cell loses its mark when a tile covers it. */
  get #marked(): Cell[] {
    const { step, board } = this.#tactics!;
    return step.marked.filter((cell) => !includesCell(board, cell));
  }

  /** The rings and the crosses on the table, for a screen reader. */
  get #cellsInWords(): string {
    const [{ words }, { tiles, board, closed }, marked] = [this.#host, this.#tactics!, this.#marked];
    const list = (cells: Cell[]): string =>
      cells.map((cell) => describePlace(words, { tiles, placed: board }, cell)).join('; ');
    return sentences(
      closed.length > 0 && words.hint.closes(list(closed)),
      marked.length > 0 && words.tactics.marked(list(marked)),
    );
  }

  open(tiles: TileSet): void {
    const steps = tacticsFor(tiles);
    this.#tactics = steps.length ? new Tactics(tiles, steps) : undefined;
    this.#tactics?.subscribe((change) => this.#onChange(change));
  }

  close(): void {
    clearTimeout(this.#botTimer);
    this.#tactics = undefined;
    this.#laying.reset();
  }

  render(): unknown {
    const [tactics, { words }] = [this.#tactics, this.#host];
    if (!tactics)
      return html`<div class="no-example">
        <p part="status">${words.tactics.noExample}</p>
        ${ending}
      </div>`;
    const { tiles, index, steps, step, stage, otherHand } = tactics;
    return renderLesson(words, {
      index,
      steps: steps.length,
      isDone: stage === 'done',
      layout: classes({ tactics: true, 'with-bot': step.hasBot }),
      main: this.#laying.renderTable(
        html`${step.hasBot ? renderBot(words, tiles, otherHand) : nothing}
          <p class="unseen">${this.#cellsInWords}</p>`,
      ),
      tray: this.#renderTray(tactics),
      status: this.#host.statusLine(this.#sentence),
      onGoTo: (index) => tactics.goTo(index),
    });
  }

  aim(): Spot | undefined {
    const [advice, { choice, table }, { animations }] = [this.#tactics?.advice, this.#laying, this.#host];
    if (!advice) return animations.spotOf('.next');
    const isHeld = choice?.series === advice.series;
    return isHeld ? table.spotOf(advice) : animations.spotOf(`.hand [data-series="${advice.series}"]`);
  }

  /** After a try, the hand is only a picture, so that the focus leaves it for the button. */
  #renderTray(tactics: Tactics): unknown {
    if (!this.#isOver) return this.#laying.renderHand();
    const [{ words }, { tiles, hand, stage, score }] = [this.#host, tactics];
    const retry = { icon: RESTART, label: words.tactics.retry, part: 'retry-button' };
    return html`${hand ? renderStacks(words, tiles, hand) : nothing}
    ${score === undefined ? nothing : renderScore(words, words.board.you, score)}
    ${stage === 'missed' ? nextButton({ ...retry, onClick: () => tactics.restart() }) : nothing}`;
  }

  #offer(): Offer | undefined {
    if (!this.#tactics) return undefined;
    const { tiles, board, hand, allowed } = this.#tactics;
    return { tiles, placed: board, hand: [...hand], allowed, disabled: !allowed.length };
  }

  #scene(): Partial<Scene> {
    const { board, step, closed } = this.#tactics!;
    return {
      still: true,
      needsLabels: true,
      extent: this.#isOver ? [] : board.flatMap(neighbours),
      last: board[step.board.length] && board.at(-1),
      marked: this.#marked,
      closed,
    };
  }

  #onChange(change: 'step' | 'laid' | 'answered'): void {
    const [host, tactics] = [this.#host, this.#tactics!];
    const { index, steps, stage, isLast } = tactics;
    clearTimeout(this.#botTimer);
    this.#laying.reset();
    host.say();
    if (change === 'step') {
      const progress = host.words.lesson.progress(index + 1, steps.length);
      return host.announce(sentences(`${progress}.`, this.#sentence, this.#cellsInWords, this.#botInWords));
    }
    if (change === 'answered') this.#showAnswer();
    else if (tactics.answer === undefined) host.announce(this.#cellsInWords);
    if (stage === 'answering') this.#botTimer = setTimeout(() => tactics.letBotAnswer(), BOT_PAUSE_MS);
    else host.announce(this.#sentence);
    if (stage !== 'done') return;
    if (isLast || (tactics.step.hasBot && !tactics.hand)) host.celebrate();
    if (isLast) host.emit('hexacodo-lesson-end');
  }

  get #botInWords(): string {
    const [{ words }, { tiles, step }] = [this.#host, this.#tactics!];
    return step.hasBot ? words.tactics.botHolds(tileName(words, seriesIn(tiles, step.otherHand))) : '';
  }

  #showAnswer(): void {
    const [host, { tiles, board, answer }] = [this.#host, this.#tactics!];
    const { words, animations } = host;
    const hand = animations.spotOf('.bot .stack');
    if (answer?.kind === 'place') {
      this.#laying.table.land(answer, hand);
      const tile = describeMove(words, { tiles, placed: board }, answer);
      return host.announce(words.board.lays(botSeat(words).name, false, tile));
    }
    host.chime('draw');
    // The reserve is not on show, so the tile comes from above the element.
    animations.fly(tileBack, hand && { ...hand, y: -hand.size }, hand);
  }
}
