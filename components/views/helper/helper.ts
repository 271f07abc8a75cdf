import { html, nothing, type TemplateResult } from 'lit';
import { isJoker } from '../../../src/tiles.js';
import type { TileSet } from '../../../src/types.js';
import type { Messages } from '../../locales/en.js';
import type { HelperStep, RoundFacts } from '../../models/helper/types.js';
import { button, closeButton } from '../base/controls.js';
import { NEXT, PENCIL, RESTART } from '../base/icons.js';
import { classes } from '../base/markup.js';
import { renderReserve } from '../hand/hand.js';
import { describeWinners, renderSeats, type Seat } from '../seats/seats.js';

const STEPS: HelperStep[] = ['table', 'hands', 'play'];

export interface HelperState {
  facts: RoundFacts;
  seats: Seat[];
  step: HelperStep;
  isDrawing: boolean;
}

export interface HelperView extends HelperState {
  /** The table, or in the second step the hands. */
  main: unknown;
  hand: unknown;
  undo: unknown;
  status: unknown;
  hintButton: unknown;
  /** The hint's candidates are on the table. */
  isComparing: boolean;
  onStep: (step: HelperStep) => void;
  onReserve: () => void;
  onNewRound: () => void;
}

/** Whether the pips on its one red triangle tell each standard series from the others. */
function goesByRed(tiles: TileSet): boolean {
  const reds = tiles
    .filter((series) => !isJoker(series))
    .map(({ colours, pips }) => pips!.filter((_, edge) => colours![edge] === 'red'));
  return reds.every(({ length }) => length === 1) && new Set(reds.flat()).size === Math.max(1, reds.length);
}

/** What the person should do next, while no tile is chosen. */
export function helperPrompt(words: Messages, { facts, seats, step, isDrawing }: HelperState): string {
  const {
    table,
    reserve,
    ending,
    isStuck,
    entered: { turn },
  } = facts;
  const own = words.helper;
  if (step === 'hands') return goesByRed(table.tiles) ? own.pickHand : own.pickByFace;
  if (step === 'table') return !reserve ? own.full : table.placed.length ? own.copyMore : own.copy;
  if (ending)
    return ending.blocked ? words.board.blocked : describeWinners(words, seats, ending.winners, false);
  if (turn) return own.theirTurn(seats[turn]!.name);
  if (isDrawing) return own.drawn;
  return isStuck
    ? words.hint.reasons[reserve ? 'must-draw' : 'must-pass']('', 0)
    : words.board.turn('', true);
}

export function freelyButton(words: Messages, pressed: boolean, onClick: () => void): TemplateResult {
  return html`<div class="freely">${button({ label: words.helper.freely, pressed, onClick })}</div>`;
}

function newRoundButton(words: Messages, view: HelperView, primary: boolean): TemplateResult {
  return button({
    icon: RESTART,
    label: words.helper.newRound,
    text: primary,
    primary,
    onClick: view.onNewRound,
  });
}

function renderTray(words: Messages, view: HelperView): unknown {
  const { reserve, ending, isStuck } = view.facts;
  if (view.step !== 'play') return view.hand;
  if (ending) return html`<div class="hand">${newRoundButton(words, view, true)}</div>`;
  const label = reserve ? words.board.draw(reserve) : words.board.pass;
  return html`${view.hand}
  ${view.isDrawing ? closeButton(words, () => view.onStep('play')) : renderReserve({ label, count: reserve, invites: isStuck, onClick: view.onReserve })}`;
}

function renderSeatStrip(words: Messages, { facts, seats, onStep }: HelperView): TemplateResult {
  const { turn, handSizes } = facts.entered;
  return html`${renderSeats(words, seats, { turn: facts.ending ? undefined : turn, handSizes })}
  ${button({ icon: PENCIL, label: words.helper.correct, onClick: () => onStep('table') })}`;
}

/** "New round" is far from the pencil button that opens these steps, so a second press cannot hit it. */
function renderSteps(words: Messages, view: HelperView): TemplateResult {
  const tabs = STEPS.map((step) =>
    button({
      label: words.helper.steps[step],
      pressed: step === view.step,
      disabled: step === 'play' && !view.facts.canPlay,
      onClick: () => view.onStep(step),
    }),
  );
  return html`${newRoundButton(words, view, false)}
    <div class="steps grow">${tabs}</div>`;
}

function nextButton(words: Messages, { step, facts, onStep }: HelperView): TemplateResult {
  const next = STEPS[STEPS.indexOf(step) + 1]!;
  const disabled = next === 'play' && !facts.canPlay;
  return button({
    icon: NEXT,
    label: words.helper.next,
    primary: true,
    // Whoever has copied one tile is most likely to copy another.
    autofocus: step === 'hands',
    disabled,
    onClick: () => onStep(next),
  });
}

export function renderHelper(words: Messages, view: HelperView): TemplateResult {
  const isPlaying = view.step === 'play';
  // "Hint" and "next" have a binding each. With one binding, Lit would reuse the button, and it would keep the focus.
  return html`<div class=${classes({ play: true, comparing: view.isComparing })}>
    <div class="top">${isPlaying ? renderSeatStrip(words, view) : renderSteps(words, view)}</div>
    ${view.main} ${view.step === 'hands' ? nothing : html`<div class="tray">${renderTray(words, view)}</div>`}
    <div class="bar">
      ${view.undo} ${view.status} ${isPlaying ? view.hintButton : nothing}
      ${isPlaying ? nothing : nextButton(words, view)}
    </div>
  </div>`;
}
