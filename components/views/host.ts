import type { LitElement } from 'lit';
import type { Messages } from '../locales/en.js';
import type { AnimationLayer } from './base/animation-layer.js';
import type { Tune } from './base/sounds.js';
import type { TileLook, TileNeeds } from './tile/look.js';

/** What a view that follows gestures needs of the element that it is drawn in. */
export interface ViewHost extends LitElement {
  readonly words: Messages;
  readonly animations: AnimationLayer;
  readonly tileLook: TileLook;
  /** What the table on show asks of the tiles, for the next render. */
  tileNeeds: TileNeeds;
  /** Tells a screen reader, once. */
  announce(text: string): void;
  /** Shows a sentence in the status line and announces it. With none, clears the line. */
  say(text?: string): void;
  chime(tune: Tune): void;
}
