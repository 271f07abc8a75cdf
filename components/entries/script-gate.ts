// Each classic script starts with this, and goes no further on a server or in a browser that is too old.
import { isTooOld } from '../elements/shared/old-browser.js';
import { oldBrowserElement, sayTooOld } from '../elements/shared/old-browser-element.js';

const NAMES = ['board', 'helper', 'lesson', 'puzzle', 'puzzle-editor', 'room', 'scores', 'tile'];
const TAGS = NAMES.map((name) => `hexacodo-${name}`);

/** For a browser with no custom elements at all. */
function fillElements(): void {
  [].forEach.call(document.querySelectorAll(TAGS.join()), (element: Element) => {
    if (!element.querySelector('[part="error"]')) sayTooOld(element, element);
  });
}

export default function mayRun(): boolean {
  if (typeof document === 'undefined' || typeof HTMLElement === 'undefined') return false;
  if (!isTooOld()) return true;
  if (typeof customElements === 'undefined') {
    fillElements();
    document.addEventListener('DOMContentLoaded', fillElements);
  } else {
    // A `for` this close to the script's one big function makes WordPress's PHP minifier give up and write nothing.
    TAGS.forEach((tag) => customElements.get(tag) || customElements.define(tag, oldBrowserElement()));
  }
  return false;
}
