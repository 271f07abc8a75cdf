// Pieces of the pictures that set several things side by side. Their styles are in layout.css.
import { shoot } from './actions.js';

export const escaped = (text) => text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const TOKENS =
  /(\/\/.*)|('[^']*'|"[^"]*")|(\b(?:import|from|export|const|new|function|return)\b|<\/?[\w-]+)|([&<>])/g;

/** A listing, with its comments, strings and keywords in colour. */
export function listing(code) {
  const coloured = code.trim().replace(TOKENS, (text, comment, string, keyword) => {
    const kind = (comment && 'comment') || (string && 'string') || (keyword && 'keyword');
    return kind ? `<span class="${kind}">${escaped(text)}</span>` : escaped(text);
  });
  return `<pre>${coloured}</pre>`;
}

export const figure = (content, caption) => `<figure>${content}<figcaption>${caption}</figcaption></figure>`;

export const image = (png, width) =>
  `<img width="${width}" src="data:image/png;base64,${png.toString('base64')}">`;

/** A page as it looks now, in the frame of a phone or a screen. */
export async function device(page) {
  return `<div class="device">${image(await shoot(page), page.viewportSize().width)}</div>`;
}
