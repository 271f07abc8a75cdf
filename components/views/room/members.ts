// Who is in a room, and what they will play.
import { html, nothing, type TemplateResult } from 'lit';
import type { RoomSeat, RoomSettings } from '../../../src/online/types.js';
import { DEFAULT_TILES, resolveRules } from '../../../src/rules.js';
import { sameTiles } from '../../../src/tiles.js';
import type { RoomMessages } from '../../locales/room.js';
import type { MatchKind } from '../../models/match/types.js';
import { button } from '../base/controls.js';
import { classes } from '../base/markup.js';
import { nameTag, seatsOf } from '../seats/seats.js';

export interface MembersView {
  seats: RoomSeat[];
  /** The seat of the person at the screen. */
  seat?: number;
  /** Only the room's maker has this. */
  onGiveToBot?: (seat: number) => void;
}

/** A server does not give the last person's seat to a bot. */
export function hasSeatToSpare(seats: RoomSeat[]): boolean {
  return seats.filter(({ kind }) => kind === 'human').length > 1;
}

export function renderMembers(
  words: RoomMessages,
  { seats, seat: own, onGiveToBot }: MembersView,
): TemplateResult {
  const mayGive = onGiveToBot && hasSeatToSpare(seats);
  return html`<ul aria-label=${words.board.seats}>
    ${seatsOf(words, seats, own).map((shown, seat) => {
      const { free, away, standIn, kind } = seats[seat]!;
      const isAway = away && !free && kind === 'human';
      const isOwn = seat === own && !shown.isYou;
      const note = standIn ? words.room.botPlays : isAway ? words.board.away : isOwn && words.board.you;
      const give = { label: words.room.giveToBot, part: 'bot-button', onClick: () => onGiveToBot!(seat) };
      return html`<li
        class=${classes({ member: true, free, away: isAway })}
        part=${classes({ member: true, free })}
      >
        ${shown.avatar}
        <span class="who"
          >${free ? words.room.free : nameTag(shown)} ${note ? html`<small>${note}</small>` : nothing}</span
        >
        ${mayGive && (free || isAway) ? button(give) : nothing}
      </li>`;
    })}
  </ul>`;
}

/** The choices of the room's maker. A house rule is named only where it is not the usual one. */
export function renderSettingsSummary(
  { room, newGame }: RoomMessages,
  { rounds, rules, hints, nextOpener, deal }: RoomSettings,
  kind?: MatchKind,
): TemplateResult {
  const usual = resolveRules({});
  const rule = ([label, , other]: string[]): string => `${label} · ${other}`;
  const facts = [
    kind && newGame[kind],
    rounds ? room.rounds(rounds) : `${newGame.rounds} · ${newGame.untilStop}`,
    hints ? room.hints : room.noHints,
    !sameTiles(rules.tiles, DEFAULT_TILES) && room.otherTiles,
    rules.handSize !== usual.handSize && `${newGame.handSize} · ${rules.handSize}`,
    rules.contact !== usual.contact && rule(newGame.contact),
    rules.draw !== usual.draw && rule(newGame.draw),
    !kind && nextOpener === 'rotate' && rule(newGame.nextOpener),
    !kind && deal === 'even' && rule(newGame.deal),
  ];
  return html`<p class="chips">
    ${facts.filter(Boolean).map((fact) => html`<span class="chip">${fact}</span> `)}
  </p>`;
}
