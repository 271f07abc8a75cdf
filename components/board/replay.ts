import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import type { Game } from '../../src/game.js';
import { hintWords } from '../hint/words.js';
import { button, closeButton } from '../shared/controls.js';
import type { HexacodoElement } from '../shared/element.js';
import { Errand } from '../shared/errand.js';
import { CHART, FIRST, FLAG, LAST, NEXT, PAUSE, PLAY, PREVIOUS } from '../shared/icons.js';
import { hasModifier } from '../shared/keys.js';
import { clamp } from '../table/camera.js';
import type { Table } from '../table/table.js';
import { describeMove } from '../table/words.js';
import { describeTurn, describeWinners } from './narration.js';
import type { Position } from './position.js';
import type { Recording } from './recording.js';
import { decisionsOf, renderChart, turningPoint, type Decision } from './review.js';
import { renderOpenHands, renderSeats, seatsOf, type Seat } from './seats.js';
import { replayWords } from './words.js';

const STEP_MS = 1100;
const KEYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

interface Review {
  seat: number;
  decisions: Decision[];
  isDone?: boolean;
}

/** Steps through a recording with buttons, a slider and keys, and reviews one seat's moves. */
export class Replay implements ReactiveController {
  readonly #host: HexacodoElement;
  readonly #table: Table;
  readonly #search: Errand;
  #recording!: Recording;
  #position!: Position;
  #seats: Seat[] = [];
  #step = 0;
  #timer?: number;
  #review?: Review;

  constructor(host: HexacodoElement, table: Table) {
    this.#host = host;
    this.#table = table;
    this.#search = new Errand(host);
    host.addController(this);
  }

  hostDisconnected(): void {
    this.#pause();
    if (!this.#review?.isDone) this.review(undefined);
  }

  /** The game at the step on show, if the recording has hands. */
  get game(): Game | undefined {
    return this.#recording.gameAt?.(this.#step);
  }

  open(recording: Recording, step: number): void {
    this.close();
    this.#recording = recording;
    this.#step = step;
    this.#position = recording.positionAt(step);
    if (recording.error) this.#host.report(recording.error);
  }

  close(): void {
    this.#pause();
    this.review(undefined);
    this.#table.fit();
    this.#host.say();
  }

  /** Weighs a seat's moves, then goes to its turning point. With no seat, closes the review. */
  review(seat: number | undefined): void {
    const review = (this.#review = seat === undefined ? undefined : { seat, decisions: [] });
    this.#host.requestUpdate();
    if (!review) return this.#search.stop();
    this.#search.run(
      (signal) => this.#weigh(review, signal),
      () => this.#conclude(review),
    );
  }

  render(names: string[], onClose?: () => void): TemplateResult {
    const host = this.#host;
    const { language } = host;
    const words = host.words(replayWords);
    const { turns, players, gameAt } = this.#recording;
    const [step, steps, position, review] = [this.#step, turns.length, this.#position, this.#review];
    const seats = (this.#seats = seatsOf(language, players, names));
    const better = this.#turningPoint()?.step === step ? this.#turningPoint()!.better : undefined;
    const ghost = better?.kind === 'place' ? better : undefined;
    const jump = (icon: string, label: string, by: number): TemplateResult =>
      button({ icon, label, disabled: step === (by < 0 ? 0 : steps), onClick: () => this.#jump(step + by) });
    const isPlaying = !!this.#timer;

    return html`<div class="play replay" @keydown=${this.#onKey}>
      <div class="tray">
        ${review ? this.#renderReview(review) : nothing}
        <input
          type="range"
          part="slider"
          max=${steps}
          .valueAsNumber=${step}
          aria-label=${words.slider}
          aria-valuetext=${words.step(step, steps)}
          @input=${({ target }: Event) => this.#jump((target as HTMLInputElement).valueAsNumber)}
        />
        ${jump(FIRST, words.first, -steps)} ${jump(PREVIOUS, words.previous, -1)}
        ${button({
          icon: isPlaying ? PAUSE : PLAY,
          label: isPlaying ? words.pause : words.play,
          primary: true,
          onClick: () => (isPlaying ? this.#pause() : this.#playFrom(step < steps ? step + 1 : 0)),
        })}
        ${jump(NEXT, words.next, 1)} ${jump(LAST, words.last, steps)}
      </div>
      <div class="bar">
        ${host.statusLine(this.#caption(true))}
        ${
          gameAt && steps
            ? button({
                icon: CHART,
                label: words.review,
                part: 'review-button',
                pressed: !!review,
                onClick: () => this.review(review ? undefined : 0),
              })
            : nothing
        }
      </div>
      ${this.#table.render({ ...position.scene, ghost, marked: ghost && [ghost] })}
      <div class="top">
        ${renderSeats(language, seats, position)} ${onClose ? closeButton(host, onClose) : nothing}
        ${position.hands ? renderOpenHands(language, seats, position) : nothing}
      </div>
    </div>`;
  }

  #turningPoint(): Decision | undefined {
    return this.#review?.isDone ? turningPoint(this.#review.decisions) : undefined;
  }

  async #weigh({ seat, decisions }: Review, signal: AbortSignal): Promise<void> {
    for await (const decision of decisionsOf(this.#recording, seat, signal)) {
      decisions.push(decision);
      this.#host.requestUpdate();
    }
  }

  #conclude(review: Review): void {
    review.isDone = true;
    const turning = this.#turningPoint();
    if (turning) this.#jump(turning.step);
    else this.#host.say(this.#host.words(replayWords).flawless);
  }

  #renderReview({ seat, decisions, isDone }: Review): TemplateResult {
    const words = this.#host.words(replayWords);
    const { percent } = this.#host.words(hintWords);
    const turning = this.#turningPoint();
    const now = decisions.filter(({ step }) => step <= this.#step).at(-1);
    const label = `${words.chances} (${decisions.map(({ played }) => percent(played)).join(', ')})`;
    return html`<div class="review row">
        <label class="row grow">
          <small class="grow"
            >${isDone ? words.chances : words.thinking} <b>${now && percent(now.played)}</b></small
          >
          <select @change=${({ target }: Event) => this.review((target as HTMLSelectElement).selectedIndex)}>
            ${this.#seats.map(({ name }, index) => html`<option .selected=${index === seat}>${name}</option>`)}
          </select>
        </label>
        ${button({ icon: FLAG, label: words.turningPoint, disabled: !turning, onClick: () => this.#jump(turning!.step) })}
      </div>
      ${renderChart(decisions, this.#step, this.#recording.turns.length, label)}`;
  }

  /** What happened at this step. The brief form leaves out what can be seen on the table. */
  #caption(brief: boolean): string {
    const { language } = this.#host;
    const words = replayWords(language);
    const { turns, error } = this.#recording;
    const { scene } = this.#position;
    const turning = this.#turningPoint();
    if (turning?.step === this.#step) {
      const { percent } = hintWords(language);
      const { better, best, played } = turning;
      const sentence = words[better.kind === 'place' ? 'better' : 'betterToDraw'](
        percent(best),
        percent(played),
      );
      return brief || better.kind !== 'place'
        ? sentence
        : `${sentence} (${describeMove(language, scene, better)})`;
    }
    const turn = turns[this.#step - 1];
    const move = turn ? describeTurn(language, this.#seats, turn, scene, brief) : words.start;
    if (this.#step < turns.length) return move;
    const winners = this.game?.result?.winners.map((seat) => this.#seats[seat]!);
    const outcome = winners ? describeWinners(language, winners) : '';
    return `${move} ${error ? words.illegal(turns.length + 1) : outcome}`;
  }

  #show(wanted: number): void {
    const host = this.#host;
    const step = clamp(wanted, 0, this.#recording.turns.length);
    const turn = step === this.#step + 1 ? this.#recording.turns[this.#step] : undefined;
    this.#step = step;
    this.#position = this.#recording.positionAt(step);
    host.say();
    host.announce(this.#caption(false));
    if (turn?.move.kind !== 'place') return;
    void this.#table.land(turn.move, host.sky.spotOf(`[data-seat="${turn.seat}"] .avatar`));
  }

  #jump(step: number): void {
    this.#pause();
    this.#show(step);
  }

  #playFrom(step: number): void {
    this.#jump(step);
    if (step < this.#recording.turns.length)
      this.#timer = setTimeout(() => this.#playFrom(step + 1), STEP_MS);
  }

  #pause(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#host.requestUpdate();
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    const by = KEYS[event.key];
    // The table, the slider and the list have their own use for these keys.
    const isTaken = event.defaultPrevented || (event.target as Element).matches('input,select,.open-hands');
    if (!by || isTaken || hasModifier(event)) return;
    event.preventDefault();
    this.#jump(this.#step + by);
  };
}
