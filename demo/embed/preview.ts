// The element as the code makes it, but kept apart from the visitor's own saves and from this page's address.
import { guard } from 'lit/directives/guard.js';
import { linkTo } from '../shell/links.js';
import { styleOf, tagOf } from './code.js';
import type { Chosen } from './options.js';
import type { Attributes } from './widgets.js';

/** Attributes that the preview has in place of the code's. An empty one is left out. */
function isolation(tag: string): Attributes {
  // A room always saves its seats, so it gets a list of its own.
  if (tag === 'hexacodo-room') return { 'storage-key': 'embed-preview', address: '', 'tab-title': 'off' };
  if (tag !== 'hexacodo-puzzle') return { 'storage-key': '' };
  return { 'storage-key': '', 'share-url': new URL(`${linkTo('puzzles.html')}#puzzle=`, location.href).href };
}

function create(tag: string, attributes: Attributes, style: string): HTMLElement {
  // Only a visitor who asks for the room loads its code. With no network, the preview stays empty.
  if (tag === 'hexacodo-room') import('hexacodo/room').catch(() => {});
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) if (value) element.setAttribute(name, value);
  element.style.cssText = style;
  return element;
}

/** The element is made again after each change that it would show, and only then. */
export function renderPreview(chosen: Chosen, attributes: Attributes): unknown {
  const tag = tagOf(chosen);
  const [shown, style] = [{ ...attributes, ...isolation(tag) }, styleOf(chosen)];
  const key = JSON.stringify([tag, Object.entries(shown).filter(([, value]) => value), style]);
  return guard([key], () => create(tag, shown, style));
}
