import { html, nothing, type TemplateResult } from 'lit';
import { KINDS } from '../../../src/puzzles/kinds/index.js';
import type { PuzzleKind, PuzzleSolutions } from '../../../src/puzzles/types.js';
import { copiesIn, seriesIn } from '../../../src/tiles.js';
import type { Messages } from '../../locales/en.js';
import { capitalised, sentences } from '../../locales/grammar.js';
import type { Canvas } from '../../models/editor/types.js';
import { button } from '../base/controls.js';
import { PLUS } from '../base/icons.js';
import { stacksOf } from '../hand/hand.js';
import { type Pile, renderHandPicker } from '../hand/picker.js';
import type { ViewHost } from '../host.js';
import { kindButtons } from '../puzzle/chooser.js';
import { describeFlaw } from '../puzzle/describe.js';
import { tileName } from '../tile/describe.js';

const ERASER = 'M9 20l-6-6L14 3l7 7-10 10zM8 9l7 7M11 20h10';
const BIN = 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13';

export interface EditorView {
  canvas: Canvas;
  /** A diagram has no kind and no hands. */
  isDiagram: boolean;
  /** The series that is chosen in the palette. */
  chosen?: string;
  isErasing: boolean;
  table: unknown;
  palette: unknown;
  undo: unknown;
  status: unknown;
  onErase: () => void;
  onKind: (kind: PuzzleKind) => void;
  onClear: () => void;
  onHeld: (seat: number, series: string, count: number) => void;
  onTurns: () => void;
}

/** What a drawing lacks to be a puzzle, or else how many solutions it has. Then a warning of its wrong contacts. */
export function describeDrawing(words: Messages, canvas: Canvas, answer?: PuzzleSolutions): string {
  const { checking, wrongContacts } = words.puzzleEditor;
  const { length } = canvas.faults;
  const verdict = answer ? describeFlaw(words, answer) || words.puzzle.unique : checking;
  return sentences(
    describeLack(words, canvas) ?? verdict,
    length > 0 && !canvas.excess && wrongContacts(length),
  );
}

/** How to go on with a diagram, or else a warning of its wrong contacts. */
export function describeDiagram(words: Messages, { placed, faults }: Canvas): string {
  const { laying, turning, wrongContacts } = words.puzzleEditor;
  return faults.length ? wrongContacts(faults.length) : placed.length ? turning : laying;
}

function describeLack(words: Messages, { lack, draft, holes, excess }: Canvas): string | undefined {
  const { uneven, begin, needsOpponent, beyondBox } = words.puzzleEditor;
  const extra = stacksOf(draft.tiles, excess).map(
    ({ series, count }) => `${count}\u00a0×\u00a0${tileName(words, series)}`,
  );
  const texts = {
    'even-hand': uneven(draft.hands[0]!.length, holes.length),
    tiles: begin,
    opponent: needsOpponent,
    'larger-box': beyondBox(extra.join(', ')),
  };
  return lack && texts[lack];
}

/** A row has no room for every series, so it has the chosen one first, and then those that are held. */
function renderHand(
  host: ViewHost,
  { canvas, chosen, onHeld }: EditorView,
  seat: number,
  name: string,
): TemplateResult {
  const { words } = host;
  const hand = canvas.draft.hands[seat]!;
  const add = words.puzzleEditor.add(name);
  const pile = (letter: string): Pile => {
    const series = seriesIn(canvas.draft.tiles, letter);
    const [count, tile] = [copiesIn(hand, letter), tileName(words, series)];
    const labels = {
      more: letter === chosen ? add : undefined,
      fewer: `${words.puzzleEditor.remove(tile)} (${count})`,
    };
    return { series, name: capitalised(tile), count, labels, onChange: (held) => onHeld(seat, letter, held) };
  };
  const letters = [...new Set((chosen ?? '') + hand)];
  return html`<div class="dealt row" role="group" aria-label=${name}>
    <b>${name}</b>
    ${letters.length ? renderHandPicker(host, letters.map(pile)) : button({ icon: PLUS, label: add, disabled: true, onClick: () => undefined })}
  </div>`;
}

export function renderEditor(host: ViewHost, view: EditorView): TemplateResult {
  const { words } = host;
  const own = words.puzzleEditor;
  const { kind, hands, spareTurns } = view.canvas.draft;
  const turns = button({
    label: `${own.moves} ${Math.max(0, hands[0]!.length + spareTurns)}`,
    onClick: view.onTurns,
  });
  const clear = button({ icon: BIN, label: own.clear, onClick: view.onClear });
  const top = (): TemplateResult =>
    html`<div class="top wrap">
      ${kindButtons(words, kind, view.onKind)} ${clear}
      <div class="hands row wrap">
        ${renderHand(host, view, 0, own.hand)}
        ${KINDS[kind].hasOpponent ? html`<div class="opposing row">${renderHand(host, view, 1, words.puzzle.opponent)}${turns}</div>` : nothing}
      </div>
    </div>`;
  return html`<div class="play">
    <div class="tray">${view.palette}</div>
    <div class="bar">
      ${view.undo} ${view.status}
      ${button({ icon: ERASER, label: own.erase, pressed: view.isErasing, onClick: view.onErase })}
      ${view.isDiagram ? clear : nothing}
    </div>
    ${view.table}${view.isDiagram ? nothing : top()}
  </div>`;
}
