import { shoot } from '../actions.js';
import { roundAfter, showRound } from '../examples.js';
import { listing } from '../markup.js';

const BOARD = '<hexacodo-board players="human easy" names="Zoé"></hexacodo-board>';

export default async function (browser) {
  const page = await browser.layout(
    `<style>hexacodo-board { height: 500px }</style>
    ${listing(`<script src="hexacodo.js"></script>\n${BOARD}`)}${BOARD}`,
    { width: 800, height: 624 },
  );
  await showRound(page, roundAfter(6, { seed: 11 }));
  return shoot(page);
}
