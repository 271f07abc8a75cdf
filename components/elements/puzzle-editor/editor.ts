import { nothing, type PropertyValues } from 'lit';
import type { Puzzle } from '../../../src/puzzles/types.js';
import { DEFAULT_TILES } from '../../../src/rules.js';
import { differs } from '../../models/data.js';
import { PALETTE } from '../../models/editor/canvas.js';
import { Drawing } from '../../models/editor/drawing.js';
import type { Canvas } from '../../models/editor/types.js';
import { readGiven } from '../../models/puzzle/progress.js';
import { undoButtons } from '../../views/base/controls.js';
import { describeDrawing, renderEditor } from '../../views/editor/editor.js';
import { editorStyles } from '../../views/editor/editor.styles.js';
import { Laying } from '../../views/hand/laying.js';
import { pickerStyles } from '../../views/hand/picker.styles.js';
import { choiceStyles } from '../../views/puzzle/puzzle.styles.js';
import { playStyles } from '../../views/styles.js';
import { plain } from '../shared/attributes.js';
import { HexacodoElement } from '../shared/element.js';
import { followSave, saveRemedy } from '../shared/saving.js';
import { browserStorage } from '../shared/storage.js';

/**
 * Draws a puzzle, and says whether it has no solution, one or several.
 *
 * @tag hexacodo-puzzle-editor
 * @fires hexacodo-edit - The drawing has changed: `{ puzzle }`, which is undefined while it is not a puzzle.
 * @fires hexacodo-error - Something is shown in the error box: `{ code, message }`.
 * @csspart table - The table.
 * @csspart tile - A laid tile, also named `series-1` to `series-C`.
 * @csspart hand-tile - A tile of the box, also named by its series, and `selected` when it is chosen.
 * @csspart target - A free cell.
 * @csspart undo-button - Undoes the last change.
 * @csspart counter - A count of tiles in a hand, with its two buttons.
 * @csspart redo-button - Makes again what was undone. It is there only after an undo.
 * @csspart status - The line that gives the verdict, or says what is missing.
 * @csspart error - The error box.
 */
export class HexacodoPuzzleEditor extends HexacodoElement {
  static override styles = [playStyles, choiceStyles, pickerStyles, editorStyles];
  static override properties = {
    puzzle: { hasChanged: differs },
    storageKey: { ...plain, attribute: 'storage-key' },
  };

  /** A puzzle to start from, or the text of `formatPuzzle`. A saved drawing that came from it is kept. */
  puzzle?: Puzzle | string;
  /** Keeps the drawing in the browser under this name. */
  storageKey?: string;

  readonly #drawing: Drawing = new Drawing(browserStorage, {
    onError: this.report,
    onAnswer: () => this.announce(this.#verdict),
    onTooMany: () => this.say(this.words.puzzleEditor.tooMany),
  });
  readonly #laying: Laying = new Laying(this, {
    offer: () => {
      const canvas = this.#drawing.value;
      const label = this.words.puzzleEditor.box;
      return (
        canvas && {
          tiles: DEFAULT_TILES,
          placed: canvas.placed,
          hand: PALETTE,
          allowed: canvas.allowed,
          label,
        }
      );
    },
    scene: () => {
      const { cells, holes, placed } = this.#drawing.value!;
      return { targets: cells, holes, faint: true, pickable: placed, closeUp: [] };
    },
    lay: (tile) => {
      this.#drawing.lay(tile);
      // A drawing is mostly runs of one series.
      this.#laying.choose(tile.series);
    },
    chose: () => this.#drawing.setErasing(false),
    pickTile: (tile) => {
      this.#laying.reset();
      this.#drawing.lift(tile);
    },
    pickCell: (cell) => this.#drawing.toggleCell(cell),
  });
  /** The drawing that the page was last told of. */
  #reported?: Canvas;

  constructor() {
    super();
    followSave(this, this.#drawing);
  }

  get #verdict(): string {
    return describeDrawing(this.words, this.#drawing.value!, this.#drawing.answer);
  }

  protected override willUpdate(changed: PropertyValues): void {
    const drawing = this.#drawing;
    const isOpening = !this.hasUpdated || changed.has('storageKey');
    if (isOpening) drawing.open(this.storageKey);
    // A page that loads with no puzzle may be about to set one, so only one that it takes away is forgotten.
    const followsPuzzle = this.puzzle ? isOpening || changed.has('puzzle') : changed.get('puzzle');
    if (!drawing.value || !followsPuzzle) return;
    if (!drawing.error) this.clearError();
    this.guard(() => drawing.startFrom(this.puzzle ? readGiven(this.puzzle) : undefined));
  }

  protected override updated(): void {
    const canvas = this.#drawing.value;
    if (!canvas || canvas === this.#reported) return;
    this.#reported = canvas;
    this.emit('hexacodo-edit', { puzzle: structuredClone(canvas.puzzle) });
  }

  protected override remedies(): unknown {
    return saveRemedy(this, this.#drawing, !!this.#drawing.value);
  }

  protected content(): unknown {
    const [drawing, laying, { words }] = [this.#drawing, this.#laying, this];
    const canvas = drawing.value;
    if (!canvas) return nothing;
    const chosen = laying.choice?.series;
    return renderEditor(this, {
      canvas,
      chosen,
      isErasing: drawing.isErasing,
      table: laying.renderTable(),
      palette: laying.renderHand(),
      undo: undoButtons(words, drawing, words.journal.undo),
      status: this.statusLine(chosen && !canvas.placed.length ? words.puzzleEditor.placing : this.#verdict),
      onErase: () => {
        drawing.setErasing(!drawing.isErasing);
        laying.reset();
        this.say(drawing.isErasing ? words.puzzleEditor.erasing : '');
      },
      onKind: (kind) => drawing.setKind(kind),
      onClear: () => drawing.clear(),
      onHeld: (seat, series, count) => drawing.setHeld(seat, series, count),
      onTurns: () => drawing.cycleTurns(),
    });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hexacodo-puzzle-editor': HexacodoPuzzleEditor;
  }
  interface GlobalEventHandlersEventMap {
    'hexacodo-edit': CustomEvent<{ puzzle?: Puzzle }>;
  }
}
