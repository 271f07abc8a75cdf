// Paper, forced colours and forced dark change how tiles are drawn. A tile holds only the marks on show, so styles cannot.
import { html } from 'lit';
import { mediaQuery } from '../../views/base/layout.js';
import type { TileNeeds } from '../../views/tile/look.js';

const listeners = new Set<() => void>();
let queries: Record<'print' | 'forcedColours', MediaQueryList | undefined> | undefined;
let isPrinting = false;
/** It is not known until an element has been drawn. */
let isDarkForced: boolean | undefined;

function mediaQueries(): NonNullable<typeof queries> {
  return (queries ??= { print: mediaQuery('print'), forcedColours: mediaQuery('(forced-colors: active)') });
}

function tellListeners(): void {
  for (const listener of listeners) listener();
}

function onChange({ type }: Event): void {
  if (type !== 'change') isPrinting = type === 'beforeprint';
  tellListeners();
}

function readProbe(probe: Element): void {
  const before = !!isDarkForced;
  isDarkForced = getComputedStyle(probe).color === 'rgb(255, 255, 255)';
  if (isDarkForced !== before) tellListeners();
}

/** No media query tells of forced dark. This asks for the text colour of a light page, and hears when that changes. */
export const darkProbe = html`<i
  class="dark-probe"
  @transitionend=${({ target }: Event) => readProbe(target as Element)}
></i>`;

export function checkForcedDark(root: ParentNode): void {
  if (isDarkForced === undefined) readProbe(root.querySelector('.dark-probe')!);
}

export function needsOfMedium(): TileNeeds {
  const { print, forcedColours } = mediaQueries();
  if (isPrinting || print?.matches) return { needsLabels: true, needsShapes: true, needsNumbers: true };
  return { isDarkForced, ...(forcedColours?.matches && { needsShapes: true }) };
}

/** The listener must draw at once: the page is printed as soon as it returns. Returns the way to stop. */
export function watchMedium(listener: () => void): () => void {
  const listen = (action: 'addEventListener' | 'removeEventListener'): void => {
    for (const type of ['beforeprint', 'afterprint']) window[action](type, onChange);
    for (const query of Object.values(mediaQueries())) query?.[action]('change', onChange);
  };
  listeners.add(listener);
  listen('addEventListener');
  return () => {
    listeners.delete(listener);
    if (listeners.size) return;
    listen('removeEventListener');
    isPrinting = false;
  };
}
