import type { ReactiveController } from 'lit';
import type { Game } from '../../../src/game.js';
import type { Bot, Style } from '../../../src/types.js';
import { sentences } from '../../locales/grammar.js';
import { stylesOf } from '../../models/match/bots.js';
import { playerKinds } from '../../models/match/options.js';
import { SourceReader } from '../../models/match/source-reader.js';
import type { CheckedState, MatchEvent } from '../../models/match/types.js';
import { Practice, type PracticeOptions, practisingAt } from '../../models/replay/practice.js';
import { describeOutcome, type MatchView, promptOf } from '../../views/board/narration.js';
import { Laying } from '../../views/hand/laying.js';
import type { HintStep } from '../../views/hint/hint.js';
import { explainVerdict, renderPractice } from '../../views/replay/practice.js';
import { seatsOf } from '../../views/seats/seats.js';
import type { HexacodoElement } from '../shared/element.js';
import { checkIn, drawOrPass, offerIn } from './match-input.js';
import { animateEvents, announceEvents } from './match-reporter.js';

type PracticeHost = HexacodoElement & { bots?: object };

/** What a practice takes over from the board's match. */
export interface PracticeSetting {
  readonly isAssisted: boolean;
  botsAgainst(opponents: Style[]): Record<string, Bot>;
}

/** Wires "Try again" and "Play from here" to a table and a hand. It lies over a review, and fires no event of a match. */
export class PracticeScreen implements ReactiveController {
  readonly #host: PracticeHost;
  readonly #laying: Laying;
  readonly #setting: PracticeSetting;
  #open?: { practice: Practice; reader: SourceReader };

  constructor(host: PracticeHost, setting: PracticeSetting) {
    this.#host = host;
    this.#setting = setting;
    this.#laying = new Laying(host, {
      offer: () => this.#open && offerIn(this.#state, setting.isAssisted, false),
      scene: () => {
        const { closed, open } = this.#verdict ?? {};
        return { closed, open, needsLabels: true };
      },
      check: (tile) => checkIn(this.#state, tile),
      lay: (tile) => this.#open!.reader.play(tile, 'user'),
    });
    host.addController(this);
  }

  hostConnected(): void {
    this.#open?.practice.resume();
  }

  hostDisconnected(): void {
    this.#open?.practice.suspend();
  }

  get isOpen(): boolean {
    return !!this.#open;
  }

  get #state(): CheckedState {
    return this.#open!.reader.state!;
  }

  get #verdict(): HintStep | undefined {
    const { verdict } = this.#open!.practice;
    return verdict && explainVerdict(this.#host.words, this.#state.table, verdict);
  }

  get #view(): MatchView {
    const [state, { words }] = [this.#state, this.#host];
    return {
      words,
      state,
      seats: seatsOf(words, state.players),
      isAssisted: this.#setting.isAssisted,
      hidesHands: false,
    };
  }

  get #prompt(): string {
    const [view, { practice, reader }] = [this.#view, this.#open!];
    const { words, state } = view;
    if (this.#laying.choice) return this.#laying.prompt;
    if (practice.isTry)
      return this.#verdict?.text ?? (state.canUndo ? words.replay.thinking : words.practice.look);
    return state.result ? describeOutcome(view).round : promptOf(view, reader.drawn);
  }

  open(
    game: Game,
    { seat, players: recorded, judge }: Pick<PracticeOptions, 'seat' | 'players' | 'judge'>,
  ): void {
    const host = this.#host;
    const players = practisingAt(seat, recorded, playerKinds(host.bots));
    const bots = (): Record<string, Bot> => this.#setting.botsAgainst(stylesOf(players, host.bots));
    const practice = new Practice(game, { seat, players, judge, bots, onError: host.report });
    const reader = new SourceReader(practice, host.report);
    this.close();
    this.#open = { practice, reader };
    reader.resume();
    reader.subscribe((events) => this.#onChange(events));
    practice.resume();
    host.announce(sentences(host.words.practice.title, this.#prompt));
  }

  close(): void {
    this.#open?.practice.suspend();
    this.#open?.reader.suspend();
    this.#open = undefined;
    this.#laying.reset();
    this.#laying.table.fit();
    this.#host.say();
  }

  render(onBack: () => void): unknown {
    const [host, laying, { practice, reader }] = [this.#host, this.#laying, this.#open!];
    return renderPractice({
      ...this.#view,
      table: laying.renderTable(),
      hand: laying.renderHand({ drawn: reader.drawn }),
      status: host.statusLine(this.#prompt),
      verdict: practice.verdict,
      isHolding: !!laying.choice,
      onReserve: () => drawOrPass(host, this.#state, (move) => reader.play(move, 'user')),
      onUndo: () => reader.ask('undo'),
      onPlayOn: () => practice.playOn(),
      onBack,
    });
  }

  #onChange(events: MatchEvent[]): void {
    const [host, verdict] = [this.#host, this.#verdict];
    this.#laying.reset();
    host.say();
    if (verdict) return host.announce(sentences(verdict.text, ...verdict.notes!));
    // There are no totals to tell.
    if (this.#state.result) host.announce(describeOutcome(this.#view).round);
    else announceEvents(host, this.#view, events);
    void animateEvents(host, this.#laying.table, events);
  }
}
