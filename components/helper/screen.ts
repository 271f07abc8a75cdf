import { html, nothing, type TemplateResult } from 'lit';
import { renderSeats } from '../board/seats.js';
import { boardWords } from '../board/words.js';
import { renderHand, renderReserve } from '../laying/hand.js';
import { button, closeButton, once } from '../shared/controls.js';
import type { HexacodoElement } from '../shared/element.js';
import { NEXT, RESTART } from '../shared/icons.js';
import { PENCIL } from '../shared/journal.js';
import { renderHands } from './hands.js';
import { STEPS, type Notes } from './notes.js';
import { helperWords } from './words.js';

function newRoundButton(host: HexacodoElement, notes: Notes, primary: boolean): TemplateResult {
  const label = host.words(helperWords).newRound;
  return button({ icon: RESTART, label, text: primary, primary, onClick: once(() => notes.startRound()) });
}

/** The table, and below it the tiles that can be laid now: the person's own, or else those of the box. */
function renderTable(host: HexacodoElement, notes: Notes): TemplateResult {
  const { laying, freely, drawing } = notes;
  const { turn, hand, rules, history } = notes.round;
  const { placed, unseen, fits, faults, dull, reserve, over } = notes.outlook!;
  const words = host.words(helperWords);
  const isPlaying = notes.step === 'play';
  const isOwnHand = isPlaying && !turn && !drawing;
  laying.offer({
    tiles: rules.tiles,
    placed,
    hand: isOwnHand ? [...hand] : unseen,
    label: isOwnHand ? undefined : words.box,
    allowed: freely || drawing ? undefined : fits,
    disabled: isPlaying ? over : !reserve,
  });
  const toggle = (): void => {
    notes.freely = !freely;
    host.say();
  };
  const hint = notes.hints.scene();
  return laying.renderTable({
    ...hint,
    faults,
    dull,
    last: history.some(({ move }) => move.kind === 'place') ? placed.at(-1) : undefined,
    pickable: isPlaying ? [] : placed,
    overlay: html`<div class="freely">
        ${button({ label: words.freely, pressed: freely, onClick: toggle })}
      </div>
      ${hint.overlay}`,
  });
}

function renderTurn(host: HexacodoElement, notes: Notes): TemplateResult {
  const { reserve, over } = notes.outlook!;
  if (over) return html`<div class="hand">${newRoundButton(host, notes, true)}</div>`;
  if (notes.drawing) {
    return html`${renderHand({
      language: host.language,
      offer: notes.laying.offered,
      onPress: () => {},
      onClick: (series, event) => once(() => notes.drawOrPass(series))(event),
    })}
    ${closeButton(
      host,
      once(() => notes.goTo('play')),
    )}`;
  }
  const words = host.words(boardWords);
  return html`${notes.laying.renderHand(notes.hints.series)}
  ${renderReserve({
    label: reserve ? words.draw(reserve) : words.pass,
    count: reserve,
    invites: notes.isStuck,
    onClick: () => notes.drawOrPass(),
  })}`;
}

function renderStrip(host: HexacodoElement, notes: Notes): TemplateResult {
  const { turn, handSizes } = notes.round;
  const hands = handSizes.map((length) => ({ length }));
  const label = host.words(helperWords).correct;
  return html`${renderSeats(host.language, notes.seats, { turn: notes.outlook!.over ? undefined : turn, hands })}
  ${button({ icon: PENCIL, label, onClick: once(() => notes.goTo('table')) })}`;
}

function renderSteps(host: HexacodoElement, notes: Notes): TemplateResult {
  const tabs = STEPS.map((step) =>
    button({
      label: host.words(helperWords).steps[step],
      pressed: step === notes.step,
      disabled: !notes.canReach(step),
      onClick: () => notes.goTo(step),
    }),
  );
  return html`<div class="steps grow">${tabs}</div>
    ${newRoundButton(host, notes, false)}`;
}

function nextButton(host: HexacodoElement, notes: Notes): TemplateResult {
  const next = STEPS[STEPS.indexOf(notes.step) + 1]!;
  return button({
    icon: NEXT,
    label: host.words(helperWords).next,
    primary: true,
    disabled: !notes.canReach(next),
    onClick: once(() => notes.goTo(next)),
  });
}

export function renderScreen(host: HexacodoElement, notes: Notes): TemplateResult {
  const isPlaying = notes.step === 'play';
  const cannotHint = !!notes.round.turn || notes.outlook!.over || notes.drawing;
  const middle =
    notes.step === 'hands'
      ? renderHands(host, notes)
      : html`${renderTable(host, notes)}
          <div class="tray">${isPlaying ? renderTurn(host, notes) : notes.laying.renderHand()}</div>`;
  // The last two buttons are two parts: in one, the focus would stay as "next" turned into "hint".
  return html`<div class="play">
    <div class="top">${isPlaying ? renderStrip(host, notes) : renderSteps(host, notes)}</div>
    ${middle}
    <div class="bar">
      ${notes.journal.renderUndo()} ${host.statusLine(notes.prompt)}
      ${isPlaying ? notes.hints.renderButton(cannotHint) : nothing}
      ${isPlaying ? nothing : nextButton(host, notes)}
    </div>
  </div>`;
}
