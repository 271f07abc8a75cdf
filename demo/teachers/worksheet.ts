import { formatPuzzleSet, type Puzzle, type PuzzleSet } from 'hexacodo';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { inLanguage, type Language } from '../shell/language.js';
import { showPage } from '../shell/page.js';
import { type FormView, sheetForm } from './sheet-form.js';
import { sheetPages } from './sheet-pages.js';
import { SheetState } from './sheet-state.js';
import { en, fr, type Words } from './worksheet.words.js';

const CHECK_EVERY_MS = 100;

/** The puzzles whose pictures are all drawn. Each element first solves its puzzle, which takes a while. */
let drawn: Puzzle[] | undefined;
let nextCheck: number | undefined;

/** An element that has failed shows its error in place of its table, on paper too. */
function hasPicture({ shadowRoot }: Element): boolean {
  return !!shadowRoot?.querySelector('[part~="table"], [part~="error"]');
}

function watchDrawing(): void {
  clearTimeout(nextCheck);
  const puzzles = state.sheet?.set.puzzles;
  if (!puzzles || puzzles === drawn) return;
  nextCheck = window.setTimeout(() => {
    if (![...document.querySelectorAll('hexacodo-puzzle')].every(hasPicture)) return watchDrawing();
    drawn = puzzles;
    redraw();
  }, CHECK_EVERY_MS);
}

function linksOf(set: PuzzleSet): FormView['links'] {
  const text = formatPuzzleSet(set);
  return { set: text, play: new URL(`${inLanguage('puzzles.html')}#set=${text}`, location.href).href };
}

/** The browser's own print command cannot be made to wait. Until all is drawn, it gets a notice in place of the pages. */
function content(words: Words, language: Language): TemplateResult {
  const { sheet, options, problem } = state;
  const isDrawn = !!sheet && sheet.set.puzzles === drawn;
  const links = sheet && linksOf(sheet.set);
  const pages = sheet && sheetPages(words, language, sheet, options.hasQrCode ? links?.play : undefined);
  const printedNotice = sheet || state.isMaking ? words.notReady : words[problem ?? 'noSheet'];
  return html`<div class="intro screen-only">
      <h1>${words.title}</h1>
      <p>${words.lead}</p>
    </div>
    ${sheetForm(words, language, { state, isDrawn, links })}
    ${isDrawn ? nothing : html`<p class="print-only">${printedNotice}</p>`}
    <div class="sheet ${options.isGrey ? 'grey' : ''} ${isDrawn ? '' : 'screen-only'}">
      ${keyed(sheet?.set.puzzles, pages)}
    </div>`;
}

const state = new SheetState(() => {
  redraw();
  watchDrawing();
});
const redraw = showPage({ section: 'puzzles', words: { en, fr }, content });

addEventListener('hashchange', () => state.openAddress());
state.openAddress();
