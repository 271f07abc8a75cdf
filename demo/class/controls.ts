import { html, type TemplateResult } from 'lit';
import { icon, iconOf } from '../shell/icons.js';

export const ICONS = {
  earlier: iconOf('M19 12H5M11 6l-6 6 6 6'),
  later: iconOf('M5 12h14M13 6l6 6-6 6'),
  remove: iconOf('M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5'),
  link: iconOf('M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1'),
  give: iconOf('M21 3 3 10l7 4 4 7zM21 3 10 14'),
  enlarge: iconOf('M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5'),
  star: iconOf('M12 3l2.7 5.8 6.3.8-4.6 4.3 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z'),
  solved: iconOf('M5 12.5l4.5 4.5L19 7'),
  tried: iconOf('M7 3h10M7 21h10M8 3v4l8 10v4M16 3v4L8 17v4'),
  untouched: icon('less'),
};

export function nameList(names: string[]): TemplateResult {
  return html`<ul class="names">
    ${names.map((name) => html`<li><bdi translate="no">${name}</bdi></li>`)}
  </ul>`;
}

export function focusOn(selector: string): void {
  document.querySelector<HTMLElement>(selector)?.focus();
}
