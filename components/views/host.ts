import type { LitElement } from 'lit';
import type { Messages } from '../locales/en.js';
import type { AnimationLayer } from './base/animation-layer.js';
import type { Tune } from './base/sounds.js';

/** What a view that follows gestures needs of the element that it is drawn in. */
export interface ViewHost extends LitElement {
  readonly words: Messages;
  readonly animations: AnimationLayer;
  /** Tells a screen reader, once. */
  announce(text: string): void;
  /** Shows a sentence in the status line and announces it. With none, clears the line. */
  say(text?: string): void;
  chime(tune: Tune): void;
}
