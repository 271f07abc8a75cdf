import { shoot } from '../actions.js';
import { roundAfter, showRound } from '../examples.js';

const STYLES = `body { gap: 10px; padding: 0 0 20px; background: #fff }
  header { display: flex; gap: 22px; align-items: baseline; padding: 14px 28px; background: #12403a; color: #fff }
  header b { flex: 1; font-size: 22px }
  .row { gap: 24px; padding: 10px 28px 0 }
  article { flex: 0 0 230px !important }
  h1 { margin: 0; font-size: 26px; line-height: 1.15 }
  hexacodo-board { --hexacodo-surface: #f5faf9; --hexacodo-table: #e3f1ef; --hexacodo-accent: #00695f }`;

const ARTICLE = `<header><b>Riverside Games Club</b><span>News</span><span>Events</span><span>Join us</span></header>
  <div class="row">
    <article>
      <h1>The game of the month</h1>
      <p>On Saturday, the junior table will play with hexagons. Each tile has six colours, and its pips must match too.</p>
      <p>Try a round here before you come. Your game will still be there if you leave the page.</p>
    </article>
    <hexacodo-board class="fill" players="human easy" storage-key="club"></hexacodo-board>
  </div>`;

export default async function (browser) {
  const page = await browser.layout(`<style>${STYLES}</style>${ARTICLE}`, { width: 820, height: 540 });
  await showRound(page, roundAfter(6, { seed: 8 }));
  return shoot(page);
}
