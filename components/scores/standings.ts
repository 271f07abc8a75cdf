import { html, nothing, type TemplateResult } from 'lit';
import { describeWinners as describeSeats } from '../board/narration.js';
import { nameTag, type Seat } from '../board/seats.js';
import { boardWords } from '../board/words.js';
import { button, icon, once } from '../shared/controls.js';
import { CROWN } from '../shared/icons.js';
import { PENCIL } from '../shared/journal.js';
import { names } from '../shared/markup.js';
import type { Standings } from './sheet.js';
import { scoreWords } from './words.js';

export function describeWinners(language: string, seats: Seat[], { ranks }: Standings): string {
  return describeSeats(
    language,
    seats.filter((_, seat) => ranks[seat] === 1),
    true,
  );
}

/** The final ranking, best first. */
export function renderRanking(seats: Seat[], { ranks, totals }: Standings): TemplateResult {
  const order = seats.map((_, seat) => seat).sort((a, b) => ranks[a]! - ranks[b]!);
  return html`<div class="ranking" role="list">
    ${order.map(
      (seat) =>
        html`<div class=${names({ row: true, winner: ranks[seat] === 1 })} part="standing" role="listitem">
          <b class="rank">${ranks[seat]}</b> ${seats[seat]!.avatar}
          <span class="row grow">${nameTag(seats[seat]!)}${ranks[seat] === 1 ? icon(CROWN) : nothing}</span>
          <b class="total">${totals[seat]}</b>
        </div>`,
    )}
  </div>`;
}

/** A line for each round, whose number is the button that corrects it, then the totals and the ranks. */
export function renderRounds(
  language: string,
  seats: Seat[],
  { results, totals, ranks }: Standings,
  onCorrect: (round: number) => void,
): TemplateResult {
  const words = scoreWords(language);
  const line = (heading: unknown, values: number[]): TemplateResult =>
    html`<tr>
      <th scope="row">${heading}</th>
      ${values.map((value) => html`<td>${value}</td>`)}
    </tr>`;
  return html`<table part="rounds">
    <thead>
      <tr>
        <th scope="col">${words.round}</th>
        ${seats.map((seat) => html`<th scope="col">${seat.avatar}${nameTag(seat)}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${results.map(({ scores }, round) =>
        line(
          html`${round + 1}${button({ icon: PENCIL, label: words.correct(round + 1), onClick: once(() => onCorrect(round)) })}`,
          scores,
        ),
      )}
    </tbody>
    <tfoot>
      ${line(boardWords(language).total, totals)} ${line(words.rank, ranks)}
    </tfoot>
  </table>`;
}
