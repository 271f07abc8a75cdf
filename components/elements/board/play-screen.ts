import { html, nothing } from 'lit';
import type { Hint, Move } from '../../../src/types.js';
import { differs } from '../../models/data.js';
import { seedOf } from '../../models/match/bots.js';
import type { CheckedState, MatchEvent } from '../../models/match/types.js';
import type { Spot } from '../../views/base/animation-layer.js';
import { settingsButton, statusLine } from '../../views/base/controls.js';
import { Finger } from '../../views/base/finger.js';
import { type MatchView, promptOf } from '../../views/board/narration.js';
import { renderPlay } from '../../views/board/play.js';
import { type Offer, targetsFor } from '../../views/hand/gesture.js';
import { Laying } from '../../views/hand/laying.js';
import { seatsOf } from '../../views/seats/seats.js';
import type { Dialogs } from '../shared/dialogs.js';
import { HintControl } from '../shared/hint-control.js';
import type { BoardHost, MatchConnection } from './match-connection.js';
import { checkIn, drawOrPass, offerIn } from './match-input.js';
import { animateEvents, announceEvents, fireEvents } from './match-reporter.js';
import { lazyParts, loadLazyParts, withLazyParts } from './on-demand.js';
import type { RoundReviews } from './round-reviews.js';
import { TutorControl } from './tutor-control.js';

/** Wires the state of a match to the table, the hand, the hint and the dialogs. It never sees a hidden hand. */
export class PlayScreen {
  readonly #host: BoardHost;
  readonly #match: MatchConnection;
  readonly #reviews: RoundReviews;
  readonly #laying: Laying;
  readonly #hints: HintControl<Hint>;
  readonly #tutor: TutorControl;
  readonly #finger: Finger;
  /** It is made when the first dialog is asked for. */
  #dialogs?: Dialogs;
  #shown?: CheckedState;

  constructor(host: BoardHost, match: MatchConnection, reviews: RoundReviews) {
    this.#host = host;
    this.#match = match;
    this.#reviews = reviews;
    this.#laying = new Laying(host, {
      offer: () => this.#offer(),
      scene: () => ({
        ...(this.#tutor.scene() ?? this.#hints.scene()),
        ...(this.#state.turn === undefined && { extent: [] }),
      }),
      check: (tile) => checkIn(this.#state, tile),
      lay: (tile) => this.#submit(tile),
    });
    this.#hints = new HintControl(host, this.#laying, {
      search: async (signal) => {
        const { viewToPlay: view, opponents } = match;
        return (await loadLazyParts()).hintAsync(view, { seed: seedOf(view), opponents, signal });
      },
      plan: (hint) => lazyParts!.planGameHint(host.words, this.#state.table, hint),
      onFound: (hint) => host.emit('hexacodo-hint', { hint: structuredClone(hint) }),
    });
    this.#tutor = new TutorControl(host, match, this.#laying.table);
    this.#finger = new Finger(host, () => this.#aimFinger());
    match.subscribe((events) => this.#onChange(events));
  }

  get #state(): CheckedState {
    return this.#match.state!;
  }

  get #view(): MatchView {
    const [state, { words }, { reader, isAssisted }] = [this.#state, this.#host, this.#match];
    const people = state.players.filter(({ kind }) => kind === 'human').length;
    // Where hands take turns on one screen, "you" would be someone else at each turn.
    const isOneScreen = people > 1 && reader.can('reveal');
    return {
      words,
      state,
      seats: seatsOf(words, state.players, isOneScreen ? undefined : state.view?.seat),
      isAssisted,
      hidesHands: isOneScreen && !state.openHands,
    };
  }

  /** The hint of someone who has yet to take the screen is found, but not shown. */
  hint(): Promise<Hint> {
    return this.#match.state?.legalMoves.length ? this.#hints.next(true) : this.#hints.find();
  }

  render(): unknown {
    const [host, match, laying, dialogs, hints] = [
      this.#host,
      this.#match,
      this.#laying,
      this.#dialogs,
      this.#hints,
    ];
    const { state, reader } = match;
    if (!state)
      return host.shownError
        ? nothing
        : html`<p class="waiting" part="status">${host.words.board.waiting}</p>`;
    const [view, tutor] = [this.#view, this.#tutor];
    const { doubt, isHolding } = tutor;
    const prompt =
      state.turn === undefined ? '' : laying.choice ? laying.prompt : promptOf(view, reader.drawn);
    const screen = renderPlay({
      ...view,
      // A move that the tutor holds is the last thing that the person did, so Undo takes back that alone.
      state: isHolding ? { ...state, canUndo: true } : state,
      table: laying.renderTable(
        html`${settingsButton(host.words, () => this.#withDialogs((all) => all.openSettings(tutor.isOffered)))}${isHolding ? nothing : hints.renderCandidates()}`,
      ),
      hand: laying.renderHand({ hinted: hints.series, drawn: reader.drawn }),
      question: tutor.renderQuestion(),
      status: doubt ? statusLine(doubt.text) : host.statusLine(prompt),
      hintButton: match.allowsHints ? hints.renderButton(!state.legalMoves.length || isHolding) : nothing,
      isComparing: !isHolding && hints.isComparing,
      isCovered: !!dialogs?.isOpen,
      can: (action) => reader.can(action),
      ask: (action) => (action === 'undo' && tutor.isHolding ? tutor.withdraw() : reader.ask(action)),
      onReserve: () => drawOrPass(host, state, (move) => this.#submit(move)),
      onReview: () => this.#reviews.review(state),
      onShare: () =>
        this.#withDialogs(
          (all) => void all.share(({ board }) => board.shareLink, this.#reviews.addressOf(state)),
        ),
      onNewGame: match.isLocal
        ? () => this.#withDialogs((all) => lazyParts!.openNewGame(host, all, match))
        : undefined,
    });
    // The finger would hide the marks of a reason.
    const isPointing = this.#isFirstMove && !isHolding && !dialogs?.isOpen && !hints.isComparing;
    return html`${screen}${isPointing ? this.#finger.picture : nothing}${dialogs?.render()}`;
  }

  /** Whether no person has moved yet in this match, and the one at the screen is to. */
  get #isFirstMove(): boolean {
    const { round, history, players, legalMoves } = this.#state;
    return round === 1 && legalMoves.length > 0 && history.every(({ seat }) => players[seat]!.kind === 'bot');
  }

  /** At a tile that can be laid, then at its cell. It gives away no cell where the person must find one. */
  #aimFinger(): Spot | undefined {
    const [{ choice, offer, table }, { animations }] = [this.#laying, this.#host];
    const cell = choice && (offer.allowed || !offer.placed.length) && targetsFor(choice, offer)[0];
    if (cell) return table.spotOf(this.#hints.scene().ghost ?? cell);
    return (
      animations.spotOf('.invites') ??
      animations.spotOf('.hand .hinted') ??
      animations.spotOf('.hand .stack:not(.dim)')
    );
  }

  #withDialogs(use: (dialogs: Dialogs) => void): void {
    withLazyParts((parts) => use((this.#dialogs ??= new parts.Dialogs(this.#host)))).catch(this.#host.report);
  }

  #offer(): Offer | undefined {
    const { state, isShown, isAssisted, reader } = this.#match;
    const isBusy = reader.isWaiting || this.#tutor.isHolding;
    return state && isShown ? offerIn(state, isAssisted, isBusy) : undefined;
  }

  #submit(move: Move): void {
    this.#tutor.submit(move, this.#hints.found);
  }

  #onChange(events: MatchEvent[]): void {
    const [host, match, before] = [this.#host, this.#match, this.#shown];
    const state = (this.#shown = match.state);
    const has = (...types: MatchEvent['type'][]): boolean => events.some(({ type }) => types.includes(type));
    const isAnotherRound = has('round-start', 'restored');
    // A source's error is outdated once it has sent something that can be shown.
    const code = host.shownError?.code;
    if (
      isAnotherRound ||
      (code === 'bad-source' && state !== before) ||
      (code === 'source-failed' && events.length)
    )
      host.clearError();
    host.requestUpdate();

    if (
      this.#tutor.isHolding &&
      (events.length || !state?.legalMoves.length || differs(state.view, before?.view))
    )
      this.#tutor.withdraw();
    if (has('move', 'undo') || isAnotherRound || (before?.view && before.view.seat !== state?.view?.seat)) {
      this.#hints.clear();
      this.#laying.reset();
      host.say();
    }
    if (isAnotherRound) this.#dialogs?.close();
    if (isAnotherRound || has('undo')) this.#reviews.closeOwn();
    if (!state || !events.length) return;
    announceEvents(host, this.#view, events);
    void animateEvents(host, this.#laying.table, events);
    fireEvents(host, events, () => match.state);
  }
}
