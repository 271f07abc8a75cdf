import { html, type TemplateResult } from 'lit';

/** Each icon is one stroked path in a 24 × 24 box. */
const ICONS = {
  play: 'M12 2.5l8.2 4.75v9.5L12 21.5l-8.2-4.75v-9.5zM10 8.5v7l5.5-3.5z',
  room: 'M2.5 6h8v14h-8zM13.5 4h8v14h-8zM6 17h1M17 15h1',
  learn: 'M2 9l10-5 10 5-10 5zM6 11.5V17c4 3 8 3 12 0v-5.5M22 9v6',
  puzzles: 'M4 7h4.5a2.7 2.7 0 1 1 4 0H17v4.5a2.7 2.7 0 1 1 0 4V20H4v-4.5a2.7 2.7 0 1 0 0-4z',
  table: 'M6 6h12l4 6H2zM5 12v8M19 12v8M9 12v4M15 12v4',
  embed: 'M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14',
  print: 'M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z',
  cut: 'M8 16 19 4M16 16 5 4M3 18a3 3 0 1 0 0-.1M15 18a3 3 0 1 0 0-.1',
  edit: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  download: 'M12 3v12M7 10l5 5 5-5M4 20h16',
  scores: 'M5 3h14v18H5zM9 8h6M9 12h6M9 16h3',
  hint: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4',
  day: 'M4 5h16v16H4zM4 10h16M8 3v4M16 3v4',
  endless: 'M12 12c-3-6-10-5-10 0s7 6 10 0 10-5 10 0-7 6-10 0z',
  box: 'M3 5h18v4H3zM4.5 9v11h15V9M12 11.5l2.6 1.5v3L12 17.5 9.4 16v-3z',
  undo: 'M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  redo: 'M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3',
  clockwise: 'M19.5 15a8 8 0 1 1-.6-7M20 3v5.5h-5.5',
  anticlockwise: 'M4.5 15a8 8 0 1 0 .6-7M4 3v5.5h5.5',
  up: 'M3 12h8M7 8v8M15 9l4-3v12',
  less: 'M6 12h12',
  more: 'M6 12h12M12 6v12',
  menu: 'M4 6h16M4 12h16M4 18h16',
  close: 'M6 6l12 12M18 6 6 18',
  start: 'M8 5v14l11-7z',
  path: 'M5 20c12 0 12-7 5-7s-5-5 6-5M16 8V2l5 2-5 2',
  class: 'M6 8a3 3 0 1 0 0-.1M3 20c0-8 12-8 12 0M16 5a3 3 0 0 1 0 6M18 15c2 1 3 2.5 3 5',
  upload: 'M12 15V3M7 8l5-5 5 5M4 20h16',
  finger: 'M8 14V4a2 2 0 0 1 4 0v6l6 1.2c1.5.3 2 1.3 2 2.8l-1 8H9l-5.5-7c-1-1.8 1-3.3 2.5-2z',
};

export type IconName = keyof typeof ICONS;

export function icon(name: IconName): TemplateResult {
  return iconOf(ICONS[name]);
}

/** For an icon that only one page has. */
export function iconOf(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}
