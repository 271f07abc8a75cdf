import type { TileSet } from '../../../src/types.js';
import type { Spot } from '../../views/base/animation-layer.js';

/** One topic of the lesson. The element shows one screen, and the others are closed. */
export interface LessonScreen {
  /** Starts at the first step. Throws without WebAssembly. */
  open(tiles: TileSet): void;
  close(): void;
  render(): unknown;
  /** Whether the last step is done, so that the page's own content is on show. */
  readonly hasEnded: boolean;
  /** Whether the finger has something to point at. */
  readonly isGuided: boolean;
  /** The next thing to tap. */
  aim(): Spot | undefined;
}
