import { shoot, stack } from '../actions.js';
import { roundAfter, showRound } from '../examples.js';

export default async function (browser) {
  const page = await browser.layout(
    `<hexacodo-board class="fill"></hexacodo-board>
    <div class="card"><b>The name that a screen reader is given:</b><br><q></q></div>`,
    { width: 760, height: 620, storage: { 'hexacodo:settings': { shapes: true } } },
  );
  const game = roundAfter(6, { seed: 8 });
  await showRound(page, game);
  await stack(page, game.legalMoves()[0].series).press('Enter');
  const name = await page.locator('[part~="target"]:focus').getAttribute('aria-label');
  await page.locator('q').evaluate((quote, text) => (quote.textContent = text), name);
  return shoot(page);
}
