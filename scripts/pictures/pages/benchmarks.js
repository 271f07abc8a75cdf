import { readFileSync } from 'node:fs';
import { shoot } from '../actions.js';

const STYLES = `body { display: grid; grid-template-columns: auto auto 1fr; gap: 8px 16px; place-content: center stretch; align-items: center; padding: 0 36px; background: #fcfaf5 }
  h1 { grid-column: 1 / -1; margin: 0; font-size: 21px }
  .bar { padding: 5px 12px; border-radius: 0 6px 6px 0; background: #d9d2c0; font-weight: 700; text-align: right }
  .wasm { background: #5a47a3; color: #fff }
  .first { margin-top: 16px }`;

/** The figures stand once, on the page, so the chart reads them there: players, Wasm and native. */
function readRows() {
  const section =
    readFileSync('docs/benchmarks.md', 'utf8').split('## Random playouts')[1]?.split('\n## ')[0] ?? '';
  const rows = [...section.matchAll(/^\| (\d) +\| ([\d,]+) +\| ([\d,]+) /gm)].map((match) => match.slice(1));
  if (!rows.length) throw new Error('docs/benchmarks.md has no table under "Random playouts".');
  return rows;
}

const numberOf = (text) => Number(text.replaceAll(',', ''));

export default async function (browser) {
  const rows = readRows();
  const longest = Math.max(...rows.flat().map(numberOf));
  const bar = (rate, classes) =>
    `<div class="bar ${classes}" style="width: ${(100 * numberOf(rate)) / longest}%">${rate}</div>`;
  const bars = rows.map(
    ([
      players,
      wasm,
      native,
    ]) => `<b class="first">${players} players</b><span class="first">Wasm core</span>${bar(wasm, 'wasm first')}
      <span></span><span>Native C++</span>${bar(native, '')}`,
  );
  const body = `<style>${STYLES}</style><h1>Random rounds a second, on one core</h1>${bars.join('')}`;
  return shoot(await browser.layout(body, { height: 280 }));
}
