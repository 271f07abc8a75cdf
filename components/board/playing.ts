import { html, nothing, type TemplateResult } from 'lit';
import { renderReserve } from '../laying/hand.js';
import { button, icon, once } from '../shared/controls.js';
import type { HexacodoElement } from '../shared/element.js';
import { EYE, UNDO } from '../shared/icons.js';

import { commonWords } from '../shared/words.js';

import type { Flow } from './flow.js';
import { describeTurn, describeWhoseTurn, isStuck } from './narration.js';
import { nameTag } from './seats.js';
import { boardWords } from './words.js';

export function undoButton(host: HexacodoElement, flow: Flow): TemplateResult {
  const label = host.words(commonWords).undo;
  const disabled = !flow.session.canUndo;
  return button({ icon: UNDO, label, part: 'undo-button', disabled, onClick: () => flow.undo() });
}

function prompt(host: HexacodoElement, flow: Flow): string {
  const { game, isHumanTurn } = flow.session;
  if (!isHumanTurn) return host.words(boardWords).thinking(flow.seats[game.turn]!.name);
  if (flow.laying.choice) return flow.laying.prompt;
  // A draw or a pass leaves no trace on the table, so the line keeps it.
  const last = game.history.at(-1);
  const isUnseen = last && last.move.kind !== 'place';
  const news = isUnseen ? describeTurn(host.language, flow.seats, last, flow.position.scene) : '';
  return `${news} ${describeWhoseTurn(host.language, flow)}`.trim();
}

function reserveButton(host: HexacodoElement, flow: Flow): TemplateResult {
  const words = host.words(boardWords);
  const reserve = flow.position.reserve.length;
  const { isHumanTurn } = flow.session;
  const mayDraw =
    flow.keeper.screen.assist === 'none' || flow.legalMoves.some(({ kind }) => kind !== 'place');
  return renderReserve({
    label: reserve ? words.draw(reserve) : words.pass,
    count: reserve,
    invites: isHumanTurn && isStuck(flow),
    disabled: !isHumanTurn || !mayDraw,
    onClick: () => isHumanTurn && flow.drawOrPass(),
  });
}

/** Hides the hand until the next person has the screen. It needs no reading: their picture, and an eye. */
function handOver(host: HexacodoElement, flow: Flow): TemplateResult {
  const { turn } = flow.session.game;
  const seat = flow.seats[turn]!;
  const reveal = (): void => {
    flow.viewer = turn;
    host.announce(describeWhoseTurn(host.language, flow));
  };
  return html`<button
    type="button"
    class="button primary hand-over"
    part="hand-over"
    aria-label=${host.words(boardWords).reveal(seat.name)}
    data-autofocus
    @click=${once(reveal)}
  >
    ${seat.avatar} ${nameTag(seat)} ${icon(EYE)}
  </button>`;
}

/** What lies below the table during a round: the status, undo and hint, the hand and the reserve. */
export function renderPlaying(host: HexacodoElement, flow: Flow): TemplateResult {
  const { laying, hints, awaitsHandOver } = flow;
  const canHint = flow.session.isHumanTurn && !awaitsHandOver;
  return html`<div class="tray">
      ${awaitsHandOver ? handOver(host, flow) : html`${laying.renderHand(hints.series)}${reserveButton(host, flow)}`}
    </div>
    <div class="bar">
      ${undoButton(host, flow)} ${host.statusLine(prompt(host, flow))}
      ${flow.keeper.screen.hints ? hints.renderButton(!canHint) : nothing}
    </div>`;
}
