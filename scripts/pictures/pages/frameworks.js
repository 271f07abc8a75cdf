import { shoot } from '../actions.js';
import { roundAfter, showRound } from '../examples.js';
import { listing } from '../markup.js';

const COMPONENT = `
import 'hexacodo/board';

export function Game({ onMove }) {
  return (
    <hexacodo-board
      players="human expert"
      names="Zoé"
      onhexacodo-move={onMove}
    />
  );
}`;

export default async function (browser) {
  const page = await browser.layout(
    `<style>pre { align-content: center; font-size: 17px }</style>
    <div class="row">${listing(COMPONENT)}
    <hexacodo-board class="fill" players="human expert" names="Zoé"></hexacodo-board></div>`,
    { width: 840, height: 500 },
  );
  await showRound(page, roundAfter(4, { seed: 13 }));
  return shoot(page);
}
