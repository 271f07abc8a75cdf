import { html, nothing, type TemplateResult } from 'lit';
import type { TileSet } from '../../../src/types.js';
import type { Messages } from '../../locales/en.js';
import type { Player } from '../../models/types.js';
import { icon } from '../base/controls.js';
import { classes, vars } from '../base/markup.js';
import { renderStacks } from '../hand/hand.js';

export interface Seat {
  name: string;
  /** The person at the screen, when they have no name of their own. */
  isYou: boolean;
  /** Somebody typed the name, so a browser must not translate it. */
  isGiven: boolean;
  isAway?: boolean;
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
export const ROBOT =
  'M7 8h10q2 0 2 2v8q0 2-2 2H7q-2 0-2-2v-8q0-2 2-2zM12 8V4M2 13v2M22 13v2M9 12v1M15 12v1M10 16.5h4';
const HUES = [35, 205, 130, 330, 265, 175];
/** Far more than a seat can show. The rest would only weigh on every render. */
const LONGEST_NAME = 200;

/** `you` is the seat of the person at the screen. A person with no other at the table is that too. */
export function seatsOf({ board: words }: Messages, players: Player[], you?: number): Seat[] {
  return players.map(({ name, kind, level = '', away }, seat) => {
    const isHuman = kind === 'human';
    const isAlone =
      players.filter((other) => other.kind === kind && (isHuman || (other.level ?? '') === level)).length ===
      1;
    const given = name?.trim().slice(0, LONGEST_NAME);
    const isYou = isHuman && !given && (isAlone || seat === you);
    const bot = Object.hasOwn(words.kinds, level) ? words.kinds[level]! : level || words.bot;
    const standIn = isYou
      ? words.you
      : isHuman
        ? words.player(seat + 1)
        : isAlone
          ? bot
          : `${bot} ${seat + 1}`;
    return {
      name: given || standIn,
      isYou,
      isGiven: !!given,
      isAway: away,
      avatar: html`<span class="avatar" ${vars({ hue: HUES[seat]! })}
        >${icon(isHuman ? ANIMALS[seat]! : ROBOT)}</span
      >`,
    };
  });
}

/** The seats at a real table, where everyone is a person. */
export function seatsOfPeople(words: Messages, names: string[], you?: number): Seat[] {
  return seatsOf(
    words,
    names.map((name) => ({ kind: 'human', name })),
    you,
  );
}

export function nameTag({ name, isGiven }: Seat): TemplateResult {
  return html`<bdi class="name" title=${name} translate=${isGiven ? 'no' : nothing}>${name}</bdi>`;
}

export interface SeatFacts {
  turn?: number;
  handSizes?: number[];
  /** A line under each name, such as a total. */
  notes?: string[];
}

/** The strip above the table: a picture, a name, tiles left and whose turn it is. */
export function renderSeats(
  words: Messages,
  seats: Seat[],
  { turn, handSizes, notes }: SeatFacts,
): TemplateResult {
  return html`<div
    class=${classes({ seats: true, several: seats.length > 2, 'two-rows': seats.length > 3 })}
    role="list"
    aria-label=${words.board.seats}
    ${vars({ 'in-a-row': Math.ceil(seats.length / 2) })}
  >
    ${seats.map((seat, index) => {
      const held = handSizes?.[index];
      const note = seat.isAway ? words.board.away : notes?.[index];
      return html`<div
        class=${classes({ seat: true, away: seat.isAway })}
        part=${classes({ seat: true, current: index === turn })}
        role="listitem"
        aria-current=${index === turn}
        data-seat=${index}
      >
        ${seat.avatar}
        ${held === undefined ? nothing : html`<span class="count" aria-hidden="true">${held}</span>`}
        <span class="who"
          >${nameTag(seat)} ${note ? html`<small class="name">${note}</small>` : nothing}</span
        >
        <span class="unseen">${held === undefined ? nothing : words.tile.tiles(held)}</span>
      </div>`;
    })}
  </div>`;
}

/** The hands of every seat but one, face up. */
export function renderOpenHands(
  words: Messages,
  seats: Seat[],
  tiles: TileSet,
  hands: string[],
  except?: number,
): TemplateResult {
  return html`<div class="open-hands" role="group" tabindex="0" aria-label=${words.board.hands}>
    ${hands.map((hand, seat) =>
      seat === except
        ? nothing
        : html`<div class="row" role="group" aria-label=${seats[seat]!.name}>
            ${seats[seat]!.avatar} ${renderStacks(words, tiles, hand, 'small')}
          </div>`,
    )}
  </div>`;
}

export function describeWinners(words: Messages, seats: Seat[], winners: number[], ofMatch: boolean): string {
  const { share, wins } = words.board;
  const { name, isYou } = seats[winners[0]!]!;
  return winners.length > 1
    ? share(
        winners.map((seat) => seats[seat]!.name),
        ofMatch,
      )
    : wins(name, isYou, ofMatch);
}
