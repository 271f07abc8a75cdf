// The screen of a match. All that it knows of the match is one checked `MatchState`.
import { html, nothing, type TemplateResult } from 'lit';
import type { SourceAction } from '../../models/match/types.js';
import { button, icon, undoButtons } from '../base/controls.js';
import { CHART, EYE, FLAG, NEW_GAME, PLAY, SHARE } from '../base/icons.js';
import { classes } from '../base/markup.js';
import { renderReserve } from '../hand/hand.js';
import { renderRanking } from '../seats/ranking.js';
import { nameTag, renderOpenHands, renderSeats } from '../seats/seats.js';
import { describeOutcome, isStuck, type MatchView } from './narration.js';

export interface PlayView extends MatchView {
  table: unknown;
  hand: unknown;
  status: unknown;
  hintButton: unknown;
  /** The tutor's question, which takes the place of the hand. */
  question?: unknown;
  /** The hint's candidates are on the table. */
  isComparing: boolean;
  /** A panel covers the screen. */
  isCovered: boolean;
  /** There is a button only for what the source can do. */
  can: (action: SourceAction) => boolean;
  ask: (action: SourceAction) => void;
  onReserve: () => void;
  onReview: () => void;
  onShare: () => void;
  onNewGame?: () => void;
}

function historyButtons({ words, state, can, ask }: PlayView): unknown {
  const { canUndo, canRedo } = state;
  const history = {
    canUndo,
    canRedo: canRedo && can('redo'),
    undo: () => ask('undo'),
    redo: () => ask('redo'),
  };
  return can('undo') ? undoButtons(words, history) : nothing;
}

export function renderMatchReserve(view: MatchView & Pick<PlayView, 'onReserve'>): TemplateResult {
  const { legalMoves, reserveSize } = view.state;
  const words = view.words.board;
  return renderReserve({
    label: reserveSize ? words.draw(reserveSize) : words.pass,
    count: reserveSize,
    invites: isStuck(view),
    // With no assistance, the person must find out whether they may draw.
    disabled: !legalMoves.some(({ kind }) => kind !== 'place' || !view.isAssisted),
    onClick: view.onReserve,
  });
}

/** Hides the hand until the next person has the screen. It needs no reading: their picture, and an eye. */
function handOver({ words, seats, can, ask }: PlayView, seat: number): unknown {
  if (!can('reveal')) return nothing;
  return html`<button
    type="button"
    class="button primary hand-over"
    part="hand-over"
    aria-label=${words.board.reveal(seats[seat]!.name)}
    data-autofocus
    @click=${() => ask('reveal')}
  >
    ${seats[seat]!.avatar} ${nameTag(seats[seat]!)} ${icon(EYE)}
  </button>`;
}

/** What lies below the table during a round: the hand and the reserve, then undo, the status and the hint. */
function renderTurn(view: PlayView): TemplateResult {
  const seat = view.state.handOver;
  const hand = view.question ?? html`${view.hand}${renderMatchReserve(view)}`;
  return html`<div class="tray">${seat === undefined ? hand : handOver(view, seat)}</div>
    <div class="bar">${historyButtons(view)} ${view.status} ${view.hintButton}</div>`;
}

/** The end of a round: the count, the totals and what to do next. At the end of a match, the ranking. */
function renderResults(view: PlayView): TemplateResult {
  const { words, state, seats, can, ask } = view;
  const { result, over, totals, ranks, leftovers, record } = state;
  const title = words.board.round(state.round, state.rounds);
  const round = result && { ...result, title, tiles: state.table.tiles, leftovers };
  const next = over ? 'rematch' : 'nextRound';
  const stop = { icon: FLAG, label: words.board.stop, part: 'stop-button', onClick: () => ask('end') };
  const goOn = {
    icon: PLAY,
    label: over ? words.board.again : words.board.nextRound,
    part: 'next-button',
    onClick: () => ask(next),
  };
  const recordButtons = html`${button({ icon: CHART, label: words.replay.review, part: 'review-button', disabled: !state.history.length, onClick: view.onReview })}
  ${button({ icon: SHARE, label: words.board.shareLink, part: 'share-button', onClick: view.onShare })}`;
  return html`<div class="results" part="results">
    <div class="standings" role="group" tabindex="0" aria-label=${words.board.score}>
      ${renderRanking(words, seats, { totals, ranks, isFinal: over, round })}
    </div>
    <div class="row wrap">
      ${historyButtons(view)} ${record ? recordButtons : nothing}
      ${!over && can('end') ? button({ ...stop, text: true }) : nothing}
      ${can(next) ? button({ ...goOn, text: true, primary: true }) : nothing}
    </div>
  </div>`;
}

function renderOutcome(view: PlayView): TemplateResult {
  const { round, match } = describeOutcome(view);
  return html`<p class="outcome grow" part="status">
    ${match && round ? html`<span>${round}</span>` : nothing} <b class="title">${match || round}</b>
  </p>`;
}

/** While someone has a last look at their hand, the next person is not marked, or they would take it for theirs. */
function seatInPlay({ state: { turn, players, view }, hidesHands }: PlayView): number | undefined {
  return hidesHands && view && players[turn!]?.kind === 'human' ? view.seat : turn;
}

export function renderPlay(view: PlayView): TemplateResult {
  const { words, state, seats, onNewGame } = view;
  const { turn, handSizes, openHands } = state;
  const hasEnded = turn === undefined;
  const notes = state.round > 1 ? state.totals.map((total) => `${words.board.total} ${total}`) : undefined;
  const isWatched = !hasEnded && !state.view && !openHands && !view.can('reveal');
  // The hand comes before the table in the page, so that Tab reaches it first.
  return html`<div
    class=${classes({ play: true, over: hasEnded, 'with-hands': openHands && !hasEnded, watched: isWatched, comparing: view.isComparing, asking: view.question })}
    ?inert=${view.isCovered}
  >
    ${hasEnded ? renderResults(view) : renderTurn(view)} ${view.table}
    <div class="top">
      ${hasEnded ? renderOutcome(view) : renderSeats(words, seats, { turn: seatInPlay(view), handSizes, notes })}
      ${onNewGame ? button({ icon: NEW_GAME, label: words.newGame.title, part: 'new-game-button', onClick: onNewGame }) : nothing}
    </div>
    ${openHands && !hasEnded ? renderOpenHands(words, seats, state.table.tiles, openHands, state.view?.seat) : nothing}
  </div>`;
}
