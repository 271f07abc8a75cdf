import { includesCell, sameCell } from '../../../src/cells.js';
import { formatBoard, parseBoard } from '../../../src/notation/board.js';
import { formatMove } from '../../../src/notation/moves.js';
import { KINDS } from '../../../src/puzzles/kinds/index.js';
import { formatPuzzle } from '../../../src/puzzles/link.js';
import type { PuzzlePosition } from '../../../src/puzzles/position.js';
import { writePuzzle } from '../../../src/puzzles/puzzle.js';
import { solvePuzzleAsync } from '../../../src/puzzles/solve.js';
import type { PuzzleKind, PuzzleSolutions } from '../../../src/puzzles/types.js';
import { DEFAULT_TILES } from '../../../src/rules.js';
import { EDGES } from '../../../src/tiles.js';
import type { Cell, Placement, TileSet } from '../../../src/types.js';
import { LatestTask } from '../latest-task.js';
import type { ErrorListener } from '../model.js';
import { writeSavedTiles } from '../saving/saved-tiles.js';
import { SavedValue, type SaveFormat } from '../saving/saved-value.js';
import type { TextStorage } from '../saving/storage.js';
import { canvasOf } from './canvas.js';
import {
  addsToExcess,
  blankDraft,
  cleared,
  draftOf,
  readDraft,
  withHand,
  withTilesIfBlank,
} from './draft.js';
import type { Canvas, Draft } from './types.js';

/** The button for the turns goes round from no spare turn to this many. */
const MOST_SPARE_TURNS = 2;

function formatWith(tiles: () => TileSet): SaveFormat<Canvas> {
  return {
    kind: 'puzzle-editor',
    version: 1,
    read: (data) => canvasOf(withTilesIfBlank(readDraft(data), tiles())),
    write: ({ draft }) => ({ ...draft, tiles: writeSavedTiles(draft.tiles) }),
    blank: () => canvasOf(blankDraft(tiles())),
    // Otherwise the next load would take the page's puzzle for a new one, and put it back.
    carryOver: (restored, { draft: { startedFrom } }) => ({
      ...restored,
      draft: { ...restored.draft, startedFrom },
    }),
  };
}

export interface DrawingListeners {
  onError: ErrorListener;
  /** The search has said how many solutions there are. */
  onAnswer: () => void;
  /** A change was refused, since the box has no more of a tile. */
  onTooMany: () => void;
}

/** A puzzle that someone is drawing, and how many solutions it has. A diagram is a drawing with only a board. */
export class Drawing extends SavedValue<Canvas> {
  /** Up to two solutions, once they are known. */
  answer?: PuzzleSolutions;
  isErasing = false;
  readonly #listeners: DrawingListeners;
  readonly #tiles: () => TileSet;
  readonly #search = new LatestTask();
  #isRunning = false;

  /** @param tiles The tile set for new drawings. */
  constructor(storage: TextStorage, listeners: DrawingListeners, tiles: () => TileSet = () => DEFAULT_TILES) {
    super(formatWith(tiles), storage);
    this.#tiles = tiles;
    this.#listeners = listeners;
    this.subscribe((change) => change === 'updated' || this.#solveAfresh());
  }

  get #draft(): Draft {
    return this.value!.draft;
  }

  override resume(): void {
    this.#isRunning = true;
    super.resume();
    if (!this.answer) this.#solveAfresh();
  }

  override suspend(): void {
    this.#isRunning = false;
    super.suspend();
    this.#search.stop();
  }

  /** Starts from the page's puzzle, unless the drawing has come from that one already. Undo brings back what it replaces. */
  startFrom(given: PuzzlePosition | undefined): void {
    const startedFrom = given && formatPuzzle(writePuzzle(given));
    const draft = this.#draft;
    if (startedFrom === draft.startedFrom) return;
    const next = canvasOf({ ...(given ? draftOf(given) : draft), startedFrom });
    const hasWork = given && (draft.board || draft.cells || draft.hands.join(''));
    if (!this.error) {
      this.set(next, hasWork ? 'new' : 'same');
      return;
    }
    // The person has yet to hear that their save cannot be read, so nothing is written over it.
    this.assume(next);
    this.#solveAfresh();
  }

  /** Replaces the drawing with a board of the page's tiles. Undo brings back what it replaces, unless this is the start. */
  showBoard(text: string, { isStart = false } = {}): void {
    const tiles = this.#tiles();
    const board = formatBoard(parseBoard(text, tiles));
    this.set(canvasOf({ ...blankDraft(tiles), board }), isStart ? 'none' : 'new');
  }

  setErasing(on: boolean): void {
    this.isErasing = on;
    this.notify('updated');
  }

  lay(tile: Placement): void {
    const draft = cleared(this.#draft, tile, false);
    this.#write({ ...draft, board: `${draft.board} ${formatMove(tile)}`.trim() });
  }

  /** Turns a laid tile by a sixth, clockwise. It keeps its place in the order of laying. */
  turn(cell: Cell): void {
    const placed = this.value!.placed.map((tile) =>
      sameCell(tile, cell) ? { ...tile, rotation: (tile.rotation + 1) % EDGES } : tile,
    );
    this.#write({ ...this.#draft, board: formatBoard(placed) });
  }

  /** Erases a tile, or else lifts it into the hand. */
  lift(tile: Placement): void {
    const draft = cleared(this.#draft, tile, !this.isErasing && KINDS[this.#draft.kind].hasCells);
    this.#write(this.isErasing ? draft : withHand(draft, 0, draft.hands[0] + tile.series));
  }

  /** Makes a free cell one to fill, or the other way round. */
  toggleCell(cell: Cell): void {
    const toFill = !this.isErasing && !includesCell(this.value!.holes, cell);
    if (KINDS[this.#draft.kind].hasCells) this.#write(cleared(this.#draft, cell, toFill));
  }

  setHeld(seat: number, series: string, count: number): void {
    this.#write(
      withHand(this.#draft, seat, this.#draft.hands[seat]!.replaceAll(series, '') + series.repeat(count)),
    );
  }

  setKind(kind: PuzzleKind): void {
    this.#write({ ...this.#draft, kind });
  }

  cycleTurns(): void {
    const { spareTurns } = this.#draft;
    this.#write({
      ...this.#draft,
      spareTurns: spareTurns < MOST_SPARE_TURNS ? Math.max(0, spareTurns + 1) : 0,
    });
  }

  clear(): void {
    this.#write({ ...this.#draft, ...blankDraft(this.#tiles(), this.#draft.kind) });
  }

  #write(draft: Draft): void {
    if (addsToExcess(this.#draft, draft)) this.#listeners.onTooMany();
    else this.set(canvasOf(withTilesIfBlank(draft, this.#tiles())));
  }

  #solveAfresh(): void {
    const puzzle = this.value?.puzzle;
    this.answer = undefined;
    this.#search.stop();
    if (!puzzle || !this.#isRunning) return;
    this.#search.start(
      (signal) => solvePuzzleAsync(puzzle, { limit: 2, signal }),
      (answer) => {
        this.answer = answer;
        this.notify('updated');
        this.#listeners.onAnswer();
      },
      this.#listeners.onError,
    );
  }
}
