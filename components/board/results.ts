import { html, nothing, type TemplateResult } from 'lit';
import { button, icon, once } from '../shared/controls.js';
import type { HexacodoElement } from '../shared/element.js';
import { CHART, CROWN, FLAG, PLAY, SHARE } from '../shared/icons.js';
import { names, vars } from '../shared/markup.js';
import { seriesIn, tileArt } from '../tile/art.js';
import { tileName } from '../tile/words.js';
import type { Flow } from './flow.js';

import { undoButton } from './playing.js';
import { nameTag } from './seats.js';
import { boardWords, replayWords } from './words.js';

export interface ResultActions {
  review: () => void;
  share: () => void;
}

/** One seat's row. Its leftover tiles appear one by one, each with what it costs, and then their sum. */
function standing(host: HexacodoElement, flow: Flow, seat: number): TemplateResult {
  const { game, match, winners } = flow.session;
  const { scores } = game.result!;
  const hand = flow.position.hands[seat]!;
  const isWinner = winners.includes(seat);
  const leftover = (letter: string, index: number): TemplateResult => {
    const series = seriesIn(flow.position.scene.tiles, letter);
    return html`<span class="counted-in" ${vars({ order: index / hand.length })}>
      <span role="img" aria-label=${tileName(host.language, series)}>${tileArt(series)}</span
      ><b>${series.penalty}</b>
    </span>`;
  };
  return html`<tr class=${names({ winner: isWinner })} part="standing" data-seat=${seat}>
    <th scope="row">
      <div class="row">
        ${match.over ? html`<b class="rank">${match.ranks[seat]}</b>` : nothing} ${flow.seats[seat]!.avatar}
        <div class="holder row wrap grow">
          <span class="row">${nameTag(flow.seats[seat]!)}${isWinner ? icon(CROWN) : nothing}</span>
          <span class="leftovers digits">${hand.map(leftover)}</span>
        </div>
      </div>
    </th>
    <td class="counted-in">${scores[seat]}</td>
    <td class="counted-in"><b>${match.totals[seat]}</b></td>
  </tr>`;
}

/** The end of a round: the count, the totals and what to do next. At the end of a match, the ranking. */
export function renderResults(
  host: HexacodoElement,
  flow: Flow,
  { review, share }: ResultActions,
): TemplateResult {
  const words = host.words(boardWords);
  const { session, seats } = flow;
  const { match, round, lineup } = session;
  const order = seats.map((_, seat) => seat).sort((a, b) => match.ranks[a]! - match.ranks[b]!);
  const next = once(() => host.guard(() => (match.over ? flow.keeper.start() : flow.nextRound())));
  return html`<div class="results" part="results">
    <div class="standings" role="group" tabindex="0" aria-label=${words.score}>
      <table>
        <tr>
          <th scope="col">${words.round(round, lineup.rounds)}</th>
          <th scope="col">${words.score}</th>
          <th scope="col">${words.total}</th>
        </tr>
        ${order.map((seat) => standing(host, flow, seat))}
      </table>
    </div>
    <div class="row wrap">
      ${undoButton(host, flow)}
      ${button({ icon: CHART, label: host.words(replayWords).review, part: 'review-button', onClick: once(review) })}
      ${button({ icon: SHARE, label: words.shareLink, part: 'share-button', onClick: once(share) })}
      ${
        match.over
          ? nothing
          : button({ icon: FLAG, label: words.stop, part: 'stop-button', onClick: once(() => flow.stop()) })
      }
      ${button({
        icon: PLAY,
        label: match.over ? words.again : words.nextRound,
        part: 'next-button',
        text: true,
        primary: true,
        onClick: next,
      })}
    </div>
  </div>`;
}
