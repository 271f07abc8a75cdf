import { shoot } from '../actions.js';
import { roundAfter, showRound } from '../examples.js';

const THEMES = [
  {
    surface: '#fff',
    table: '#e3f1ef',
    text: '#12302e',
    accent: '#00695f',
    'on-accent': '#fff',
    radius: '4px',
  },
  { surface: '#1c1e23', table: '#2b2f37', text: '#ece9e2', accent: '#c0b2fa', 'on-accent': '#1c1e23' },
  {
    surface: '#fff6ee',
    table: '#ffdfc7',
    text: '#4a2410',
    accent: '#a63d0b',
    'on-accent': '#fff',
    radius: '32px',
  },
];

function board(theme) {
  const style = Object.entries(theme).map(([name, value]) => `--hexacodo-${name}: ${value}`);
  return `<hexacodo-board class="fill" style="${style.join(';')}"></hexacodo-board>`;
}

export default async function (browser) {
  const page = await browser.layout(`<div class="row">${THEMES.map(board).join('')}</div>`, {
    width: 1020,
    height: 540,
  });
  await showRound(page, roundAfter(4, { seed: 13 }));
  return shoot(page);
}
