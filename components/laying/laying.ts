import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { formatCell } from '../../src/cells.js';
import { EDGES } from '../../src/tiles.js';
import type { Cell, Placement, Verdict } from '../../src/types.js';
import { button } from '../shared/controls.js';
import type { HexacodoElement } from '../shared/element.js';
import { TURN } from '../shared/icons.js';
import { hasModifier } from '../shared/keys.js';
import type { Point } from '../shared/plane.js';
import { prefersStillness, type Spot } from '../shared/sky.js';
import { chime } from '../shared/sounds.js';
import { faultsOf, includesCell, type Edge, type Scene } from '../table/scene.js';
import { Table } from '../table/table.js';
import { seriesIn, tileArt } from '../tile/art.js';
import { describeTile } from '../tile/words.js';
import { Drag } from './drag.js';
import {
  canTurn,
  nearMiss,
  openHoles,
  placementFor,
  targetsFor,
  type Choice,
  type Offer,
} from './gesture.js';
import { renderHand } from './hand.js';
import { layingWords, refusalText } from './words.js';

export interface LayingHandlers {
  /** Judges a placement before it is laid. Without it, whatever is put on a target is laid. */
  check?: (placement: Placement) => Verdict;
  lay: (placement: Placement) => void;
  /** A placement was refused, and the person has been shown why. */
  refused?: (placement: Placement, verdict: Verdict) => void;
  /** One of the scene's `pickable` tiles was picked. */
  pickTile?: (tile: Placement) => void;
  /** A free cell was picked while no tile was chosen. */
  pickCell?: (cell: Cell) => void;
}

const REFUSAL_MS = 2200;

/** The gesture of laying a tile: choose, turn, then tap, drag or use the keys. It knows no rules. */
export class Laying implements ReactiveController {
  readonly table: Table;
  readonly #host: HexacodoElement;
  readonly #handlers: LayingHandlers;
  readonly #drag: Drag;
  #offer: Offer = { tiles: [], placed: [], hand: [] };
  #choice?: Choice;
  #hovered?: Cell;
  #refusal?: { tile: Placement; faults: Edge[] };
  #timer?: number;

  constructor(host: HexacodoElement, handlers: LayingHandlers) {
    this.#host = host;
    this.#handlers = handlers;
    this.#drag = new Drag(host);
    this.table = new Table(host, { pick: (cell) => this.#pick(cell), hover: (cell) => this.#hover(cell) });
    host.addController(this);
  }

  /** Adding it again changes nothing, and it goes with the element. */
  hostConnected(): void {
    this.#host.renderRoot.addEventListener('keydown', this.#onKey as EventListener);
  }

  hostDisconnected(): void {
    this.#forgetRefusal();
  }

  get offered(): Offer {
    return this.#offer;
  }

  get choice(): Choice | undefined {
    return this.#choice;
  }

  /** What the person should do next, for the status line. */
  get prompt(): string {
    const words = this.#host.words(layingWords);
    if (!this.#choice) return words.chooseTile;
    return this.#offer.allowed ? words.chooseCell : words.turnAndPlace;
  }

  /** Says what can be laid. Call it on each render, before `renderTable` and `renderHand`. */
  offer(offer: Offer): void {
    this.#offer = offer;
    if (this.#choice && (offer.disabled || !offer.hand.includes(this.#choice.series))) this.reset();
  }

  choose(series: string, rotation: number = 0): void {
    this.#forgetRefusal();
    this.#choice = { series, rotation };
    this.#host.requestUpdate();
  }

  /** Puts the chosen tile back. Call it when the position changes by other means than this gesture. */
  reset(): void {
    this.#drag.stop();
    this.#forgetRefusal();
    this.#choice = this.#hovered = undefined;
    this.#host.requestUpdate();
  }

  /** The table, with the targets, the ghost and the refusal. `extra` adds to that scene. */
  renderTable(extra: Partial<Scene> = {}): TemplateResult {
    const [offer, choice, refusal, hovered] = [this.#offer, this.#choice, this.#refusal, this.#hovered];
    const targets = choice ? targetsFor(choice, offer) : [];
    const preview =
      choice && hovered && includesCell(targets, hovered) && placementFor(choice, hovered, offer);
    const turn = { icon: TURN, label: this.#host.words(layingWords).turn, onClick: () => this.#turn() };
    return this.table.render({
      tiles: offer.tiles,
      placed: offer.placed,
      holes: openHoles(offer),
      extent: offer.holes && [],
      targets,
      faint: !offer.allowed,
      closeUp: offer.allowed && !this.#drag.moved ? targets : [],
      ...extra,
      ghost: refusal?.tile ?? (preview || extra.ghost),
      faults: [...(extra.faults ?? []), ...(refusal?.faults ?? [])],
      overlay: html`${extra.overlay}
      ${choice && canTurn(choice, offer) ? html`<div class="turn">${button(turn)}</div>` : nothing}`,
    });
  }

  /** The hand. `hinted` is the series that a hint points at. */
  renderHand(hinted?: string): TemplateResult {
    return renderHand({
      language: this.#host.language,
      offer: this.#offer,
      choice: this.#choice,
      hinted,
      focused: (this.#host.shadowRoot?.activeElement as HTMLElement | null)?.dataset.series,
      onFocus: () => this.#host.requestUpdate(),
      onClick: (series, event) => this.#onStack(series, event),
      onPress: (series, event) =>
        this.#drag.press(event, {
          lift: () => this.#art(this.#take(series)),
          move: (point) => this.#hover(this.#cellUnder(point)),
          drop: (from, point) => this.#drop(from, point && this.#cellUnder(point)),
        }),
    });
  }

  #art({ series, rotation }: Choice): TemplateResult {
    return tileArt(seriesIn(this.#offer.tiles, series), rotation);
  }

  #stack({ series }: Choice): string {
    return `.hand [data-series="${series}"]`;
  }

  #take(series: string): Choice {
    this.choose(series, series === this.#choice?.series ? this.#choice.rotation : 0);
    const hasPlace = targetsFor(this.#choice!, this.#offer).length > 0;
    this.#host.say(hasPlace ? '' : this.#host.words(layingWords).noPlace);
    return this.#choice!;
  }

  #onStack(series: string, event: MouseEvent): void {
    const byPointer = event.detail > 0;
    if (byPointer && this.#drag.moved) return;
    if (byPointer && series === this.#choice?.series) return this.#turn();
    const targets = targetsFor(this.#take(series), this.#offer);
    this.table.revealNearest(targets);
    if (targets[0] && !byPointer) void this.table.focus(targets[0]);
  }

  #turn(by: number = 1): void {
    const [choice, offer, hovered] = [this.#choice, this.#offer, this.#hovered];
    if (!choice || !canTurn(choice, offer)) return;
    // On a cell, the tile turns from the rotation that it shows there.
    const shown = hovered ? placementFor(choice, hovered, offer) : choice;
    const rotation = (shown.rotation + by + EDGES) % EDGES;
    this.choose(choice.series, rotation);
    this.#host.announce(describeTile(this.#host.language, seriesIn(offer.tiles, choice.series), rotation));
    if (prefersStillness()) return;
    for (const art of this.#host.renderRoot.querySelectorAll(`${this.#stack(choice)} .art,.ghost .art`)) {
      art.animate({ transform: [`rotate(${-60 * by}deg)`, 'none'] }, { duration: 160, easing: 'ease-out' });
    }
  }

  #hover(cell?: Cell): void {
    if ((cell && formatCell(cell)) === (this.#hovered && formatCell(this.#hovered))) return;
    this.#hovered = cell;
    if (cell) this.#forgetRefusal();
    this.#host.requestUpdate();
  }

  #cellUnder(point: Point): Cell | undefined {
    const isOnTable = this.#host.shadowRoot!.elementFromPoint(point.x, point.y)?.closest('.table');
    return isOnTable ? this.table.cellAt(point) : undefined;
  }

  #drop(from: Spot, cell?: Cell): void {
    const choice = this.#choice;
    if (!choice || (cell && !includesCell(this.#offer.placed, cell) && this.#put(choice, cell, from))) return;
    this.#host.sky.fly(this.#art(choice), from, this.#host.sky.spotOf(this.#stack(choice)));
    this.reset();
  }

  #pick(cell: Cell): void {
    const choice = this.#choice;
    const tile = this.#offer.placed.find((other) => includesCell([other], cell));
    if (tile) this.#handlers.pickTile?.(tile);
    else if (choice) this.#put(choice, cell, this.#host.sky.spotOf(this.#stack(choice)));
    else this.#handlers.pickCell?.(cell);
  }

  /** Lays the tile or shows why not. Returns false if it does neither. */
  #put(choice: Choice, cell: Cell, from?: Spot): boolean {
    const { check, lay } = this.#handlers;
    const offer = this.#offer;
    const isTarget = includesCell(targetsFor(choice, offer), cell);
    const tile = isTarget || !check ? placementFor(choice, cell, offer) : nearMiss(choice, cell, check);
    const verdict = check?.(tile);
    if (verdict && !verdict.ok) {
      this.#refuse(tile, verdict);
      return true;
    }
    if (!isTarget) return false;
    this.reset();
    this.#host.say();
    lay(tile);
    void this.table.land(tile, from, choice.rotation);
    return true;
  }

  #refuse(tile: Placement, verdict: Verdict & { ok: false }): void {
    const host = this.#host;
    this.#forgetRefusal();
    this.#refusal = { tile, faults: faultsOf(tile, verdict) };
    host.say(refusalText(host.language, verdict, this.#offer, tile));
    chime('refuse');
    this.#timer = setTimeout(() => {
      this.#refusal = undefined;
      host.requestUpdate();
      // With the keys, the tile stays on its cell, where it can be turned.
      if (host.renderRoot.querySelector('.target:focus-visible')) return;
      this.#hovered = undefined;
      host.sky.fly(this.#art(tile), this.table.spotOf(tile), host.sky.spotOf(this.#stack(tile)));
    }, REFUSAL_MS);
    this.#handlers.refused?.(tile, verdict);
  }

  #forgetRefusal(): void {
    clearTimeout(this.#timer);
    this.#refusal = undefined;
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    const choice = this.#choice;
    const isTyping = (event.target as Element).closest('input,select,textarea,.sheet');
    if (!choice || isTyping || hasModifier(event)) return;
    if (event.key === 'Escape') {
      this.#host.renderRoot.querySelector<HTMLElement>(this.#stack(choice))?.focus();
      this.#host.say();
      this.reset();
    } else if (event.key.toLowerCase() === 'r') this.#turn(event.shiftKey ? -1 : 1);
    else return;
    event.preventDefault();
  };
}
