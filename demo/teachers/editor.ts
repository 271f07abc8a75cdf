import { formatPuzzle, formatPuzzleSet, type Puzzle } from 'hexacodo';
import { html, nothing, type TemplateResult } from 'lit';
import { otherBox } from '../shell/box.js';
import { copyable } from '../shell/copyable.js';
import { linkInFragment } from '../shell/fragment.js';
import { icon } from '../shell/icons.js';
import { inLanguage, type Language } from '../shell/language.js';
import { linkTo } from '../shell/links.js';
import { showPage } from '../shell/page.js';

const en = {
  title: 'Puzzle editor',
  lead: 'Draw a finished board, then tap the tiles that the player must put back. With no tile chosen, a tap on a free cell makes it one to fill.',
  waiting: 'The link and the code appear here once the drawing is a puzzle.',
  link: 'Link',
  code: 'Code for your own page',
  play: 'Try it',
  give: 'Give it to a class',
  print: 'Print it',
};

const fr: typeof en = {
  title: 'Éditeur d’énigmes',
  lead: 'Dessinez un plateau terminé, puis touchez les pions que le joueur devra reposer. Sans pion choisi, touchez une case libre pour en faire une case à remplir.',
  waiting: 'Le lien et le code s’affichent ici dès que le dessin est une énigme.',
  link: 'Lien',
  code: 'Code pour votre page',
  play: 'Essayer',
  give: 'Donner à une classe',
  print: 'Imprimer',
};

let drawn: Puzzle | undefined;

function onEdit({ detail: { puzzle } }: CustomEvent<{ puzzle?: Puzzle }>): void {
  drawn = puzzle;
  redraw();
}

function sharing(words: typeof en, language: Language, puzzle: Puzzle): TemplateResult {
  const [text, set] = [formatPuzzle(puzzle), formatPuzzleSet({ puzzles: [puzzle] })];
  const link = new URL(`${inLanguage('puzzles.html')}#puzzle=${text}`, location.href).href;
  const code = `<script src="hexacodo.js"></script>\n<hexacodo-puzzle puzzle="${text}"></hexacodo-puzzle>`;
  return html`${copyable(language, { name: 'link', label: words.link, value: link, rows: 2 }, redraw)}
    ${copyable(language, { name: 'code', label: words.code, value: code, rows: 4 }, redraw)}
    <div class="row">
      <a class="button primary" href=${link}>${icon('play')}${words.play}</a>
      <a class="button" href="${linkTo('class.html')}#set=${set}">${icon('class')}${words.give}</a>
      <a class="button" href="${linkTo('worksheet.html')}#set=${set}">${icon('print')}${words.print}</a>
    </div>`;
}

const redraw = showPage({
  section: 'puzzles',
  words: { en, fr },
  content: (words, language) =>
    html`<hexacodo-puzzle-editor
        class="screenful"
        storage-key="site"
        tiles=${otherBox() ?? nothing}
        puzzle=${linkInFragment('puzzle') ?? nothing}
        @hexacodo-edit=${onEdit}
      ></hexacodo-puzzle-editor>
      <div class="panel sharing">
        ${drawn ? sharing(words, language, drawn) : html`<p class="note">${words.waiting}</p>`}
      </div>
      <div class="intro">
        <h1>${words.title}</h1>
        <p>${words.lead}</p>
      </div>`,
});
