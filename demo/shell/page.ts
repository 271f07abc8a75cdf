import { ready } from 'hexacodo';
import 'hexacodo/elements';
import { html, nothing, render, type TemplateResult } from 'lit';
import { PageTranslation } from '../../components/views/base/page-translation.js';
import { boxInAddress, otherBox, ownBox, setBoxInAddress } from './box.js';
import { currentLanguage, type Language } from './language.js';
import { linkToSection, type Section } from './links.js';
import { Masthead } from './masthead.js';
import { followNewcomer } from './newcomer.js';
import { keepSiteOffline, offlineState } from './offline.js';
import { askToPersistAtPauses } from './persistence.js';
import { shellWords } from './words.js';

export interface Page<Words> {
  /** The entry of the navigation that the page belongs to. */
  section: Section;
  /** `title` names the browser's tab. */
  words: Record<Language, Words & { title: string }>;
  /** The page's own links in the header. On a small screen they take the place of the site's name. */
  toolbar?: (words: Words) => TemplateResult | undefined;
  /** What goes in `<main>`, with its `<h1>`. */
  content: (words: Words, language: Language) => unknown;
  /** Runs once, after the first drawing. */
  onShown?: () => void;
}

/** Draws a page between the site's header and footer. Returns a function that draws it again. */
export function showPage<Words>({ section, words, toolbar, content, onShown }: Page<Words>): () => void {
  let isReady = false;
  const draw = (): void => {
    if (!isReady) return;
    const language = currentLanguage();
    const title = `${words[language].title} · Hexacodo`;
    document.documentElement.lang = language;
    // A room puts whose turn it is before the title.
    if (!document.title.endsWith(title)) document.title = title;
    const page = html`${masthead.render(language, toolbar?.(words[language]))}
      <main tabindex="-1">${boxNotice(language, draw)}${content(words[language], language)}</main>
      ${footer(language)}`;
    translation.render(document.body, () => render(page, document.body));
  };
  const translation = new PageTranslation();
  translation.watch(document.body);
  const masthead = new Masthead(section, draw);
  followNewcomer(draw);
  ownBox.watch(draw);
  keepSiteOffline(draw);
  askToPersistAtPauses();
  addEventListener('hashchange', draw);
  // This is never at once, so `content` may use the function that is returned here.
  void ready().then(() => {
    isReady = true;
    draw();
    onShown?.();
  });
  return draw;
}

/** Call it when the focused control is about to disappear, so that the keyboard's place is not lost. */
export function focusContent(): void {
  document.querySelector('main')!.focus({ preventScroll: true });
}

/** Says why the tiles on show are not those that were asked for. */
function boxNotice(language: Language, redraw: () => void): unknown {
  const words = shellWords[language];
  const { tiles, error } = boxInAddress();
  const dropTiles = (): void => {
    setBoxInAddress(undefined);
    redraw();
    focusContent();
  };
  if (error)
    return html`<p class="notice screen-only" role="alert">
      ${words.badLink} <span lang="en">${error}</span>
      <button type="button" class="button" @click=${dropTiles}>${words.continueAnyway}</button>
    </p>`;
  if (tiles || !ownBox.isUnreadable) return nothing;
  return html`<p class="notice screen-only" role="alert">
    ${words.badBox} <a href=${linkToSection('box')}>${words.sections.box}</a>
  </p>`;
}

function footer(language: Language): TemplateResult {
  const words = shellWords[language];
  return html`<footer class="colophon">
    ${otherBox() ? html`<p><a href=${linkToSection('box')}>${words.otherBox}</a></p>` : nothing}
    <p>${words.notice} <a href="https://www.hexacodo.com/">www.hexacodo.com</a>.</p>
    <p>${words.privacy} ${ROOM_SERVER ? words.roomPrivacy : nothing}</p>
    <p>
      ${offlineState() === 'none' ? nothing : words.stored}
      <span role="status">${offlineState() === 'outdated' ? words.newRelease : nothing}</span>
    </p>
  </footer>`;
}
