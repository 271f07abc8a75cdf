import { nothing, type PropertyValues } from 'lit';
import { readingOptions } from '../../../src/input.js';
import type { Puzzle } from '../../../src/puzzles/types.js';
import type { Placement, TileSet } from '../../../src/types.js';
import { differs } from '../../models/data.js';
import { Drawing } from '../../models/editor/drawing.js';
import type { Canvas } from '../../models/editor/types.js';
import { oneOf } from '../../models/input.js';
import { forPage, readGiven } from '../../models/puzzle/given.js';
import { undoButtons } from '../../views/base/controls.js';
import { describeDiagram, describeDrawing, renderEditor } from '../../views/editor/editor.js';
import { editorStyles } from '../../views/editor/editor.styles.js';
import { Laying } from '../../views/hand/laying.js';
import { pickerStyles } from '../../views/hand/picker.styles.js';
import { choiceStyles } from '../../views/puzzle/puzzle.styles.js';
import { playStyles } from '../../views/styles.js';
import { plain, tileSet } from '../shared/attributes.js';
import { HexacodoElement } from '../shared/element.js';
import { PageTiles } from '../shared/page-tiles.js';
import { followSave, noteEarlierTiles, saveRemedy } from '../shared/saving.js';
import { browserStorage } from '../shared/storage.js';

const MODES = ['puzzle', 'diagram'] as const;

/**
 * [The editor](docs/worksheets.md#the-editor) lets a person draw a puzzle, and says whether it has no solution, one
 * or several. It can also [draw a diagram](docs/embedding.md#drawing-a-diagram). It is as wide as its parent and as
 * high as fits the window, up to 820 px.
 *
 * @tag hexacodo-puzzle-editor
 * @fires {CustomEvent<{ puzzle?: Puzzle; position?: string }>} hexacodo-edit - The drawing has changed. `puzzle` is
 *   `undefined` while the drawing is not yet a puzzle. In `diagram` mode, `position` holds the board in notation.
 * @csspart table - The area where tiles are laid.
 * @csspart tile - A laid tile. It also has the part of its series, from `series-1` to `series-C`.
 * @csspart hand-tile - A tile of the box. It also has the part of its series, from `series-1` to `series-C`, and the
 *   chosen tile has `selected`.
 * @csspart target - A free cell.
 * @csspart undo-button - The button that takes back the last change.
 * @csspart counter - A count of tiles, with its plus and minus buttons.
 * @csspart redo-button - The button that makes an undone change again. It appears only after an undo.
 * @csspart status - The line that says how many solutions there are, or what the drawing lacks.
 */
export class HexacodoPuzzleEditor extends HexacodoElement {
  static override styles = [playStyles, choiceStyles, pickerStyles, editorStyles];
  static override properties = {
    mode: {},
    position: {},
    puzzle: { hasChanged: differs },
    storageKey: { ...plain, attribute: 'storage-key' },
    tiles: tileSet,
  };

  /**
   * What the person draws. A `diagram` is only a board: a tap turns a laid tile, and nothing is saved.
   * @type {'puzzle' | 'diagram'}
   */
  mode: (typeof MODES)[number] = 'puzzle';
  /** In `diagram` mode, the board to show, in notation. Another board replaces the drawing, and Undo brings it back. */
  position?: string;
  /**
   * A puzzle to start from, as the text of `formatPuzzle`. The property also takes the object. A saved drawing that
   * came from this puzzle is kept. Another puzzle replaces the drawing, and Undo brings it back.
   */
  puzzle?: Puzzle | string;
  /** The name under which the editor saves the drawing in the browser. */
  storageKey?: string;
  /**
   * Another [tile set](docs/embedding.md#another-tile-set), as JSON or as the text of `formatTiles`. The property
   * also takes the data. A drawing that has been begun keeps its own tiles.
   */
  tiles?: TileSet | string;

  readonly #tiles: PageTiles = new PageTiles(this, () => this.#drawing.error);
  readonly #drawing: Drawing = new Drawing(
    browserStorage,
    {
      onError: this.report,
      onAnswer: () => this.announce(this.#verdict),
      onTooMany: () => this.say(this.words.puzzleEditor.tooMany),
    },
    () => this.#tiles.value,
  );
  readonly #laying: Laying = new Laying(this, {
    offer: () => {
      const canvas = this.#tiles.isValid ? this.#drawing.value : undefined;
      const label = this.words.puzzleEditor.box;
      return (
        canvas && {
          tiles: canvas.draft.tiles,
          placed: canvas.placed,
          hand: canvas.palette,
          allowed: canvas.allowed,
          label,
        }
      );
    },
    scene: () => {
      const { cells, holes, placed, faults } = this.#drawing.value!;
      const picking = { pickable: placed, repeatsPicks: this.#isDiagram };
      return { targets: cells, holes, faults, faint: true, ...picking, closeUp: [], needsLabels: true };
    },
    lay: (tile) => {
      this.#drawing.lay(tile);
      this.#announceProblem();
      // A drawing is mostly runs of one series.
      this.#laying.choose(tile.series);
    },
    chose: () => this.#drawing.setErasing(false),
    pickTile: (tile) => this.#pickTile(tile),
    pickCell: (cell) => this.#isDiagram || this.#drawing.toggleCell(cell),
  });
  #isDiagram = false;
  /** The drawing that the page was last told of. */
  #reported?: Canvas;

  constructor() {
    super();
    followSave(this, this.#drawing);
    let tiles: TileSet | undefined;
    this.#drawing.subscribe(() => {
      // The tile that was chosen may not be in the new set.
      if (differs(this.#drawing.value?.draft.tiles, tiles)) this.#laying.reset();
      tiles = this.#drawing.value?.draft.tiles;
    });
  }

  get #verdict(): string {
    const { value, answer } = this.#drawing;
    return this.#isDiagram
      ? describeDiagram(this.words, value!)
      : describeDrawing(this.words, value!, answer);
  }

  protected override willUpdate(changed: PropertyValues): void {
    this.#isDiagram = /^\s*diagram\s*$/i.test(this.mode);
    if (this.#isDiagram) this.#updateDiagram(changed);
    else this.#updatePuzzle(changed);
    // This comes last, since opening a drawing clears the error box.
    if (changed.has('mode')) this.guard(() => oneOf('mode', this.mode, MODES));
  }

  #updateDiagram(changed: PropertyValues): void {
    const drawing = this.#drawing;
    const isStart = !this.hasUpdated || changed.has('mode');
    if (isStart) drawing.open();
    if (!drawing.value || !this.#tiles.isValid) return;
    const isGiven = isStart || changed.has('position');
    if (!isGiven && !changed.has('tiles')) return;
    // New tiles keep what has been drawn, if anything has.
    const board = (!isGiven && drawing.value.draft.board) || this.position;
    this.guard(() => drawing.showBoard(board ?? '', { isStart }));
  }

  #updatePuzzle(changed: PropertyValues): void {
    const drawing = this.#drawing;
    const isOpening = !this.hasUpdated || changed.has('storageKey') || changed.has('mode');
    if (isOpening) drawing.open(this.storageKey);
    else if (changed.has('tiles')) drawing.reread();
    const readsTiles = isOpening || changed.has('tiles');
    // A page that loads with no puzzle may be about to set one, so only one that it takes away is forgotten.
    if (this.puzzle ? readsTiles || changed.has('puzzle') : changed.get('puzzle')) this.#followPuzzle();
    // The page's puzzle may have tiles of its own, which is no surprise.
    if (readsTiles && !this.puzzle)
      noteEarlierTiles(this, this.#tiles.differFrom(drawing.value?.draft.tiles));
  }

  protected override updated(): void {
    const canvas = this.#drawing.value;
    if (!canvas || canvas === this.#reported || !this.#tiles.isValid) return;
    this.#reported = canvas;
    const puzzle = canvas.puzzle && forPage(canvas.puzzle, this.#tiles.implied);
    this.emit('hexacodo-edit', this.#isDiagram ? { position: canvas.draft.board } : { puzzle });
  }

  protected override remedies(): unknown {
    return saveRemedy(this, this.#drawing, !!this.#drawing.value && this.#tiles.isValid);
  }

  protected content(): unknown {
    const [drawing, laying, { words }] = [this.#drawing, this.#laying, this];
    const canvas = drawing.value;
    if (!canvas || !this.#tiles.isValid) return nothing;
    const chosen = laying.choice?.series;
    const isPlacingFirst = chosen && !canvas.placed.length && !this.#isDiagram;
    return renderEditor(this, {
      canvas,
      isDiagram: this.#isDiagram,
      chosen,
      isErasing: drawing.isErasing,
      table: laying.renderTable(),
      palette: laying.renderHand(),
      undo: undoButtons(words, drawing, words.journal.undo),
      status: this.statusLine(isPlacingFirst ? words.puzzleEditor.placing : this.#verdict),
      onErase: () => {
        drawing.setErasing(!drawing.isErasing);
        laying.reset();
        this.say(drawing.isErasing ? words.puzzleEditor.erasing : '');
      },
      onKind: (kind) => {
        drawing.setKind(kind);
        this.#announceProblem();
      },
      onClear: () => drawing.clear(),
      onHeld: (seat, series, count) => drawing.setHeld(seat, series, count),
      onTurns: () => drawing.cycleTurns(),
    });
  }

  #pickTile(tile: Placement): void {
    const drawing = this.#drawing;
    if (this.#isDiagram && !drawing.isErasing) {
      drawing.turn(tile);
      this.#announceProblem();
    } else {
      this.#laying.reset();
      drawing.lift(tile);
    }
  }

  /** A drawing that is a puzzle has its verdict announced when the search ends. Any other has no search. */
  #announceProblem(): void {
    const { lack, faults, excess } = this.#drawing.value!;
    if (lack && (faults.length || excess)) this.announce(this.#verdict);
  }

  #followPuzzle(): void {
    const drawing = this.#drawing;
    if (!drawing.value || !this.#tiles.isValid) return;
    if (!drawing.error) this.clearError();
    const start = (): void =>
      drawing.startFrom(this.puzzle ? readGiven(this.puzzle, this.#tiles.implied) : undefined);
    this.guard(() => readingOptions(['puzzle'], start));
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hexacodo-puzzle-editor': HexacodoPuzzleEditor;
  }
  interface GlobalEventHandlersEventMap {
    'hexacodo-edit': CustomEvent<{ puzzle?: Puzzle; position?: string }>;
  }
}
