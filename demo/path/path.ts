// The path's part of the Puzzles page: its map, or one chapter.
import { html, nothing, type TemplateResult } from 'lit';
import { otherBox } from '../shell/box.js';
import { notice } from '../shell/controls.js';
import { iconOf } from '../shell/icons.js';
import type { Language } from '../shell/language.js';
import { addressOf, type Chapter, CHAPTERS, MAP, STORAGE_KEY } from './chapters.js';
import { pathMap } from './map.js';
import { pictureOf } from './pictures.js';
import { type PathWords, pathWords } from './words.js';

const BACK = 'M15 5l-7 7 7 7';

/** The element gets no `tiles`: each puzzle was chosen, and proved unique, with the first set. */
function chapterScreen(words: PathWords, chapter: Chapter, shareUrl: string): TemplateResult {
  const [title, sentence] = words.chapters[chapter.idea];
  const next = CHAPTERS[chapter.number];
  return html`<div class="screenful captioned">
    <div class="chapter">
      <a href=${MAP} aria-label=${words.map} title=${words.map}>${iconOf(BACK)}${pictureOf(chapter.idea)}</a>
      <h1>${title}</h1>
      <p class="note">${sentence}</p>
    </div>
    <hexacodo-puzzle
      set=${chapter.set}
      storage-key=${STORAGE_KEY}
      first-number=${chapter.firstPuzzle}
      next-url=${next ? addressOf(next) : MAP}
      share-url=${shareUrl}
    ></hexacodo-puzzle>
  </div>`;
}

/** `number` is what follows `#path=` in the address. */
export function path(language: Language, number: string, shareUrl: string): TemplateResult {
  const words = pathWords[language];
  const chapter = CHAPTERS.find((one) => String(one.number) === number);
  const boxNote = otherBox() ? html`<p class="other-box note">${words.otherBox}</p>` : nothing;
  if (chapter) return html`${chapterScreen(words, chapter, shareUrl)}${boxNote}`;
  return pathMap(words, [notice(number && words.noChapter(CHAPTERS.length)), boxNote]);
}
