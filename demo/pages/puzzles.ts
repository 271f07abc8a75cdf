import { parsePuzzleSet } from 'hexacodo';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { path } from '../path/path.js';
import { otherBox } from '../shell/box.js';
import { cards } from '../shell/cards.js';
import { linkInFragment, viewInFragment } from '../shell/fragment.js';
import { linkTo } from '../shell/links.js';
import { focusContent, showPage } from '../shell/page.js';
import { tabs } from '../shell/tabs.js';
import { moveProgress } from './puzzles.progress.js';
import { puzzlesWords } from './puzzles.words.js';

type Words = typeof puzzlesWords.en;

const SHARE_URL = new URL('puzzles.html#puzzle=', location.href).href;
const RESULT_URL = new URL('class.html#result=', location.href).href;
const VIEWS = ['puzzle', 'set', 'path', 'endless', 'daily'] as const;
/** Each view saves under its own key, so that following a link leaves the visitor's other progress alone. */
const STORAGE_KEYS = { puzzle: 'link', set: 'sets', endless: 'site', daily: 'daily' };

/** What the fragment asks for, such as `set` and its link. */
function viewInAddress(): { view: (typeof VIEWS)[number]; value: string } {
  const { view = 'daily', value } = viewInFragment(VIEWS);
  return { view, value: view === 'puzzle' || view === 'set' ? linkInFragment(view)! : value };
}

/** A link that cannot be read has no title, and the element says what is wrong with it. */
function titleOf(set: string): string | undefined {
  try {
    return parsePuzzleSet(set).title;
  } catch {
    return undefined;
  }
}

function puzzle(words: Words, view: keyof typeof STORAGE_KEYS, value: string): TemplateResult {
  const only = (name: typeof view, text: string): string | typeof nothing => (view === name ? text : nothing);
  const title = view === 'set' && titleOf(value);
  return html`<div class="screenful captioned">
      ${title ? html`<p class="set-title" dir="auto">${title}</p>` : nothing}
      <hexacodo-puzzle
        share-url=${SHARE_URL}
        tiles=${otherBox() ?? nothing}
        storage-key=${STORAGE_KEYS[view]}
        ?daily=${view === 'daily'}
        ?featured=${view === 'daily'}
        streak-key=${only('endless', 'daily')}
        puzzle=${only('puzzle', value)}
        set=${only('set', value)}
        result-url=${only('set', RESULT_URL)}
      ></hexacodo-puzzle>
    </div>
    <div class="intro">
      <h1>${words.heading}</h1>
      <p>${words.lead}</p>
    </div>`;
}

function forTeachers(words: Words): TemplateResult {
  return html`<h2 class="for-teachers">${words.teachers}</h2>
    ${cards([
      { href: linkTo('class.html'), icon: 'class', ...words.class },
      { href: linkTo('worksheet.html'), icon: 'print', ...words.worksheet },
      { href: linkTo('tiles.html'), icon: 'cut', ...words.tiles },
      { href: linkTo('editor.html'), icon: 'edit', ...words.editor },
    ])}`;
}

const redraw: () => void = showPage({
  section: 'puzzles',
  words: puzzlesWords,
  toolbar(words) {
    const { view } = viewInAddress();
    return tabs([
      { href: '#daily', icon: 'day', text: words.daily, current: view === 'daily' },
      { href: '#path', icon: 'path', text: words.path, current: view === 'path' },
      { href: '#endless', icon: 'endless', text: words.endless, current: view === 'endless' },
    ]);
  },
  content(words, language) {
    const { view, value } = viewInAddress();
    const screen = view === 'path' ? path(language, value, SHARE_URL) : puzzle(words, view, value);
    return [keyed(`${view}=${value}`, screen), forTeachers(words), moveProgress(words.progress, redraw)];
  },
});

// The map shows what other tabs solve. A page that comes back from the browser's cache has missed their events.
for (const type of ['storage', 'pageshow']) addEventListener(type, redraw);

// A link far down the map disappears when it is followed, so the focus and the scroll return to the top.
addEventListener('hashchange', () => {
  if (document.activeElement === document.body) focusContent();
  scrollTo(0, 0);
});
