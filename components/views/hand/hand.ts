import { html, nothing, type TemplateResult } from 'lit';
import { copiesIn, isJoker } from '../../../src/tiles.js';
import type { Series, TileSet } from '../../../src/types.js';
import type { Messages } from '../../locales/en.js';
import { icon } from '../base/controls.js';
import { LAST } from '../base/icons.js';
import { hasModifier } from '../base/keys.js';
import { classes } from '../base/markup.js';
import { stepInList } from '../table/geometry.js';
import { tileArt, tileBack } from '../tile/art.js';
import { describeTile } from '../tile/describe.js';
import type { TileSize } from '../tile/look.js';
import { canTurn, targetsFor, type Choice, type Offer } from './gesture.js';

export interface Stack {
  series: Series;
  count: number;
}

/** One stack for each series held, in the order of the tile set. */
export function stacksOf(tiles: TileSet, hand: Iterable<string>): Stack[] {
  return tiles
    .map((series) => ({ series, count: copiesIn(hand, series.series) }))
    .filter(({ count }) => count);
}

/** The count lies beside the tile, with a sign and no disc, so that it hides nothing and is not taken for a label. */
function pile({ series, count }: Stack, rotation: number = 0, size?: TileSize): TemplateResult {
  return html`<span class="pile">${tileArt(series, rotation, size)}</span>
    ${count > 1 ? html`<span class="copies">×${count}</span>` : nothing}`;
}

/** A hand to look at, not to play from: another seat's, or one on paper. */
export function renderStacks(
  words: Messages,
  tiles: TileSet,
  hand: Iterable<string>,
  size?: TileSize,
): TemplateResult {
  return html`<span class="stacks">
    ${stacksOf(tiles, hand).map(
      (stack) =>
        html`<span
          class="stack"
          role="img"
          aria-label="${stack.count} × ${describeTile(words, stack.series, 0)}"
        >
          ${pile(stack, 0, size)}
        </span>`,
    )}
  </span>`;
}

export interface HandView {
  offer: Offer;
  choice?: Choice;
  /** The series that a hint points at. */
  hinted?: string;
  /** The series of a tile that has just been drawn. */
  drawn?: string;
  /** The series whose stack has the focus. */
  focused?: string;
  /** The series of the tile that the person has touched on the table. */
  touched?: string;
  hasLabels: boolean;
  onFocus: () => void;
  onPress: (series: string, event: PointerEvent) => void;
  onTouchMove: EventListenerObject;
  onClick: (series: string, event: MouseEvent) => void;
}

function moveFocus(event: KeyboardEvent): void {
  const stacks = [...(event.currentTarget as Element).querySelectorAll('button')];
  const next = stepInList(event.key, stacks.indexOf(event.target as HTMLButtonElement), stacks.length);
  if (next === undefined || hasModifier(event)) return;
  event.preventDefault();
  // After a click, WebKit would not show where an arrow has moved the focus.
  stacks[next]!.focus({ focusVisible: true });
}

/** The hand is one stop for Tab, on the chosen stack or else the first that can be laid. Arrows reach the others. */
export function renderHand(words: Messages, view: HandView): TemplateResult {
  const { offer, choice, hinted, drawn, focused, touched, hasLabels, onFocus, onPress, onClick } = view;
  const stacks = stacksOf(offer.tiles, offer.hand);
  const placesOf = (series: string): number | undefined =>
    offer.allowed && !offer.disabled ? targetsFor({ series, rotation: 0 }, offer).length : undefined;
  const letters = stacks.map(({ series }) => series.series);
  const tabStop = [focused, choice?.series, hinted, letters.find(placesOf), letters[0]].find(
    (letter) => letter && letters.includes(letter),
  );

  return html`<div
    class="hand"
    role="toolbar"
    aria-label=${offer.label ?? words.laying.hand}
    @keydown=${moveFocus}
    @focusin=${onFocus}
    @focusout=${onFocus}
    @touchmove=${view.onTouchMove}
  >
    ${offer.tiles.map(({ series: letter }) => {
      // Each series has its slot, so that a stack keeps its button while others come and go.
      const stack = stacks[letters.indexOf(letter)];
      if (!stack) return nothing;
      const selected = letter === choice?.series;
      const rotation = selected ? choice.rotation : 0;
      const places = placesOf(letter);
      const notes = `${offer.label ? '' : words.laying.held(stack.count)} ${places === undefined ? '' : words.laying.places(places)}`;
      // Voice control goes by the text on a button, so its name must hold that text.
      const text = hasLabels && stack.count > 1 && !isJoker(stack.series) ? ` ${letter} ×${stack.count}` : '';
      return html`<button
        type="button"
        class=${classes({ stack: true, dim: places === 0, hinted: letter === hinted, drawn: letter === drawn, 'same-series': letter === touched, many: stack.count > 1 })}
        part=${classes({ [`hand-tile series-${letter}`]: true, selected })}
        data-series=${letter}
        data-follows
        ?data-drags=${!offer.disabled && !offer.isPickOnly}
        ?data-repeats=${selected && canTurn(choice, offer)}
        tabindex=${letter === tabStop ? 0 : -1}
        aria-label="${describeTile(words, stack.series, rotation)} ${notes}${text}"
        aria-pressed=${selected}
        aria-disabled=${offer.disabled ? 'true' : nothing}
        @pointerdown=${(event: PointerEvent) => offer.disabled || onPress(letter, event)}
        @click=${(event: MouseEvent) => offer.disabled || onClick(letter, event)}
      >
        ${pile(stack, rotation)}
      </button>`;
    })}
  </div>`;
}

export interface ReserveView {
  label: string;
  count: number;
  /** It is the one thing to tap. */
  invites?: boolean;
  disabled?: boolean;
  /** Also called while it is disabled, so that the person can be told why. */
  onClick: () => void;
}

/** The reserve, face down. Once it is empty, it shows an arrow to pass. */
export function renderReserve({ label, count, invites, disabled, onClick }: ReserveView): TemplateResult {
  return html`<button
    type="button"
    class=${classes({ 'stack reserve': true, many: count > 1, dim: !count && !invites, invites })}
    part="draw-button"
    title=${label}
    aria-label=${label}
    aria-disabled=${disabled ? 'true' : nothing}
    ?data-autofocus=${invites}
    @click=${() => onClick()}
  >
    <span class="pile">${tileBack}<b>${count || icon(LAST)}</b></span>
  </button>`;
}
