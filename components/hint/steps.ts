import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import type { Candidate, Hint, Move, Placement, TileSet } from '../../src/types.js';
import type { Laying } from '../laying/laying.js';
import { button } from '../shared/controls.js';
import type { HexacodoElement } from '../shared/element.js';
import { HINT } from '../shared/icons.js';
import { capitalised } from '../shared/markup.js';
import type { Scene } from '../table/scene.js';
import { describeMove } from '../table/words.js';
import { seriesIn, tileArt } from '../tile/art.js';
import { tileName } from '../tile/words.js';
import { hintWords, reasonText } from './words.js';

const TILE_STEP = 1;
const CELL_STEP = 2;
const REASON_STEP = 3;
const SHOWN_CANDIDATES = 3;

function placementOf(move?: Move): Placement | undefined {
  return move?.kind === 'place' ? move : undefined;
}

/** A hint in three steps: the tile, then the cell, then the reason and the other candidates. */
export class HintSteps implements ReactiveController {
  readonly #host: HexacodoElement;
  readonly #laying: Laying;
  readonly #search: (signal: AbortSignal) => Promise<Hint>;
  #running?: AbortController;
  #answer?: Promise<Hint>;
  #hint?: Hint;
  /** The candidate on show. */
  #shown?: Move;
  #step = 0;

  constructor(host: HexacodoElement, laying: Laying, search: (signal: AbortSignal) => Promise<Hint>) {
    this.#host = host;
    this.#laying = laying;
    // Wrapped, so that a search that throws at once rejects like any other.
    this.#search = async (signal) => search(signal);
    host.addController(this);
  }

  hostDisconnected(): void {
    this.clear();
  }

  /** The series to point at in the hand. */
  get series(): string | undefined {
    return placementOf(this.#shown)?.series;
  }

  /** Forgets the hint and stops its search. Call it whenever the position changes. */
  clear(): void {
    this.#running?.abort();
    this.#running = this.#answer = this.#hint = this.#shown = undefined;
    this.#step = 0;
  }

  /** Shows one more step, or all of them. It searches once a position, and rejects with an `AbortError` if cleared. */
  async next(all: boolean = false): Promise<Hint> {
    const hint = this.#hint ?? (await (this.#answer ??= this.#find()));
    // A listener of the event may already have played the move.
    if (hint !== this.#hint) return hint;
    const tile = placementOf(hint.move);
    this.#step = all || !tile ? REASON_STEP : Math.min(this.#step + 1, REASON_STEP);
    this.#show(hint.move);

    const { language } = this.#host;
    const { tiles } = this.#laying.offered;
    const words = this.#host.words(hintWords);
    if (this.#step === TILE_STEP)
      this.#host.say(words.tryTile(tileName(language, seriesIn(tiles, tile!.series))));
    else if (this.#step === REASON_STEP) this.#host.say(reasonText(language, tiles, hint.reason));
    else this.#host.say(words.tryCell);
    if (tile && (all || this.#step === CELL_STEP)) this.#host.announce(`${this.#describe(tile)}.`);
    return hint;
  }

  /** What the hint adds to the table. */
  scene(): Partial<Scene> {
    const hint = this.#hint;
    const ghost = placementOf(this.#shown);
    if (!hint || this.#step < CELL_STEP) return {};
    const explains = this.#step === REASON_STEP;
    return {
      ghost,
      closeUp: [],
      marked: [
        ...(ghost ? [ghost] : []),
        ...(explains && this.#shown === hint.move ? hint.reason.cells : []),
      ],
      overlay:
        explains && hint.candidates.length > 1 ? this.#candidates(hint, this.#laying.offered.tiles) : nothing,
    };
  }

  renderButton(disabled: boolean = false): TemplateResult {
    const words = this.#host.words(hintWords);
    const busy = !!this.#answer && !this.#hint;
    const onClick = (): void => {
      if (!busy) this.next().catch((error) => error?.name === 'AbortError' || this.#host.report(error));
    };
    const label = this.#step && this.#step < REASON_STEP ? words.more : words.hint;
    return button({ icon: HINT, label, part: 'hint-button', disabled, busy, onClick });
  }

  async #find(): Promise<Hint> {
    const { signal } = (this.#running = new AbortController());
    this.#host.requestUpdate();
    try {
      const hint = await this.#search(signal);
      signal.throwIfAborted();
      this.#hint = hint;
      this.#host.emit('hexacodo-hint', { hint: structuredClone(hint) });
      return hint;
    } catch (error) {
      if (!signal.aborted) this.clear();
      throw error;
    }
  }

  #show(move: Move): void {
    const tile = placementOf(move);
    this.#shown = move;
    if (tile && this.#step >= CELL_STEP) this.#laying.choose(tile.series, tile.rotation);
    this.#host.requestUpdate();
  }

  #describe(tile: Placement): string {
    return capitalised(describeMove(this.#host.language, this.#laying.offered, tile));
  }

  #candidates(hint: Hint, tiles: TileSet): TemplateResult {
    const words = this.#host.words(hintWords);
    const chip = ({ move, winRate }: Candidate, rank: number): TemplateResult => {
      const shown = rank ? move : hint.move;
      const name = move.kind === 'place' ? this.#describe(move) : words[move.kind];
      return html`<button
        type="button"
        class="button"
        aria-label="${words.percent(winRate)}, ${name}"
        aria-pressed=${shown === this.#shown}
        @click=${() => this.#show(shown)}
      >
        ${move.kind === 'place' ? tileArt(seriesIn(tiles, move.series)) : name} ${words.percent(winRate)}
      </button>`;
    };
    return html`<div
      class="candidates digits"
      role="group"
      title=${words.candidates}
      aria-label=${words.candidates}
    >
      ${hint.candidates.slice(0, SHOWN_CANDIDATES).map(chip)}
    </div>`;
  }
}
