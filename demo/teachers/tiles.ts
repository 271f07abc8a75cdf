import { html, nothing, type TemplateResult } from 'lit';
import { otherBox, tilesInUse } from '../shell/box.js';
import { checkbox, valueOf } from '../shell/controls.js';
import { showPage } from '../shell/page.js';
import { inkChoice, page, printButton } from './printing.js';

const en = {
  title: 'Tiles to cut out',
  lead: 'The whole box, to print on card. Each colour also has its own shape, so the tiles work in black and white.',
  size: 'Size',
  labels: 'Print the series’ names',
  sizes: { small: 'Small (2 cm)', large: 'Large (4 cm)' },
  warning: 'Small parts: not for children under 36 months.',
};

const fr: typeof en = {
  title: 'Pions à découper',
  lead: 'Tous les pions, à imprimer sur du carton. Chaque couleur a aussi sa forme\u00a0: ils restent lisibles en noir et blanc.',
  size: 'Taille',
  labels: 'Imprimer le nom des séries',
  sizes: { small: 'Petits (2\u00a0cm)', large: 'Grands (4\u00a0cm)' },
  warning: 'Petits éléments\u00a0: ne convient pas aux enfants de moins de 36\u00a0mois.',
};

const TILES_A_PAGE = { large: 16, small: 64 };
type Size = keyof typeof TILES_A_PAGE;

let size: Size = 'large';
let hasLabels = true;
let isGrey = false;

function toggleInk(): void {
  isGrey = !isGrey;
  redraw();
}

function toggleLabels(): void {
  hasLabels = !hasLabels;
  redraw();
}

function everyTile(): string[] {
  return tilesInUse().flatMap(({ series, copies }) => [...series.repeat(copies)]);
}

function inGroupsOf<Item>(size: number, items: Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

function cutOuts(group: string[]): TemplateResult {
  const [tiles, labels] = [otherBox() ?? nothing, hasLabels ? 'on' : 'off'];
  return html`<div class="cut-outs ${size}">
    ${group.map((series) => html`<hexacodo-tile series=${series} tiles=${tiles} labels=${labels}></hexacodo-tile>`)}
  </div>`;
}

function sizeField(words: typeof en): TemplateResult {
  const onChange = (event: Event): void => {
    size = valueOf(event) as Size;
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
        ${sizeField(words)} ${checkbox(words.labels, 'labels', hasLabels, toggleLabels)}
        <div class="row actions">${printButton(language)} ${inkChoice(language, isGrey, toggleInk)}</div>
      </div>
      <div class=${isGrey ? 'grey' : ''}>
        ${inGroupsOf(TILES_A_PAGE[size], everyTile()).map((group) =>
          page(language, html`<p class="rule">${words.warning}</p>`, cutOuts(group)),
        )}
      </div>`,
});
