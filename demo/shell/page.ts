import 'hexacodo/elements';
import { html, nothing, render, type TemplateResult } from 'lit';
import { icon } from './icons.js';
import { chooseLanguage, currentLanguage, linkTo, type Language } from './language.js';
import { shellWords } from './words.js';

const SECTIONS = {
  play: 'index.html',
  learn: 'learn.html',
  puzzles: 'puzzles.html',
  table: 'table.html',
  embed: 'integrate.html',
};

export type Section = keyof typeof SECTIONS;

export interface Page<Words> {
  /** The entry of the navigation that the page belongs to. */
  section: Section;
  /** `title` names the browser's tab. */
  words: Record<Language, Words & { title: string }>;
  /** What goes in `<main>`, with its `<h1>`. */
  content: (words: Words, language: Language) => unknown;
}

export function linkToSection(section: Section): string {
  return linkTo(SECTIONS[section]);
}

/** Draws a page between the site's header and footer. Returns the way to draw it again. */
export function showPage<Words>({ section, words, content }: Page<Words>): () => void {
  const draw = (): void => {
    const language = currentLanguage();
    document.documentElement.lang = language;
    document.title = `${words[language].title} · Hexacodo`;
    render(
      html`${header(section, language, draw)}
        <main tabindex="-1">${content(words[language], language)}</main>
        ${footer(language)}`,
      document.body,
    );
  };
  addEventListener('hashchange', draw);
  // Later, so that `content` may use the function that this returns.
  queueMicrotask(draw);
  return draw;
}

function header(current: Section, language: Language, draw: () => void): TemplateResult {
  const words = shellWords[language];
  const [other, otherName] = language === 'en' ? (['fr', 'Français'] as const) : (['en', 'English'] as const);
  const switchLanguage = (): void => {
    chooseLanguage(other);
    draw();
  };
  // The address's fragment holds shared games and puzzles, so skipping must not be a link to one.
  const skip = (): void => document.querySelector('main')!.focus();

  return html`<header class="masthead">
    <button type="button" class="skip button" @click=${skip}>${words.skip}</button>
    <a class="brand" href=${linkToSection('play')}>
      <img src="icon.svg" alt="" width="32" height="32" />
      <b>Hexacodo</b> <small>${words.unofficial}</small>
    </a>
    <nav aria-label=${words.site}>
      ${(Object.keys(SECTIONS) as Section[]).map(
        (section) =>
          html`<a href=${linkToSection(section)} aria-current=${section === current ? 'page' : nothing}>
            ${icon(section)}${words.sections[section]}
          </a>`,
      )}
    </nav>
    <button
      type="button"
      class="language"
      lang=${other}
      aria-label="${other.toUpperCase()}, ${otherName}"
      title=${otherName}
      @click=${switchLanguage}
    >
      ${other.toUpperCase()}
    </button>
  </header>`;
}

function footer(language: Language): TemplateResult {
  const words = shellWords[language];
  return html`<footer class="colophon">
    <p>${words.notice} <a href="https://www.hexacodo.com/">www.hexacodo.com</a>.</p>
    <p>${words.privacy}</p>
  </footer>`;
}
