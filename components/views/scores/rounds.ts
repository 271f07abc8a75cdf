import { html, type TemplateResult } from 'lit';
import type { Messages } from '../../locales/en.js';
import type { Totals } from '../../models/scores/types.js';
import { button } from '../base/controls.js';
import { PENCIL } from '../base/icons.js';
import { classes } from '../base/markup.js';
import { nameTag, type Seat } from '../seats/seats.js';

/** A phone has room for this many names side by side. */
const ROOMY_SEATS = 3;

/** A line for each round, with the button that corrects it, then the totals and the ranks. */
export function renderRounds(
  words: Messages,
  seats: Seat[],
  { results, totals, ranks }: Totals,
  onCorrect: (round: number) => void,
): TemplateResult {
  const line = (heading: unknown, values: number[]): TemplateResult =>
    html`<tr>
      <th scope="row">${heading}</th>
      ${values.map((value) => html`<td>${value}</td>`)}
    </tr>`;
  const pencil = (round: number): TemplateResult =>
    button({ icon: PENCIL, label: words.scores.correct(round + 1), onClick: () => onCorrect(round) });
  return html`<table class=${classes({ rounds: true, crowded: seats.length > ROOMY_SEATS })} part="rounds">
    <thead>
      <tr>
        <th scope="col">${words.scores.round}</th>
        ${seats.map((seat) => html`<th scope="col"><div class="player-heading">${seat.avatar}${nameTag(seat)}</div></th>`)}
      </tr>
    </thead>
    <tbody>
      ${results.map(({ scores }, round) => line(html`${round + 1}${pencil(round)}`, scores))}
    </tbody>
    <tfoot>
      ${line(words.board.total, totals)} ${line(words.scores.rank, ranks)}
    </tfoot>
  </table>`;
}
