import { html, nothing, type ReactiveController } from 'lit';
import { formatCell, includesCell, sameCell } from '../../../src/cells.js';
import { rotationsOn } from '../../../src/rotations.js';
import { seriesIn } from '../../../src/tiles.js';
import type { Cell } from '../../../src/types.js';
import type { Attempt } from '../../models/puzzle/attempt.js';
import type { PencilMark } from '../../models/puzzle/attempt/types.js';
import { button } from '../../views/base/controls.js';
import { PENCIL } from '../../views/base/icons.js';
import { hasModifier } from '../../views/base/keys.js';
import type { Offer } from '../../views/hand/gesture.js';
import type { Laying } from '../../views/hand/laying.js';
import { namesOf, offersNotes, seriesNotedOn } from '../../views/puzzle/notes.js';
import { gridAround } from '../../views/puzzle/puzzle.js';
import { tileOutline } from '../../views/table/decorations.js';
import type { Scene } from '../../views/table/scene.js';
import type { HexacodoElement } from '../shared/element.js';

export interface PencilContext {
  /** There is none while the puzzle is not in play. */
  attempt: () => Attempt | undefined;
  /** Nothing can be noted for now. */
  isIdle: () => boolean;
  edit: (attempt: Attempt) => boolean;
}

/**
 * The gestures that make pencil marks. With the pencil on, a tile and a cell make one, in either order. On or off, so
 * do a right click with a tile chosen, and the name of a series typed on a cell.
 */
export class PuzzlePencil implements ReactiveController {
  readonly #host: HexacodoElement;
  readonly #laying: Laying;
  readonly #context: PencilContext;
  #isOn = false;
  /** The cell that was picked before any tile. */
  #cell?: Cell;

  constructor(host: HexacodoElement, laying: Laying, context: PencilContext) {
    this.#host = host;
    this.#laying = laying;
    this.#context = context;
    host.addController(this);
  }

  /** Adding them again changes nothing, and they go with the element. */
  hostConnected(): void {
    const root = this.#host.renderRoot;
    // It must know whether a tile is chosen before Escape puts that back.
    root.addEventListener('keydown', this.#onKey as EventListener, { capture: true });
    root.addEventListener('contextmenu', this.#onRightClick);
  }

  get isOn(): boolean {
    return this.#isOn && this.#isUsable;
  }

  /** What the status line asks for while the pencil is on. */
  get prompt(): string | undefined {
    if (!this.isOn) return undefined;
    const { chooseCells, chooseTiles, pencilPrompt } = this.#host.words.puzzleNotes;
    return this.#laying.choice ? chooseCells : this.#cell ? chooseTiles : pencilPrompt;
  }

  /** Any series may be noted on any free cell. */
  get offer(): Partial<Offer> {
    if (!this.isOn) return {};
    const cells = this.#freeCells();
    const allowed = [...new Set(this.#attempt.position.hands[0])].flatMap((series) =>
      cells.map((cell) => rotationsOn(series, cell)[0]!),
    );
    return { allowed, hasNoPreview: true, isPickOnly: !!this.#cell };
  }

  get scene(): Partial<Scene> {
    if (!this.isOn) return {};
    const picked = this.#cell && [{ kind: 'marked', cell: this.#cell, content: tileOutline }];
    return { targets: this.#freeCells(), faint: true, closeUp: [], drawings: picked };
  }

  get #attempt(): Attempt {
    return this.#context.attempt()!;
  }

  /** Against an opponent, no cell is sure to stay free. */
  get #isOffered(): boolean {
    const attempt = this.#context.attempt();
    return !!attempt && !attempt.rules.hasOpponent && offersNotes(attempt);
  }

  get #isUsable(): boolean {
    return this.#isOffered && !this.#context.isIdle();
  }

  putDown(): void {
    this.#isOn = false;
    this.#cell = undefined;
  }

  /** Returns true if the pencil is on, so that the tile is noted and must not be laid. */
  takeMark(mark: PencilMark): boolean {
    if (!this.isOn) return false;
    this.#toggle(mark);
    return true;
  }

  /** A second pick lets go of the cell. */
  pickCell(cell: Cell): void {
    if (!this.isOn) return;
    const isNew = !(this.#cell && sameCell(this.#cell, cell)) && includesCell(this.#freeCells(), cell);
    this.#cell = isNew ? cell : undefined;
    this.#showPrompt();
  }

  pickSeries(series: string): void {
    if (this.#cell) this.#toggle({ series, ...this.#cell });
  }

  renderButton(): unknown {
    if (!this.#isOffered) return nothing;
    return html`<div>
      ${button({
        icon: PENCIL,
        label: this.#host.words.puzzleNotes.pencil,
        part: 'pencil-button',
        pressed: this.isOn,
        disabled: !this.#isUsable,
        onClick: () => this.#turnOn(!this.#isOn),
      })}
    </div>`;
  }

  #turnOn(isOn: boolean): void {
    this.putDown();
    this.#isOn = isOn;
    this.#showPrompt();
  }

  #showPrompt(): void {
    this.#host.say();
    this.#host.announce(this.prompt ?? '');
    this.#host.requestUpdate();
  }

  #freeCells(): Cell[] {
    const { start, rules, position } = this.#attempt;
    if (rules.hasCells) return [...position.cells];
    return gridAround(start).filter((cell) => !includesCell(position.board, cell));
  }

  #toggle(mark: PencilMark): void {
    const [{ words }, before] = [this.#host, this.#attempt];
    const after = before.withMarkToggled(mark);
    if (!includesCell(this.#freeCells(), mark) || !this.#context.edit(after)) return;
    const { noted, rubbedOut } = words.puzzleNotes;
    const name = namesOf(words, [seriesIn(before.start.rules.tiles, mark.series)]);
    this.#host.announce(
      (after.marks.length > before.marks.length ? noted : rubbedOut)(name, formatCell(mark)),
    );
  }

  #rubOut(cell: Cell): void {
    const [{ words }, attempt] = [this.#host, this.#attempt];
    const noted = seriesNotedOn(attempt, cell);
    if (!noted.length || !this.#context.edit(attempt.withoutMarksOn(cell))) return;
    this.#host.announce(words.puzzleNotes.rubbedOut(namesOf(words, noted), formatCell(cell)));
  }

  #freeCellOf(event: Event): Cell | undefined {
    const cell = this.#isUsable ? this.#laying.table.cellOf(event) : undefined;
    return cell && includesCell(this.#freeCells(), cell) ? cell : undefined;
  }

  readonly #onRightClick = (event: Event): void => {
    const cell = this.#freeCellOf(event);
    const choice = cell && this.#laying.choice;
    if (!choice) return;
    event.preventDefault();
    this.#toggle({ series: choice.series, ...cell });
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    if (!this.#isUsable || hasModifier(event) || !(event.target as Element).closest('.play')) return;
    const [key, { choice }] = [event.key.toUpperCase(), this.#laying];
    const cell = this.#freeCellOf(event);
    // R turns the chosen tile, even where a series has that name.
    const isSeries = [...this.#attempt.position.hands[0]!].includes(key) && !(choice && key === 'R');
    if (key === 'ESCAPE' && this.#isOn && !choice) this.#turnOn(false);
    else if (cell && (key === 'DELETE' || key === 'BACKSPACE')) this.#rubOut(cell);
    else if (!cell || !isSeries) return;
    else if (!event.repeat) this.#toggle({ series: key, ...cell });
    event.preventDefault();
  };
}
