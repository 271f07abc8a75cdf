import type { Game } from '../../../src/game.js';
import type { MatchSource, MatchState } from '../../../src/match-source.js';
import type { Bot, Move } from '../../../src/types.js';
import { differs } from '../data.js';
import { LatestTask, pause } from '../latest-task.js';
import { type ErrorListener, Model } from '../model.js';
import type { SaveChange, UndoStep } from '../saving/saved-value.js';
import type { BoardSave } from './board-save.js';
import { askBot } from './bots.js';
import { stateOf } from './local-state.js';
import type { MatchProgress } from './progress.js';
import type { MatchCause, MatchChoices, MoveOrigin } from './types.js';

/** After a draw or a pass between hidden hands, the player keeps the screen this long to see what came of it. */
const LAST_LOOK_MS = 2200;

export interface LocalMatchOptions {
  bots: () => Record<string, Bot> | undefined;
  onError: ErrorListener;
}

/** The board's own match. It alone holds every hand, and each state shows only that of the person at the screen. */
export class LocalMatch extends Model implements MatchSource {
  state: MatchState | undefined;
  /** Why `state` last changed. */
  cause?: MatchCause;

  readonly #save: BoardSave;
  readonly #options: LocalMatchOptions;
  readonly #bot = new LatestTask();
  readonly #lastLook = new LatestTask();
  #progress?: MatchProgress;
  /** Between hidden hands, the person who has taken the screen. */
  #viewer?: number;
  #epoch = 0;
  #isRunning = false;
  /** The cause of the change that is being saved. The save itself only ever deals. */
  #saving?: MatchCause | 'stop';

  constructor(save: BoardSave, options: LocalMatchOptions) {
    super();
    this.#save = save;
    this.#options = options;
    save.subscribe((change) => this.#onSave(change));
  }

  /** A copy of the round, every hand included. */
  get game(): Game | undefined {
    return this.#progress?.game.clone();
  }

  /** Whether a new match would cut short one that people have begun. */
  get isUnderWay(): boolean {
    return !!this.#progress?.hasBegun && !this.#progress.match.over;
  }

  /** Bots play, and other tabs are followed, only between this and `suspend`. */
  resume(): void {
    if (this.#isRunning) return;
    this.#isRunning = true;
    this.#save.resume();
    this.#startBotIfDue();
  }

  suspend(): void {
    this.#isRunning = false;
    this.#save.suspend();
    this.#bot.stop();
    if (!this.#lastLook.isRunning) return;
    this.#lastLook.stop();
    this.#publish();
  }

  /** An illegal move throws. */
  play(move: Move | string, origin: MoveOrigin = 'user'): void {
    this.#change(this.#progress!.after(move), origin, 'same');
  }

  reveal(): void {
    this.#viewer = this.state?.handOver ?? this.#viewer;
    this.#publish();
  }

  nextRound(): void {
    this.#change(this.#progress!.withNextRound(), 'dealt', 'new');
  }

  end(): void {
    this.#change(this.#progress!.withStopped(true), 'stop', 'same');
  }

  /** A person starts another match, and can undo that if anyone had moved in this one. */
  rematch(choices?: MatchChoices): void {
    this.#save.start(this.#save.replacingStep, { choices });
  }

  /** Takes back the last thing that a person did: a move, a stop, or the start of a round or of a match. */
  undo(): void {
    const progress = this.#progress!;
    if (!this.#canUndo(progress)) return;
    const earlier = progress.isStopped ? progress.withStopped(false) : progress.beforeLastDecision();
    this.#save.undo(earlier && { ...this.#save.value!, progress: earlier });
  }

  /** Goes back to the last decision of a person in this round, whatever that shows of the reserve. */
  takeBack(): void {
    const progress = this.#progress!.beforeLastDecision();
    if (progress) this.#save.undo({ ...this.#save.value!, progress });
  }

  redo(): void {
    this.#save.redo();
  }

  #change(progress: MatchProgress, cause: MatchCause | 'stop', step: UndoStep): void {
    this.#saving = cause;
    this.#save.set({ ...this.#save.value!, progress }, step);
  }

  /** Whether several people keep their hands from each other on this screen. */
  #hidesHands({ humans }: MatchProgress): boolean {
    return humans.length > 1 && this.#save.display.hands === 'hidden';
  }

  #canUndo(progress: MatchProgress): boolean {
    const decision = progress.lastDecision;
    if (progress.isStopped || !decision) return progress.isStopped || this.#save.canUndo;
    // The player has seen the tile, which would be back on top of the reserve.
    return decision.move.kind !== 'draw' || !this.#hidesHands(progress);
  }

  #causeOf(change: SaveChange, before?: MatchProgress, after?: MatchProgress): MatchCause | undefined {
    const saving = this.#saving;
    this.#saving = undefined;
    const dealOf = (progress?: MatchProgress): unknown => [progress?.round, progress?.game.toJSON().deal];
    switch (change) {
      case 'changed':
        return saving === 'stop' ? undefined : (saving ?? (before === after ? undefined : 'dealt'));
      case 'redone':
        return differs(dealOf(before), dealOf(after)) ? 'dealt' : 'redo';
      default:
        return (
          { opened: 'restored', 'other-tab': 'other-tab', undone: 'undo', updated: undefined } as const
        )[change];
    }
  }

  #onSave(change: SaveChange): void {
    const { value, error } = this.#save;
    // A name under which nothing is saved yet is about to get a match.
    if (change === 'opened' && !value && !error) return;
    const [before, progress] = [this.#progress, (this.#progress = value?.progress)];
    const cause = this.#causeOf(change, before, progress);
    if (cause) {
      this.#bot.stop();
      if (cause !== 'bot') this.#lastLook.stop();
      if (!['user', 'bot', 'script'].includes(cause)) this.#epoch++;
      if (['dealt', 'restored', 'other-tab'].includes(cause)) this.#viewer = undefined;
      if (cause === 'user') this.#giveLastLook(progress!);
    }
    this.#startBotIfDue();
    this.#publish(cause);
  }

  #giveLastLook(progress: MatchProgress): void {
    if (!this.#hidesHands(progress) || progress.lastDecision?.move.kind === 'place') return;
    this.#lastLook.start(
      (signal) => pause(LAST_LOOK_MS, signal),
      () => this.#publish(),
      this.#options.onError,
    );
  }

  #publish(cause?: MatchCause): void {
    const progress = this.#progress;
    this.cause = cause;
    this.state = progress && {
      ...stateOf(progress, this.#save.display, this.#takeViewer(progress)),
      epoch: String(this.#epoch),
      canUndo: this.#canUndo(progress),
      canRedo: this.#save.canRedo,
    };
    this.notify();
  }

  /** Who is at the screen. Once a hand-over has begun, nobody is until they say so. */
  #takeViewer(progress: MatchProgress): { seat?: number; handOver?: number } {
    const { game, humans, isHumanTurn, lastDecision } = progress;
    if (!this.#hidesHands(progress)) {
      this.#viewer = undefined;
      return {
        seat: isHumanTurn ? game.turn : ((game.result ? undefined : lastDecision?.seat) ?? humans[0]),
      };
    }
    const mustHandOver = isHumanTurn && this.#viewer !== game.turn && !this.#lastLook.isRunning;
    if (mustHandOver || game.result) this.#viewer = undefined;
    return mustHandOver ? { handOver: game.turn } : { seat: this.#viewer };
  }

  #startBotIfDue(): void {
    const progress = this.#progress;
    if (!this.#isRunning || this.#bot.isRunning || !progress || progress.isHumanTurn || progress.game.result)
      return;
    const { game, lineup } = progress;
    const { bots, onError } = this.#options;
    this.#bot.start(
      (signal) => askBot(game, lineup.players[game.turn]!, bots, signal),
      ({ move, failure }) => {
        if (failure) onError(failure);
        // A listener of the error may have moved on.
        if (this.#isRunning && progress === this.#progress) this.play(move, 'bot');
      },
      onError,
    );
  }
}
