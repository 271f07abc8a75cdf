import { html, nothing } from 'lit';
import type { Messages } from '../../locales/en.js';
import { icon } from '../base/controls.js';
import { CHECK } from '../base/icons.js';

/** How far a puzzle is. A star is for one that was solved with no hint. */
export type Mark = 'star' | 'solved' | 'begun' | undefined;

const ICONS = {
  star: 'M12 2.5l2.9 6 6.6.9-4.8 4.6 1.2 6.5-5.9-3.1-5.9 3.1 1.2-6.5L2.5 9.4l6.6-.9z',
  solved: CHECK,
  begun: 'M5 12h.1M12 12h.1M19 12h.1',
};

export function markIcon(mark: Mark): unknown {
  return mark ? html`<span class="mark is-${mark}">${icon(ICONS[mark])}</span>` : nothing;
}

export function withMark({ set }: Messages, name: string, mark: Mark): string {
  return mark ? `${name}, ${set.marks[mark]}` : name;
}
