import { part, press, shoot, stack } from '../actions.js';
import { roundAfter, showRound } from '../examples.js';

/** Each part to name, and the side of the board on which its name stands. */
const PARTS = {
  seat: 'left',
  tile: 'left',
  'undo-button': 'left',
  'hand-tile': 'left',
  'new-game-button': 'right',
  target: 'right',
  'hint-button': 'right',
  'draw-button': 'right',
};

const STYLES = `body { padding: 16px 190px }
  .name { position: absolute; display: flex; align-items: center; translate: 0 -50%; color: #b3124f; font: 600 17px ui-monospace; white-space: nowrap }
  .name::after { flex: 1; margin-inline-start: 8px; border-top: 2px solid; content: '' }
  .name::before { order: 1; padding: 5px; border-radius: 50%; background: #b3124f; outline: 2px solid #fff; content: '' }
  .right { direction: rtl }`;

/** Runs in the page. Of the elements that have the part, it points at the one nearest to that side. */
function addName(elements, { name, side }) {
  const gapOf = (box) => (side === 'left' ? box.left : innerWidth - box.right);
  const [box] = elements
    .map((element) => element.getBoundingClientRect())
    .sort((a, b) => gapOf(a) - gapOf(b));
  const style = `top: ${box.top + box.height / 2}px; ${side}: 16px; width: ${gapOf(box) - 8}px`;
  document.body.insertAdjacentHTML('beforeend', `<div class="name ${side}" style="${style}">${name}</div>`);
}

export default async function (browser) {
  const page = await browser.layout(
    `<style>${STYLES}</style><hexacodo-board class="fill"></hexacodo-board>`,
    { width: 860, height: 540 },
  );
  const game = roundAfter(6, { seed: 8 });
  await showRound(page, game);
  await press(stack(page, game.legalMoves()[0].series));
  for (const [name, side] of Object.entries(PARTS))
    await part(page, name).evaluateAll(addName, { name, side });
  return shoot(page);
}
