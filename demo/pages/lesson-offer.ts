import { html, type TemplateResult } from 'lit';
import { icon } from '../shell/icons.js';
import { linkToSection } from '../shell/links.js';

export interface OfferWords {
  accept: string;
  dismiss: string;
}

/** Invites a newcomer to the lesson. For a child who cannot read, a finger slides one tile against another. */
export function lessonOffer(words: OfferWords, onDismiss: () => void): TemplateResult {
  return html`<a class="offer" href=${linkToSection('learn')}>
      <span class="offer-picture">
        <img src="icon.svg" alt="" />
        <span><img src="icon.svg" alt="" />${icon('finger')}</span>
      </span>
      ${words.accept}${icon('start')}
    </a>
    <button
      type="button"
      class="dismiss"
      aria-label=${words.dismiss}
      title=${words.dismiss}
      @click=${onDismiss}
    >
      ${icon('close')}
    </button>`;
}
