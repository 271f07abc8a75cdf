import { nothing, type ReactiveController } from 'lit';
import { HexacodoError } from '../../../src/errors.js';
import type { Game } from '../../../src/game.js';
import { readingOptions } from '../../../src/input.js';
import { MAX_PLAYERS } from '../../../src/limits.js';
import type { Placement, Rules } from '../../../src/types.js';
import { differs } from '../../models/data.js';
import { stylesOf } from '../../models/match/bots.js';
import { DEFAULT_PLAYERS, HUMAN, playersOf } from '../../models/match/options.js';
import { isMoveList, readRecording, type Recording } from '../../models/replay/recording.js';
import type { Replay, ReplayChange } from '../../models/replay/replay.js';
import type { Decision } from '../../models/replay/types.js';
import type { Player } from '../../models/types.js';
import { focusWhenDrawn } from '../../views/base/focus.js';
import { Table } from '../../views/table/table.js';
import type { BoardHost } from './match-connection.js';
import { lazyParts, withLazyParts } from './on-demand.js';
import type { PracticeScreen, PracticeSetting } from './practice-screen.js';

export interface ReplayOptions {
  players: Player[];
  step: number;
  /** The seat whose moves are weighed at once. */
  reviews?: number;
  isShared?: boolean;
  /** With this, there is a button that closes the replay. */
  onClose?: () => void;
}

interface OpenReplay extends ReplayOptions {
  recording: Recording;
  replay?: Replay;
}

/** Wires a replay to its table and its controls. It is the whole of `mode="replay"`, or else lies over a match. */
export class ReplayScreen implements ReactiveController {
  /** Settles once the replay that was opened last can be drawn. */
  ready?: Promise<void>;
  readonly #host: BoardHost;
  readonly #table: Table;
  readonly #onToggle: () => void;
  readonly #setting: PracticeSetting;
  /** It is made when the person first plays from a review. */
  #practice?: PracticeScreen;
  /** It has no `replay` while the code for that is being loaded. */
  #open?: OpenReplay;
  /** What the `record` on show was read from. */
  #read?: { inputs: unknown; seats: number };

  /** @param onToggle Called once it has opened or closed. */
  constructor(host: BoardHost, onToggle: () => void, setting: PracticeSetting) {
    this.#host = host;
    this.#onToggle = onToggle;
    this.#setting = setting;
    this.#table = new Table(host, {
      scene: () => {
        const replay = this.#practice?.isOpen ? undefined : this.#open?.replay;
        return replay && lazyParts!.replayScene(host.words, replay);
      },
    });
    host.addController(this);
  }

  hostDisconnected(): void {
    this.#open?.replay?.suspend();
  }

  get isOpen(): boolean {
    return !!this.#open;
  }

  get isShared(): boolean {
    return !!this.#open?.isShared;
  }

  get game(): Game | undefined {
    const { recording, replay, step = 0 } = this.#open ?? {};
    return recording?.gameAt?.(replay?.step ?? step);
  }

  open(recording: Recording, options: ReplayOptions): void {
    const host = this.#host;
    const open: OpenReplay = { ...options, recording };
    this.#replace(open);
    this.ready = withLazyParts(({ Replay }) => {
      if (open !== this.#open) return;
      const replay = (open.replay = new Replay(recording, {
        players: open.players,
        step: open.step,
        stylesOf: (players) => stylesOf(players, host.bots),
        onError: host.report,
      }));
      replay.subscribe((change) => this.#onChange(replay, change));
      replay.reviewSeat(open.reviews);
    }).catch(host.report);
    if (recording.error) host.report(recording.error);
  }

  close(): void {
    if (this.#open) this.#replace(undefined);
  }

  /** Follows the properties of `mode="replay"`. Names alone can change without going back to the start. */
  showRecord(record: string, start: Placement[], rules: Rules, kinds: string[], names: string[]): void {
    const named = names.map(Boolean).lastIndexOf(true) + 1;
    // A plain list does not say how many played. Unless `players` does, each name has a seat.
    const wanted = Math.min(
      differs(kinds, DEFAULT_PLAYERS) ? kinds.length : Math.max(kinds.length, named),
      MAX_PLAYERS,
    );
    const inputs = [record, start, rules, readingOptions(['record'], () => isMoveList(record)) && wanted];
    if (differs(inputs, this.#read?.inputs)) {
      const recording = readingOptions(['record'], () => readRecording(record, start, rules, wanted));
      this.#host.clearError();
      this.open(recording, { players: [], step: recording.error ? recording.turns.length : 0 });
      this.#read = { inputs, seats: recording.seats };
    }
    const { seats } = this.#read!;
    (this.#open!.replay ?? this.#open!).players = playersOf(Array(seats).fill(HUMAN), names);
    if (this.#host.shownError?.code === 'bad-option') this.#host.clearError();
    if (named <= seats) return;
    this.#host.report(
      new HexacodoError('bad-option', `names has ${named} names, and this round has ${seats} seats.`),
    );
  }

  render(): unknown {
    const host = this.#host;
    const { replay, isShared = false, onClose } = this.#open!;
    if (!replay) return nothing;
    if (this.#practice?.isOpen) return this.#practice.render(() => this.#leavePractice());
    const onExplain = replay.explain.bind(replay);
    return lazyParts!.renderReplay(host.words, {
      replay,
      isShared,
      onClose,
      table: this.#table.render(lazyParts!.renderComparison(host.words, { replay, onExplain })),
      status: host.statusLine(lazyParts!.captionOf(host.words, replay, true)),
      onGoTo: (step) => replay.goTo(step),
      onPlay: () => replay.play(),
      onPause: () => replay.pause(),
      onReview: (seat) => replay.reviewSeat(seat),
      onExplain,
      onTryAgain: () => this.#practise(replay, replay.mistake),
      onPlayFromHere: () => this.#practise(replay),
    });
  }

  /** The person takes the reviewed seat at the step on show. With a mistake, their first move is a try in its place. */
  #practise(replay: Replay, mistake?: Decision): void {
    replay.pause();
    this.#practice ??= new lazyParts!.PracticeScreen(this.#host, this.#setting);
    this.#practice.open(this.game!, {
      seat: replay.review!.seat,
      players: replay.players,
      judge: mistake && ((move, signal) => replay.judge(mistake, move, signal)),
    });
  }

  #leavePractice(): void {
    this.#practice!.close();
    void focusWhenDrawn(this.#host, '.practise :not([aria-disabled])');
  }

  #replace(open: OpenReplay | undefined): void {
    this.#open?.replay?.suspend();
    this.#practice?.close();
    this.#open = open;
    this.#read = undefined;
    this.#table.fit();
    this.#host.say();
    this.#onToggle();
  }

  #onChange(replay: Replay, change: ReplayChange): void {
    const host = this.#host;
    host.requestUpdate();
    if (change === 'updated') return;
    if (change === 'reviewed') {
      host.announce(lazyParts!.summaryOf(host.words, replay));
      return host.say(replay.review!.mistakes.length ? '' : host.words.replay.flawless);
    }
    host.say();
    host.announce(lazyParts!.captionOf(host.words, replay, false));
    const turn = replay.turns[replay.step - 1];
    if (change !== 'advanced' || turn?.move.kind !== 'place') return;
    this.#table.land(turn.move, host.animations.spotOf(`[data-seat="${turn.seat}"] .avatar`));
  }
}
