import { nothing, type ReactiveController } from 'lit';
import { HexacodoError } from '../../../src/errors.js';
import type { Game } from '../../../src/game.js';
import { MAX_PLAYERS } from '../../../src/limits.js';
import type { Placement, Rules } from '../../../src/types.js';
import { differs } from '../../models/data.js';
import { DEFAULT_PLAYERS, HUMAN, playersOf } from '../../models/match/options.js';
import { readRecording, type Recording } from '../../models/replay/recording.js';
import type { Replay, ReplayChange } from '../../models/replay/replay.js';
import type { Player } from '../../models/types.js';
import { Table } from '../../views/table/table.js';
import type { HexacodoElement } from '../shared/element.js';
import { lazyParts, withLazyParts } from './on-demand.js';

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
  readonly #host: HexacodoElement;
  readonly #table: Table;
  readonly #onToggle: () => void;
  /** It has no `replay` while the code for that is being loaded. */
  #open?: OpenReplay;
  /** What the `record` on show was read from. */
  #read?: { inputs: unknown; seats: number };

  /** @param onToggle Called once it has opened or closed. */
  constructor(host: HexacodoElement, onToggle: () => void) {
    this.#host = host;
    this.#onToggle = onToggle;
    this.#table = new Table(host, {
      scene: () => this.#open?.replay && lazyParts!.replayScene(this.#open.replay),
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
      const replay = (open.replay = new Replay(recording, open.players, open.step, host.report));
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
    const inputs = [record, start, rules, record.includes('@') && wanted];
    if (differs(inputs, this.#read?.inputs)) {
      const recording = readRecording(record, start, rules, wanted);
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
    return lazyParts!.renderReplay(host.words, {
      replay,
      isShared,
      onClose,
      table: this.#table.render(),
      status: host.statusLine(lazyParts!.captionOf(host.words, replay, true)),
      onGoTo: (step) => replay.goTo(step),
      onPlay: () => replay.play(),
      onPause: () => replay.pause(),
      onReview: (seat) => replay.reviewSeat(seat),
    });
  }

  #replace(open: OpenReplay | undefined): void {
    this.#open?.replay?.suspend();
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
    if (change === 'flawless') return host.say(host.words.replay.flawless);
    host.say();
    host.announce(lazyParts!.captionOf(host.words, replay, false));
    const turn = replay.turns[replay.step - 1];
    if (change !== 'advanced' || turn?.move.kind !== 'place') return;
    this.#table.land(turn.move, host.animations.spotOf(`[data-seat="${turn.seat}"] .avatar`));
  }
}
