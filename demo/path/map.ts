// The map of the path: every chapter with its marks, and the way back to where the person was.
import { savedPuzzleResult } from 'hexacodo/elements';
import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../shell/icons.js';
import { addressOf, type Chapter, CHAPTERS, STORAGE_KEY } from './chapters.js';
import { pictureOf } from './pictures.js';
import { currentChapter, type Mark, markOf } from './progress.js';
import type { PathWords } from './words.js';

const MARKS: Record<Mark, string> = {
  star: 'M12 2.5l3 6.3 6.8.9-5 4.7 1.3 6.8-6.1-3.3-6.1 3.3 1.3-6.8-5-4.7L9 8.8z',
  tick: 'M4.5 13l5.5 5.5L19.5 6',
  open: 'M12 8a4 4 0 1 0 .01 0z',
};

const starsIn = (marks: Mark[]): number => marks.filter((mark) => mark === 'star').length;
const solvedIn = (marks: Mark[]): number => marks.filter((mark) => mark !== 'open').length;

function markIcon(mark: Mark): TemplateResult {
  return html`<svg class="mark ${mark}" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${MARKS[mark]} />
  </svg>`;
}

function total(words: PathWords, marks: Mark[]): TemplateResult {
  return html`<p class="total">
    <b>${markIcon('star')}${words.stars(starsIn(marks))}</b>
    <span class="note">${words.solved(solvedIn(marks), marks.length)}</span>
  </p>`;
}

function onward(words: PathWords, chapter: Chapter | undefined, hasBegun: boolean): TemplateResult {
  if (!chapter)
    return html`<p class="onward finished">${pictureOf('whole-plan')}<b>${words.finished}</b></p>`;
  const [title] = words.chapters[chapter.idea];
  return html`<a class="onward button primary" href=${addressOf(chapter)}>
    ${pictureOf(chapter.idea)}
    <span class="what"><b>${hasBegun ? words.goOn : words.start}</b> ${title}</span>
    ${icon('start')}
  </a>`;
}

function chapterLink(words: PathWords, chapter: Chapter, marks: Mark[], isCurrent: boolean): TemplateResult {
  const { idea, firstPuzzle, lastPuzzle } = chapter;
  const [title, sentence] = words.chapters[idea];
  const spoken = [
    words.puzzles(firstPuzzle, lastPuzzle),
    words.solved(solvedIn(marks), marks.length),
    words.stars(starsIn(marks)),
  ];
  return html`<li>
    <a href=${addressOf(chapter)} title=${sentence} aria-current=${isCurrent ? 'step' : nothing}>
      ${pictureOf(idea)}
      <b>${title}</b>
      <span class="note" aria-hidden="true">${firstPuzzle}–${lastPuzzle}</span>
      <span class="marks">${marks.map(markIcon)}</span>
      <span class="unseen">${spoken.join(', ')}</span>
    </a>
  </li>`;
}

/** `notes` go under the heading. */
export function pathMap(words: PathWords, notes: unknown): TemplateResult {
  const marks = CHAPTERS.map(({ set }) => savedPuzzleResult(set, STORAGE_KEY).puzzles.map(markOf));
  const current = CHAPTERS[currentChapter(marks) ?? -1];
  return html`<section class="path">
    <div class="summary">
      <h1>${words.heading}</h1>
      ${total(words, marks.flat())} ${onward(words, current, solvedIn(marks.flat()) > 0)}
    </div>
    ${notes}
    <ol class="chapters">
      ${CHAPTERS.map((chapter, index) => chapterLink(words, chapter, marks[index]!, chapter === current))}
    </ol>
    <p class="legend note">
      <span>${markIcon('star')}${words.star}</span> <span>${markIcon('tick')}${words.tick}</span>
    </p>
  </section>`;
}
