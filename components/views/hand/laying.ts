import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { formatCell, includesCell } from '../../../src/cells.js';
import { nearMiss, rotationsOn } from '../../../src/rotations.js';
import { EDGES, seriesIn } from '../../../src/tiles.js';
import type { Cell, Placement, Verdict } from '../../../src/types.js';
import { type Edge, faultsOf, type Refused } from '../../../src/verdict.js';
import { prefersReducedMotion, type Spot } from '../base/animation-layer.js';
import { button } from '../base/controls.js';
import { afterFrame } from '../base/frames.js';
import { CLOSE, TURN } from '../base/icons.js';
import { hasModifier } from '../base/keys.js';
import type { Point } from '../base/plane.js';
import type { ViewHost } from '../host.js';
import { describeRefusal } from '../table/describe.js';
import { tileOn } from '../table/geometry.js';
import type { Scene } from '../table/scene.js';
import { Table } from '../table/table.js';
import { tileArt } from '../tile/art.js';
import { describeTile } from '../tile/describe.js';
import { Drag } from './drag.js';
import { canTurn, type Choice, type Offer, openHoles, placementFor, targetsFor } from './gesture.js';
import { type HandView, renderHand } from './hand.js';

export interface LayingHandlers {
  /** What can be laid now, given the series that is chosen. There is nothing while this table is not on show. */
  offer: (chosen?: string) => Offer | undefined;
  /** What the element adds to the table, besides the targets, the ghost and the refusal. */
  scene?: () => Partial<Scene>;
  /** What a screen reader is told of the scene's `drawings` on a cell. */
  describe?: (cell: Cell) => string;
  /** Judges a placement before it is laid. Without it, whatever is put on a target is laid. */
  check?: (placement: Placement) => Verdict;
  /** Returns true if it takes a placement for another use, such as a question. The tile is then not laid. */
  intercept?: (placement: Placement) => boolean;
  lay: (placement: Placement) => void;
  /** The person has taken up a tile. */
  chose?: () => void;
  /** A placement was refused, and the person has been shown why. */
  refused?: (placement: Placement) => void;
  /** The label of a button that lays a tile in spite of a wrong contact, where that is allowed. */
  overrule?: () => string | undefined;
  /** A stack of an offer that `isPickOnly` was pressed. */
  pickSeries?: (series: string) => void;
  /** One of the scene's `pickable` tiles was picked. */
  pickTile?: (tile: Placement) => void;
  /** A free cell was picked while no tile was chosen. */
  pickCell?: (cell: Cell) => void;
}

const NO_OFFER: Offer = { tiles: [], placed: [], hand: [] };
const REFUSAL_MS = 2200;

function stackOf({ series }: Choice): string {
  return `.hand [data-series="${series}"]`;
}

/** The gesture of laying a tile: choose, turn, then tap, drag or use the keys. It knows no rules. */
export class Laying implements ReactiveController {
  readonly table: Table;
  readonly #host: ViewHost;
  readonly #handlers: LayingHandlers;
  readonly #drag: Drag;
  /** `isTapped` tells a stack that the person tapped from one that was chosen for them. */
  #choice?: Choice & { isTapped?: boolean };
  #hovered?: Cell;
  /** With `overrule`, it stays until the person has decided. */
  #refusal?: { tile: Placement; faults: Edge[]; overrule?: string };
  #timer?: number;

  constructor(host: ViewHost, handlers: LayingHandlers) {
    this.#host = host;
    this.#handlers = handlers;
    this.#drag = new Drag(host);
    this.table = new Table(host, {
      scene: () => this.#scene(),
      pick: (cell) => this.#pick(cell),
      hover: (cell) => this.#hover(cell),
      describe: handlers.describe,
    });
    host.addController(this);
  }

  /** Adding it again changes nothing, and it goes with the element. */
  hostConnected(): void {
    this.#host.renderRoot.addEventListener('keydown', this.#onKey as EventListener);
  }

  hostDisconnected(): void {
    this.#forgetRefusal();
  }

  get offer(): Offer {
    return this.#handlers.offer(this.#choice?.series) ?? NO_OFFER;
  }

  /** The chosen tile, while the offer has it. */
  get choice(): Choice | undefined {
    const { disabled, hand } = this.offer;
    return !disabled && hand.includes(this.#choice?.series ?? '') ? this.#choice : undefined;
  }

  /** What the person should do next, for the status line. */
  get prompt(): string {
    const words = this.#host.words.laying;
    if (!this.choice) return words.chooseTile;
    return this.offer.allowed ? words.chooseCell : words.turnAndPlace;
  }

  choose(series: string, rotation: number = 0): void {
    this.#forgetRefusal();
    this.table.forgetTouch();
    this.#choice = { series, rotation };
    this.#host.requestUpdate();
  }

  /** Puts the chosen tile back. Call it when the position changes by other means than this gesture. */
  reset(): void {
    this.#drag.stop();
    this.table.forgetTouch();
    this.#forgetRefusal();
    this.#choice = this.#hovered = undefined;
    this.#host.requestUpdate();
  }

  /** `overlay` is shown over the table, beside the gesture's own buttons. */
  renderTable(overlay?: unknown): TemplateResult {
    const { choice, offer } = this;
    const words = this.#host.words.laying;
    const { tile, overrule } = this.#refusal ?? {};
    // A second tap on the stack turns such a tile, so putting it back needs a button.
    const turning = html`<div class="turn">
      ${button({ icon: CLOSE, label: words.putBack, onClick: () => this.#putBack() })}
      ${button({ icon: TURN, label: words.turn, repeats: true, onClick: () => this.#turn() })}
    </div>`;
    const overruling = html`<div class="over-table">
      ${button({ label: overrule!, primary: true, onClick: () => this.#lay(tile!) })}
    </div>`;
    return this.table.render(
      html`${overlay}${overrule ? overruling : nothing}${choice && canTurn(choice, offer) ? turning : nothing}`,
    );
  }

  renderHand(marks: Pick<HandView, 'hinted' | 'drawn'> = {}): TemplateResult {
    return renderHand(this.#host.words, {
      ...marks,
      offer: this.offer,
      choice: this.choice,
      focused: (this.#host.shadowRoot?.activeElement as HTMLElement | null)?.dataset.series,
      hasLabels: this.#host.tileLook.labels === 'all',
      touched: this.table.touchedSeries,
      onFocus: () => afterFrame(() => this.#host.requestUpdate()),
      onClick: (series, event) => this.#onStack(series, event),
      onTouchMove: this.#drag.touch,
      onPress: (series, event) =>
        this.offer.isPickOnly ||
        this.#drag.press(event, {
          lift: () => this.#art(this.#take(series)),
          move: (point) => this.#hover(this.#cellUnder(point)),
          drop: (from, point) => this.#drop(from, point && this.#cellUnder(point)),
        }),
    });
  }

  #scene(): Scene | undefined {
    const [{ offer, choice }, refusal, hovered] = [this, this.#refusal, this.#hovered];
    if (offer === NO_OFFER) return undefined;
    const extra = this.#handlers.scene?.() ?? {};
    const targets = choice ? targetsFor(choice, offer) : [];
    const focused = this.#host.shadowRoot?.querySelector<HTMLElement>('.hand :focus-visible');
    const preview =
      choice &&
      hovered &&
      !offer.hasNoPreview &&
      includesCell(targets, hovered) &&
      placementFor(choice, hovered, offer);
    return {
      ...offer,
      holes: openHoles(offer),
      extent: offer.holes && [],
      targets,
      faint: !offer.allowed,
      litSeries: focused?.dataset.series ?? choice?.series,
      closeUp: offer.allowed && !this.#drag.moved ? targets : [],
      ...extra,
      hasChips: extra.hasChips || !!refusal?.overrule,
      ghost: refusal?.tile ?? (preview || extra.ghost),
      faults: [...(extra.faults ?? []), ...(refusal?.faults ?? [])],
    };
  }

  #art({ series, rotation }: Choice): unknown {
    return tileArt(seriesIn(this.offer.tiles, series), rotation);
  }

  #take(series: string): Choice {
    this.choose(series, series === this.#choice?.series ? this.#choice.rotation : 0);
    const choice = Object.assign(this.#choice!, { isTapped: true });
    this.#host.say(targetsFor(choice, this.offer).length ? '' : this.#host.words.laying.noPlace);
    this.#handlers.chose?.();
    return choice;
  }

  #putBack(): void {
    this.#host.say();
    this.reset();
  }

  #onStack(series: string, event: MouseEvent): void {
    const byPointer = event.detail > 0;
    if (this.offer.isPickOnly) return this.#handlers.pickSeries?.(series);
    if (byPointer && this.#drag.moved) return;
    const chosen = byPointer && series === this.choice?.series && this.#choice;
    if (chosen && canTurn(chosen, this.offer)) return this.#turn();
    if (chosen && chosen.isTapped) return this.#putBack();
    const targets = targetsFor(this.#take(series), this.offer);
    this.table.revealNearest(targets);
    if (targets[0] && !byPointer) void this.table.focus(targets[0]);
  }

  #turn(by: number = 1): void {
    const [{ choice, offer }, host, hovered] = [this, this.#host, this.#hovered];
    if (!choice || !canTurn(choice, offer)) return;
    // On a cell, the tile turns from the rotation that it shows there.
    const shown = hovered ? placementFor(choice, hovered, offer) : choice;
    const rotation = (shown.rotation + by + EDGES) % EDGES;
    this.choose(choice.series, rotation);
    host.say();
    host.announce(describeTile(host.words, seriesIn(offer.tiles, choice.series), rotation));
    if (prefersReducedMotion()) return;
    for (const art of host.renderRoot.querySelectorAll(`${stackOf(choice)} .art,.ghost .art`)) {
      art.animate({ transform: [`rotate(${-60 * by}deg)`, 'none'] }, { duration: 160, easing: 'ease-out' });
    }
  }

  #hover(cell?: Cell): void {
    if ((cell && formatCell(cell)) === (this.#hovered && formatCell(this.#hovered))) return;
    this.#hovered = cell;
    if (cell && !this.#refusal?.overrule) this.#forgetRefusal();
    this.#host.requestUpdate();
  }

  #cellUnder(point: Point): Cell | undefined {
    const isOnTable = this.#host.shadowRoot!.elementFromPoint(point.x, point.y)?.closest('.table');
    return isOnTable ? this.table.cellAt(point) : undefined;
  }

  #drop(from: Spot, cell?: Cell): void {
    const { choice, offer } = this;
    if (!choice || (cell && !includesCell(offer.placed, cell) && this.#put(choice, cell, from))) return;
    this.#host.animations.fly(this.#art(choice), from, this.#host.animations.spotOf(stackOf(choice)));
    this.reset();
  }

  #pick(cell?: Cell): void {
    const { choice, offer } = this;
    const tile = tileOn(offer.placed, cell);
    if (tile) this.#handlers.pickTile?.(tile);
    else if (choice && cell) this.#put(choice, cell, this.#host.animations.spotOf(stackOf(choice)));
    else if (choice) this.#putBack();
    else if (cell) this.#handlers.pickCell?.(cell);
  }

  /** Lays the tile or shows why not. Returns false if it does neither. */
  #put(choice: Choice, cell: Cell, from?: Spot): boolean {
    const { check } = this.#handlers;
    const { offer } = this;
    const isTarget = includesCell(targetsFor(choice, offer), cell);
    const tile =
      isTarget || !check
        ? placementFor(choice, cell, offer)
        : nearMiss(rotationsOn(choice.series, cell, choice.rotation), check);
    const verdict = check?.(tile);
    if (verdict && !verdict.ok) this.#refuse(tile, verdict);
    else if (!isTarget) return false;
    else if (!this.#handlers.intercept?.(tile)) this.#lay(tile, from, choice.rotation);
    return true;
  }

  #lay(tile: Placement, from?: Spot, fromRotation?: number): void {
    this.#putBack();
    this.table.land(tile, from, fromRotation);
    this.#handlers.lay(tile);
  }

  #refuse(tile: Placement, verdict: Refused): void {
    const host = this.#host;
    const overrule = verdict.code === 'mismatch' ? this.#handlers.overrule?.() : undefined;
    this.#forgetRefusal();
    this.#refusal = { tile, faults: faultsOf(tile, verdict), overrule };
    host.say(describeRefusal(host.words, this.offer, verdict, tile));
    host.chime('refuse');
    if (overrule) host.announce(overrule);
    else this.#timer = setTimeout(() => this.#returnRefused(tile), REFUSAL_MS);
    this.#handlers.refused?.(tile);
  }

  #returnRefused(tile: Placement): void {
    const host = this.#host;
    this.#refusal = undefined;
    host.requestUpdate();
    // With the keys, the tile stays on its cell, where it can be turned.
    if (this.offer === NO_OFFER || host.renderRoot.querySelector('.target:focus-visible')) return;
    this.#hovered = undefined;
    host.animations.fly(this.#art(tile), this.table.spotOf(tile), host.animations.spotOf(stackOf(tile)));
  }

  #forgetRefusal(): void {
    clearTimeout(this.#timer);
    this.#refusal = undefined;
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    const { choice } = this;
    const isTyping = (event.target as Element).closest('input,select,textarea,.sheet');
    if (!choice || isTyping || hasModifier(event)) return;
    if (event.key === 'Escape') {
      this.#host.renderRoot.querySelector<HTMLElement>(stackOf(choice))?.focus();
      this.#putBack();
    } else if (event.key.toLowerCase() === 'r') this.#turn(event.shiftKey ? -1 : 1);
    else return;
    event.preventDefault();
  };
}
