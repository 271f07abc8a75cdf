import { defaultTiles } from 'hexacodo';
import { html, type TemplateResult } from 'lit';
import { showPage } from '../shell/page.js';
import { inGroupsOf, page, printControls } from './printing.js';

const en = {
  title: 'Tiles to cut out',
  lead: 'The 64 tiles, to print on card. Each colour also has its own shape, so they work in black and white.',
  size: 'Size',
  sizes: { small: 'Small (2 cm)', large: 'Large (4 cm)' },
  warning: 'Small parts: not for children under 36 months.',
};

const fr: typeof en = {
  title: 'Pions à découper',
  lead: 'Les 64 pions, à imprimer sur du carton. Chaque couleur a aussi sa forme\u00a0: ils restent lisibles en noir et blanc.',
  size: 'Taille',
  sizes: { small: 'Petits (2\u00a0cm)', large: 'Grands (4\u00a0cm)' },
  warning: 'Petits éléments\u00a0: ne convient pas aux enfants de moins de 36\u00a0mois.',
};

const TILES_A_PAGE = { large: 16, small: 64 };
type Size = keyof typeof TILES_A_PAGE;

const BOX = defaultTiles().flatMap(({ series, copies }) => [...series.repeat(copies)]);
let size: Size = 'large';

function sizeField(words: typeof en): TemplateResult {
  const onChange = ({ target }: Event): void => {
    size = (target as HTMLSelectElement).value as Size;
    redraw();
  };
  const option = (value: Size): TemplateResult =>
    html`<option value=${value} ?selected=${value === size}>${words.sizes[value]}</option>`;
  return html`<label class="field">
    ${words.size}
    <select @change=${onChange}>
      ${option('large')}${option('small')}
    </select>
  </label>`;
}

const redraw = showPage({
  section: 'puzzles',
  words: { en, fr },
  content: (words, language) =>
    html`<div class="intro screen-only">
        <h1>${words.title}</h1>
        <p>${words.lead}</p>
      </div>
      <div class="panel options screen-only">
        ${sizeField(words)}
        <div class="row actions">${printControls(language)}</div>
      </div>
      ${inGroupsOf(TILES_A_PAGE[size], BOX).map((group) =>
        page(
          language,
          html`<p class="rule">${words.warning}</p>`,
          html`<div class="cut-outs ${size}">
            ${group.map((series) => html`<hexacodo-tile series=${series}></hexacodo-tile>`)}
          </div>`,
        ),
      )}`,
});
