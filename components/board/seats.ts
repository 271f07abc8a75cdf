import { html, nothing, type TemplateResult } from 'lit';
import { renderStacks } from '../laying/hand.js';
import { icon } from '../shared/controls.js';
import { names, vars } from '../shared/markup.js';
import { tileWords } from '../tile/words.js';
import { HUMAN } from './options.js';
import type { Position } from './position.js';
import { boardWords } from './words.js';

export interface Seat {
  name: string;
  /** The only person at the table, with no name of their own. */
  isYou: boolean;
  avatar: TemplateResult;
}

// A picture for each seat, so that a child who cannot read knows their own.
const EYES = 'M9 13v.3M15 13v.3';
const CAT = `M4 13V4l5 3h6l5-3v9c0 9-16 9-16 0z${EYES}M11 16h2`;
const RABBIT = `M7 10C3 0 12 0 10.5 9h3C12 0 21 0 17 10c7 14-17 14-10 0z${EYES}M11.5 16.5h1`;
const BEAR = `M5 10a3 3 0 1 1 4-4h6a3 3 0 1 1 4 4c5 14-19 14-14 0z${EYES}M11 16h2l-1 1z`;
const FISH = 'M2 12c5-8 11-7 15-1l5-4v10l-5-4c-4 6-10 7-15-1zM8 11v.3';
const OWL = 'M5 4c4 3 10 3 14 0v10c0 9-14 9-14 0zM9 10v1.5M15 10v1.5M11 15l1 1.5 1-1.5';
const FROG = 'M5 10a3.2 3.2 0 1 1 6-2h2a3.2 3.2 0 1 1 6 2c9 13-23 13-14 0zM8 8v.3M16 8v.3M8 14q4 3 8 0';
const ANIMALS = [CAT, RABBIT, BEAR, FISH, OWL, FROG];
const ROBOT =
  'M7 8h10q2 0 2 2v8q0 2-2 2H7q-2 0-2-2v-8q0-2 2-2zM12 8V4M2 13v2M22 13v2M9 12v1M15 12v1M10 16.5h4';
const HUES = [35, 205, 130, 330, 265, 175];

export function seatsOf(language: string, players: string[], given: string[]): Seat[] {
  const words = boardWords(language);
  return players.map((kind, seat) => {
    const isAlone = players.indexOf(kind) === players.lastIndexOf(kind);
    const isYou = kind === HUMAN && isAlone && !given[seat];
    const bot = `${Object.hasOwn(words.kinds, kind) ? words.kinds[kind] : kind}${isAlone ? '' : ` ${seat + 1}`}`;
    return {
      name: given[seat] || (isYou ? words.you : kind === HUMAN ? words.player(seat + 1) : bot),
      isYou,
      avatar: html`<span class="avatar" ${vars({ hue: HUES[seat]! })}>
        ${icon(kind === HUMAN ? ANIMALS[seat]! : ROBOT)}
      </span>`,
    };
  });
}

export function nameTag({ name }: Seat): TemplateResult {
  return html`<bdi class="name" title=${name}>${name}</bdi>`;
}

/** The strip above the table: a picture, a name, tiles left, whose turn it is, and totals from the second round. */
export function renderSeats(
  language: string,
  seats: Seat[],
  { turn, hands }: { turn?: number; hands?: { length: number }[] },
  totals?: number[],
): unknown {
  const words = boardWords(language);
  return html`<div class="seats" role="list" aria-label=${words.seats}>
    ${seats.map((seat, index) => {
      const held = hands?.[index]!.length;

      const tiles = held === undefined ? '' : tileWords(language).tiles(held);
      return html`<div
        class="seat"
        part=${names({ seat: true, current: index === turn })}
        role="listitem"
        aria-current=${index === turn}
        data-seat=${index}
      >
        ${seat.avatar} ${tiles ? html`<span class="count" aria-hidden="true">${held}</span>` : nothing}
        <span class="who"
          >${nameTag(seat)}
          ${totals && html`<small class="name">${words.total} ${totals[index]}</small>`}</span
        >
        <span class="unseen">${tiles}</span>
      </div>`;
    })}
  </div>`;
}

/** The hands of every seat but one, face up. */
export function renderOpenHands(
  language: string,
  seats: Seat[],
  position: Position,
  except?: number,
): unknown {
  return html`<div
    class="open-hands digits"
    role="group"
    tabindex="0"
    aria-label=${boardWords(language).hands}
  >
    ${position.hands?.map((hand, seat) =>
      seat === except
        ? nothing
        : html`<div class="row" role="group" aria-label=${seats[seat]!.name}>
            ${seats[seat]!.avatar} ${renderStacks(language, position.scene.tiles, hand)}
          </div>`,
    )}
  </div>`;
}
