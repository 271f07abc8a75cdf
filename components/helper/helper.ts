import { nothing, type PropertyValues } from 'lit';
import { copy } from '../../src/input.js';
import type { TileSet, View } from '../../src/types.js';
import { seatStyles } from '../board/seats.styles.js';
import { differs, plain } from '../shared/attributes.js';
import { counterStyles } from '../shared/counter.js';
import { HexacodoElement } from '../shared/element.js';
import { playStyles } from '../shared/play.styles.js';
import { helperStyles } from './helper.styles.js';
import { Notes } from './notes.js';
import { renderScreen } from './screen.js';

/**
 * A companion for a round at a real table: it checks a move, shows where a tile fits and gives hints.
 *
 * @tag hexacodo-helper
 * @fires hexacodo-hint - A hint has been found: `{ hint }`.
 * @fires hexacodo-error - Something is shown in the error box: `{ code, message }`.
 * @csspart table - The table.
 * @csspart tile - A laid tile, also named `series-1` to `series-C`, and `last` for the latest.
 * @csspart hand-tile - A stack to lay from, also named by its series, and `selected` when it is chosen.
 * @csspart target - A cell on offer.
 * @csspart counter - A count of tiles, with its two buttons.
 * @csspart seat - A seat of the strip, also named `current` on its turn.
 * @csspart draw-button - The reserve, which notes a draw or a pass.
 * @csspart hint-button - Shows one more step of the hint.
 * @csspart undo-button - Takes back the last change.
 * @csspart status - The line that says what is going on.
 * @csspart error - The error box.
 */
export class HexacodoHelper extends HexacodoElement {
  static override styles = [playStyles, seatStyles, counterStyles, helperStyles];
  static override properties = {
    storageKey: { ...plain, attribute: 'storage-key' },
    tiles: { attribute: false, hasChanged: differs },
  };

  /** Saves the round in the browser under this name. */
  storageKey?: string;
  /** Another tile set than that of the box. A saved round keeps its own. */
  tiles?: TileSet;

  readonly #notes: Notes = new Notes(this);

  /** A copy of what has been entered, which `hint` and `legalMoves` accept. The person is seat 0. */
  get view(): View | undefined {
    return copy(this.#notes.journal.state);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!this.hasUpdated || changed.has('storageKey') || changed.has('tiles')) this.#notes.open();
  }

  protected override remedies(): unknown {
    return this.#notes.journal.renderRemedy();
  }

  protected content(): unknown {
    return this.#notes.journal.state ? renderScreen(this, this.#notes) : nothing;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hexacodo-helper': HexacodoHelper;
  }
}
