import { html, nothing, type PropertyValues } from 'lit';
import { formatMove, parseCells } from '../../src/notation/moves.js';
import { solvePuzzleAsync } from '../../src/puzzles/solve.js';
import type { Puzzle, PuzzleSolutions } from '../../src/puzzles/types.js';
import { DEFAULT_TILES } from '../../src/rules.js';
import type { Cell, Placement } from '../../src/types.js';
import { Laying } from '../laying/laying.js';
import { readGiven } from '../puzzle/link.js';
import { kindButtons } from '../puzzle/chooser.js';
import { choiceStyles } from '../puzzle/puzzle.styles.js';
import { describeFlaw, puzzleWords } from '../puzzle/words.js';
import { differs, plain } from '../shared/attributes.js';
import { button } from '../shared/controls.js';
import { HexacodoElement } from '../shared/element.js';
import { Errand } from '../shared/errand.js';
import { Journal } from '../shared/journal.js';
import { playStyles } from '../shared/play.styles.js';
import { includesCell } from '../table/scene.js';
import { type Canvas, canvasOf, PALETTE } from './canvas.js';
import {
  blankDraft,
  cleared,
  type Draft,
  draftOf,
  fitsInBox,
  puzzleOf,
  readDraft,
  withHand,
} from './draft.js';
import { editorStyles } from './editor.styles.js';
import { renderHands } from './hands.js';
import { describeLack, editorWords } from './words.js';

const ERASER = 'M9 20l-6-6L14 3l7 7-10 10zM8 9l7 7M11 20h10';
const BIN = 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13';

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
 * @csspart status - The line that gives the verdict, or says what is missing.
 * @csspart error - The error box.
 */
export class HexacodoPuzzleEditor extends HexacodoElement {
  static override styles = [playStyles, choiceStyles, editorStyles];
  static override properties = {
    puzzle: { hasChanged: differs },
    storageKey: { ...plain, attribute: 'storage-key' },
  };

  /** A puzzle to start from, or the text of `formatPuzzle`. */
  puzzle?: Puzzle | string;
  /** Keeps the drawing in the browser under this name. */
  storageKey?: string;

  readonly #journal = new Journal<Draft>(this, {
    kind: 'puzzle-editor',
    version: 1,
    blank: blankDraft,
    read: readDraft,
    onChange: (draft) => (this.#canvas = canvasOf(draft)),
  });
  readonly #laying: Laying = new Laying(this, {
    lay: (tile) => this.#lay(tile),
    pickTile: (tile) => this.#lift(tile),
    pickCell: (cell) => this.#toggle(cell),
  });
  readonly #errand = new Errand(this);
  #canvas?: Canvas;
  #isErasing = false;
  #checked?: Draft;
  #answer?: PuzzleSolutions;

  get #draft(): Draft {
    return this.#journal.state!;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!this.hasUpdated || changed.has('storageKey')) this.#journal.open(this.storageKey);
    if (!this.#journal.state) return;
    if (changed.has('puzzle') && this.puzzle)
      this.guard(() => this.#journal.write(draftOf(readGiven(this.puzzle))));
    if (this.#laying.choice) this.#isErasing = false;
    this.#check();
  }

  protected content(): unknown {
    const draft = this.#journal.state;
    if (!draft) return nothing;
    const laying = this.#laying;
    const words = this.words(editorWords);
    const { placed, holes, cells, allowed } = this.#canvas!;
    laying.offer({ tiles: DEFAULT_TILES, placed, hand: PALETTE, allowed, label: words.box });
    const toggleEraser = (): void => {
      this.#isErasing = !this.#isErasing;
      laying.reset();
      this.say(this.#isErasing ? words.erasing : '');
    };

    return html`<div class="play">
      <div class="tray">${laying.renderHand()}</div>
      <div class="bar">
        ${this.#journal.renderUndo()} ${this.statusLine(this.#prompt())}
        ${button({ icon: ERASER, label: words.erase, pressed: this.#isErasing, onClick: toggleEraser })}
      </div>
      ${laying.renderTable({ targets: cells, holes, faint: true, pickable: placed, closeUp: [] })}
      <div class="top wrap">
        ${kindButtons(this, draft.kind, (kind) => this.#write({ ...draft, kind }))}
        ${button({ icon: BIN, label: words.clear, onClick: () => this.#write(blankDraft(draft.kind)) })}
        ${renderHands(this, draft, laying.choice?.series, (changed) => this.#write(changed))}
      </div>
    </div>`;
  }

  protected override remedies(): unknown {
    return this.#journal.renderRemedy();
  }

  #lay(tile: Placement): void {
    const draft = cleared(this.#draft, tile, false);
    this.#write({ ...draft, board: `${draft.board} ${formatMove(tile)}`.trim() });
    // A drawing is mostly runs of one series.
    this.#laying.choose(tile.series);
  }

  #lift(tile: Placement): void {
    const draft = cleared(this.#draft, tile, !this.#isErasing && this.#draft.kind === 'fill');
    this.#laying.reset();
    this.#write(this.#isErasing ? draft : withHand(draft, 0, (hand) => hand + tile.series));
  }

  #toggle(cell: Cell): void {
    const draft = this.#draft;
    const toFill = !this.#isErasing && !includesCell(parseCells(draft.cells), cell);
    if (draft.kind === 'fill') this.#write(cleared(draft, cell, toFill));
  }

  #write(draft: Draft): void {
    if (fitsInBox(draft)) this.#journal.write(draft);
    else this.say(this.words(editorWords).tooMany);
  }

  /** Starts the search for each new drawing, and again if it was stopped by a move in the page. */
  #check(): void {
    const draft = this.#draft;
    const puzzle = describeLack(this.language, draft) ? undefined : puzzleOf(draft);
    if (draft !== this.#checked) {
      this.#checked = draft;
      this.#answer = undefined;
      this.#errand.stop();
      this.emit('hexacodo-edit', { puzzle: structuredClone(puzzle) });
    }
    if (!puzzle || this.#answer || this.#errand.isRunning || this.problem) return;
    this.#errand.run(
      (signal) => solvePuzzleAsync(puzzle, { limit: 2, signal }),
      (answer) => {
        this.#answer = answer;
        this.announce(this.#verdict());
      },
    );
  }

  #verdict(): string {
    if (!this.#answer) return describeLack(this.language, this.#draft) || this.words(editorWords).checking;
    return describeFlaw(this.language, this.#answer) || this.words(puzzleWords).unique;
  }

  #prompt(): string {
    return this.#laying.choice && !this.#draft.board ? this.words(editorWords).placing : this.#verdict();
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
