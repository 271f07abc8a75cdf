import { formatRecord } from '../../../dist/index.js';
import { shoot } from '../actions.js';
import { roundAfter } from '../examples.js';

const FIELDS = [
  'version',
  'contact',
  'draw',
  'hand size',
  'tiles',
  'board',
  'hands',
  'reserve',
  'turn',
  'passes',
  'moves',
  'checksum',
];

const STYLES = `.fields { display: flex; flex-wrap: wrap; gap: 6px 12px; font: 17px/1.4 ui-monospace }
  .fields span { min-width: 12px }
  small { display: block; margin-right: 9px; color: #c0b2fa; font: 700 15px ui-rounded }`;

export default async function (browser) {
  const record = formatRecord(roundAfter(6, { seed: 8 }));
  const fields = record
    .split(/(?<=\.)/)
    .map((text, index) => `<span><small>${FIELDS[index]}</small>${text}</span>`);
  const page = await browser.layout(
    `<style>${STYLES}</style><pre class="fields">${fields.join('')}</pre>
    <hexacodo-board class="fill" mode="replay" names="Zoé, Papa" record="${record}"></hexacodo-board>`,
    { width: 900, height: 700 },
  );
  await page.getByRole('button', { name: 'Last move' }).click();
  return shoot(page);
}
