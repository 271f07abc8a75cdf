import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { otherBox } from './box.js';
import { icon } from './icons.js';
import { chooseLanguage, type Language } from './language.js';
import { linkToSection, NAVIGATION, type Section } from './links.js';
import { offlineState } from './offline.js';
import { shellWords } from './words.js';

const DOT = html`<i class="dot"></i>`;

/** Shows that another box is in use on a small screen, where the menu hides the dot on "My box". */
function boxMark(language: Language): TemplateResult {
  const { otherBox: label } = shellWords[language];
  return html`<a class="box-mark" href=${linkToSection('box')} aria-label=${label} title=${label}
    >${icon('box')}${DOT}</a
  >`;
}

/** It sits in the header, so it covers nothing and does not move the game. */
function updateButton(language: Language): TemplateResult {
  const { update, newRelease } = shellWords[language];
  return html`<button type="button" class="update" title=${newRelease} @click=${() => location.reload()}>
    ${icon('clockwise')}${update}
  </button>`;
}

/** The site's header. On a small screen it is one thin bar, and its navigation opens from a button. */
export class Masthead {
  readonly #current: Section;
  readonly #draw: () => void;
  #isOpen = false;

  constructor(current: Section, draw: () => void) {
    this.#current = current;
    this.#draw = draw;
    addEventListener('focusin', ({ target }) => {
      if (!(target as Element).closest?.('.menu, .menu-button')) this.#setOpen(false);
    });
    addEventListener('pagehide', () => this.#setOpen(false));
    addEventListener('keydown', ({ key }) => {
      if (key !== 'Escape' || !this.#isOpen) return;
      this.#setOpen(false);
      document.querySelector<HTMLElement>('.menu-button')!.focus();
    });
  }

  render(language: Language, toolbar?: TemplateResult): TemplateResult {
    const words = shellWords[language];
    // The address's fragment holds shared games and puzzles, so skipping must not be a link to one.
    const skip = (): void => document.querySelector('main')!.focus();
    const isOutdated = offlineState() === 'outdated';
    const extras = { 'with-toolbar': !!toolbar, 'with-rooms': !!ROOM_SERVER, 'with-update': isOutdated };
    return html`<header class="masthead ${classMap(extras)}">
      <button type="button" class="skip button" @click=${skip}>${words.skip}</button>
      <a class="brand" href=${linkToSection('play')}>
        <img src="icon.svg" alt="" width="32" height="32" />
        <b>Hexacodo</b> <small>${words.unofficial}</small>
      </a>
      <button
        type="button"
        class="menu-button"
        aria-expanded=${this.#isOpen}
        aria-controls="menu"
        @click=${() => this.#setOpen(!this.#isOpen)}
      >
        ${icon(this.#isOpen ? 'close' : 'menu')}${words.menu}
      </button>
      <div class="backdrop" ?hidden=${!this.#isOpen} @click=${() => this.#setOpen(false)}></div>
      <div id="menu" class="menu ${this.#isOpen ? 'open' : ''}">
        <nav aria-label=${words.site}>${NAVIGATION.map((section) => this.#entry(language, section))}</nav>
        ${this.#languageButton(language)}
      </div>
      ${toolbar ? html`<div class="toolbar">${toolbar}</div>` : nothing}
      ${otherBox() ? boxMark(language) : nothing} ${isOutdated ? updateButton(language) : nothing}
    </header>`;
  }

  #entry(language: Language, section: Section): TemplateResult {
    const words = shellWords[language];
    const isMarked = section === 'box' && !!otherBox();
    return html`<a
      href=${linkToSection(section)}
      title=${isMarked ? words.otherBox : nothing}
      aria-current=${section === this.#current ? 'page' : nothing}
    >
      ${icon(section)}${words.sections[section]}${isMarked ? DOT : nothing}
    </a>`;
  }

  #languageButton(language: Language): TemplateResult {
    const [other, name] = language === 'en' ? (['fr', 'Français'] as const) : (['en', 'English'] as const);
    const switchLanguage = (): void => {
      chooseLanguage(other);
      this.#draw();
    };
    return html`<button
      type="button"
      class="language"
      lang=${other}
      aria-label="${other.toUpperCase()}, ${name}"
      title=${name}
      @click=${switchLanguage}
    >
      ${other.toUpperCase()}
    </button>`;
  }

  #setOpen(isOpen: boolean): void {
    if (isOpen === this.#isOpen) return;
    this.#isOpen = isOpen;
    this.#draw();
  }
}
