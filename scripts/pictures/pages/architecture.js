import { shoot } from '../actions.js';

/** From the top down. Each layer imports only from those below it. */
const LAYERS = [
  { 'demo/': 'The site', 'server/': 'The rooms' },
  { 'components/entries/': 'What each script and module carries' },
  { 'components/elements/': 'Attributes, events and wiring' },
  { 'components/views/': 'Templates, styles and gestures', 'components/models/': 'State, with no DOM' },
  { 'src/': 'The typed facade, which checks all input' },
  { 'assembly/': 'Every rule and the solvers, compiled to Wasm' },
];

const STYLES = `body { gap: 0; padding: 20px 40px }
  .card { display: grid; place-content: center; padding: 0; border: 2px solid #5a47a3; text-align: center }
  .row:last-child .card { background: #5a47a3; color: #fff }
  code { font-size: 17px; font-weight: 700 }
  svg { align-self: center; fill: none; stroke: #5a47a3; stroke-width: 2 }`;
const ARROW = '<svg width="14" height="20"><path d="M7 0v18M1 12l6 6 6-6"/></svg>';

export default async function (browser) {
  const box = ([folder, job]) => `<div class="card"><code>${folder}</code>${job}</div>`;
  const rows = LAYERS.map((layer) => `<div class="row">${Object.entries(layer).map(box).join('')}</div>`);
  return shoot(
    await browser.layout(`<style>${STYLES}</style>${rows.join(ARROW)}`, { width: 700, height: 500 }),
  );
}
