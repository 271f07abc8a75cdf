import { html, nothing, type TemplateResult } from 'lit';
import { seriesIn } from '../../../src/tiles.js';
import type { TileSet } from '../../../src/types.js';
import type { Messages } from '../../locales/en.js';
import { icon } from '../base/controls.js';
import { CROWN } from '../base/icons.js';
import { classes, vars } from '../base/markup.js';
import { tileArt } from '../tile/art.js';
import { tileName } from '../tile/describe.js';
import { nameTag, type Seat } from './seats.js';

export interface Ranking {
  totals: number[];
  ranks: number[];
  /** The match is over, so the ranks are shown and its winners have the crown. */
  isFinal: boolean;
  /** The round that has just ended, to count in view. */
  round?: { title: string; scores: number[]; winners: number[]; tiles: TileSet; leftovers?: string[] };
}

export function leadersOf(ranks: number[]): number[] {
  return ranks.flatMap((rank, seat) => (rank === Math.min(...ranks) ? [seat] : []));
}

/** The tiles appear one by one, each with what it costs. */
function renderLeftovers(words: Messages, tiles: TileSet, hand: string): TemplateResult {
  const leftover = (letter: string, index: number): TemplateResult => {
    const series = seriesIn(tiles, letter);
    return html`<span class="counted-in" ${vars({ order: index / hand.length })}>
      <span role="img" aria-label=${tileName(words, series)}>${tileArt(series, 0, 'small')}</span
      ><b>${series.penalty}</b>
    </span>`;
  };
  return html`<span class="leftovers">${[...hand].map(leftover)}</span>`;
}

/** A row for each seat, best first. */
export function renderRanking(
  words: Messages,
  seats: Seat[],
  { totals, ranks, isFinal, round }: Ranking,
): TemplateResult {
  const winners = isFinal || !round ? leadersOf(ranks) : round.winners;
  const row = (seat: number): TemplateResult =>
    html`<tr class=${classes({ winner: winners.includes(seat) })} part="standing" data-seat=${seat}>
      <th scope="row">
        <div class="row">
          ${isFinal ? html`<b class="rank">${ranks[seat]}</b>` : nothing} ${seats[seat]!.avatar}
          <div class="holder row wrap grow">
            <span class="row">${nameTag(seats[seat]!)}${winners.includes(seat) ? icon(CROWN) : nothing}</span>
            ${round?.leftovers ? renderLeftovers(words, round.tiles, round.leftovers[seat]!) : nothing}
          </div>
        </div>
      </th>
      ${round ? html`<td class="counted-in">${round.scores[seat]}</td>` : nothing}
      <td class=${classes({ 'counted-in': round })}><b>${totals[seat]}</b></td>
    </tr>`;
  const heading = html`<tr>
    <th scope="col">${round?.title}</th>
    <th scope="col">${words.board.score}</th>
    <th scope="col">${words.board.total}</th>
  </tr>`;
  return html`<table class="ranking">
    ${round ? heading : nothing} ${[...seats.keys()].sort((a, b) => ranks[a]! - ranks[b]!).map(row)}
  </table>`;
}
