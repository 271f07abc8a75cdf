import { shoot } from '../actions.js';
import { figure } from '../markup.js';

const tile = (series) =>
  figure(`<hexacodo-tile series="${series}" labels="off" style="width: 100%"></hexacodo-tile>`, series);
const diagram = (attempt) =>
  `<hexacodo-board class="fill" mode="diagram" position="1r0@0,0" attempt="${attempt}"></hexacodo-board>`;

export default async function (browser) {
  const page = await browser.layout(
    `<div class="row" style="flex: none">${[...'123456PC'].map(tile).join('')}</div>
    <div class="row">${diagram('1r3@1,0')}${diagram('2r3@1,0')}</div>`,
    { width: 720, height: 400 },
  );
  return shoot(page);
}
