import { html, nothing, type TemplateResult } from 'lit';
import { MIN_PLAYERS } from '../../src/limits.js';
import type { Seat } from '../board/seats.js';
import { newGameWords } from '../board/words.js';
import { button, once } from '../shared/controls.js';
import { counter } from '../shared/counter.js';
import type { HexacodoElement } from '../shared/element.js';
import { CLOSE } from '../shared/icons.js';
import type { Journal } from '../shared/journal.js';
import { tileArt } from '../tile/art.js';
import { tileName } from '../tile/words.js';
import { KINDS, removed, replaced, standingsOf, uncounted, type Leftovers, type Sheet } from './sheet.js';
import { scoreWords } from './words.js';

export interface PlayersView {
  journal: Journal<Sheet>;
  seats: Seat[];
  leftovers: Leftovers;
  /** What each score adds to. A correction has none, and leaves the names alone. */
  totals?: number[];
  onCount: (leftovers: Leftovers) => void;
}

/** A line for each player: their name, a counter for each kind of tile, and the score that those make. */
export function renderPlayers(host: HexacodoElement, view: PlayersView): TemplateResult[] {
  const { journal, seats, leftovers, totals, onCount } = view;
  const { names, rounds } = journal.state!;
  const lineup = host.words(newGameWords);
  const scores = standingsOf(names.length, [leftovers]).totals;
  const canLeave = !rounds.length && names.length > MIN_PLAYERS;

  return seats.map(({ name, avatar }, seat) => {
    const counts = leftovers[seat]!;
    const rename = (event: Event): unknown =>
      journal.write({ names: replaced(names, seat, (event.target as HTMLInputElement).value.trim()) });
    const leave = (): unknown =>
      journal.write({ names: removed(names, seat), draft: removed(leftovers, seat) });
    const counters = KINDS.map(({ sample }, kind) =>
      counter(host, {
        art: tileArt(sample),
        name: `${name}, ${kind ? tileName(host.language, sample) : host.words(scoreWords).standard}`,
        count: counts[kind]!,
        full: !uncounted(leftovers, kind),
        onChange: (count) => onCount(replaced(leftovers, seat, replaced(counts, kind, count))),
      }),
    );
    return html`<div class="player" part="player" role="group" aria-label=${name}>
      <div class="row">
        ${avatar}
        <input
          class="name grow"
          type="text"
          dir="auto"
          autocomplete="off"
          aria-label=${lineup.name(seat + 1)}
          placeholder=${name}
          ?disabled=${!totals}
          .value=${names[seat]!}
          @change=${rename}
        />
        ${canLeave ? button({ icon: CLOSE, label: lineup.remove(seat + 1), onClick: once(leave) }) : nothing}
      </div>
      <div class="kinds row wrap">${counters}</div>
      <span class="sum">
        ${totals && rounds.length ? `${totals[seat]} + ` : nothing}<b class="total">${scores[seat]}</b>
      </span>
    </div>`;
  });
}
