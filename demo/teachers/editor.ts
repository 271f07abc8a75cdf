import { formatPuzzle, type Puzzle } from 'hexacodo';
import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../shell/icons.js';
import { linkTo } from '../shell/language.js';
import { showPage } from '../shell/page.js';

const en = {
  title: 'Puzzle editor',
  lead: 'Draw a finished board, then tap the tiles that the player must put back. With no tile chosen, a tap on a free cell makes it one to fill.',
  waiting: 'The link and the code appear here once the drawing is a puzzle.',
  link: 'Link',
  code: 'Code for your own page',
  copy: 'Copy',
  copied: 'Copied.',
  copyByHand: 'The text is selected: copy it with the keyboard or the menu.',
  play: 'Try it',
};

const fr: typeof en = {
  title: 'Éditeur d’énigmes',
  lead: 'Dessinez un plateau terminé, puis touchez les pions que le joueur devra reposer. Sans pion choisi, touchez une case libre pour en faire une case à remplir.',
  waiting: 'Le lien et le code s’affichent ici dès que le dessin est une énigme.',
  link: 'Lien',
  code: 'Code pour votre page',
  copy: 'Copier',
  copied: 'Copié.',
  copyByHand: 'Le texte est sélectionné\u00a0: copiez-le au clavier ou par le menu.',
  play: 'Essayer',
};

let text: string | undefined;
let note: 'copied' | 'copyByHand' | undefined;

function onEdit({ detail: { puzzle } }: CustomEvent<{ puzzle?: Puzzle }>): void {
  text = puzzle && formatPuzzle(puzzle);
  note = undefined;
  redraw();
}

async function copy(name: string): Promise<void> {
  const field = document.querySelector<HTMLTextAreaElement>(`[name="${name}"]`)!;
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    note = 'copied';
  } catch {
    note = 'copyByHand';
  }
  redraw();
}

function copyable(words: typeof en, name: 'link' | 'code', value: string): TemplateResult {
  return html`<div class="row">
    <label class="field">
      ${words[name]}
      <textarea name=${name} readonly rows=${name === 'link' ? 2 : 4} .value=${value}></textarea>
    </label>
    <button
      type="button"
      class="button"
      aria-label="${words.copy} (${words[name]})"
      @click=${() => copy(name)}
    >
      ${icon('copy')}${words.copy}
    </button>
  </div>`;
}

function sharing(words: typeof en, puzzle: string): TemplateResult {
  const link = new URL(`${linkTo('puzzles.html')}#puzzle=${puzzle}`, location.href).href;
  const code = `<script src="hexacodo.js"></script>\n<hexacodo-puzzle puzzle="${puzzle}"></hexacodo-puzzle>`;
  return html`${copyable(words, 'link', link)} ${copyable(words, 'code', code)}
    <div class="row">
      <a class="button primary" href=${link}>${icon('play')}${words.play}</a>
      <span class="note" role="status">${note ? words[note] : nothing}</span>
    </div>`;
}

const redraw = showPage({
  section: 'puzzles',
  words: { en, fr },
  content: (words) =>
    html`<hexacodo-puzzle-editor
        class="screenful"
        storage-key="site"
        puzzle=${new URLSearchParams(location.hash.slice(1)).get('puzzle') ?? nothing}
        @hexacodo-edit=${onEdit}
      ></hexacodo-puzzle-editor>
      <div class="panel sharing">
        ${text ? sharing(words, text) : html`<p class="note">${words.waiting}</p>`}
      </div>
      <div class="intro">
        <h1>${words.title}</h1>
        <p>${words.lead}</p>
      </div>`,
});
