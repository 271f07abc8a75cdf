import 'hexacodo/elements';
import { html, render, type TemplateResult } from 'lit';
import { currentLanguage, type Language } from './language.js';
import { Masthead } from './masthead.js';
import { followNewcomer } from './newcomer.js';
import type { Section } from './sections.js';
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
}

/** Draws a page between the site's header and footer. Returns the way to draw it again. */
export function showPage<Words>({ section, words, toolbar, content }: Page<Words>): () => void {
  const draw = (): void => {
    const language = currentLanguage();
    document.documentElement.lang = language;
    document.title = `${words[language].title} · Hexacodo`;
    render(
      html`${masthead.render(language, toolbar?.(words[language]))}
        <main tabindex="-1">${content(words[language], language)}</main>
        ${footer(language)}`,
      document.body,
    );
  };
  const masthead = new Masthead(section, draw);
  followNewcomer(draw);
  addEventListener('hashchange', draw);
  // Later, so that `content` may use the function that this returns.
  queueMicrotask(draw);
  return draw;
}

function footer(language: Language): TemplateResult {
  const words = shellWords[language];
  return html`<footer class="colophon">
    <p>${words.notice} <a href="https://www.hexacodo.com/">www.hexacodo.com</a>.</p>
    <p>${words.privacy}</p>
  </footer>`;
}
