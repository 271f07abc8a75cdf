import type { MatchSource, MatchState } from '../../../src/match-source.js';
import type { Room } from '../../../src/online/types.js';
import type { Move } from '../../../src/types.js';
import { type ErrorListener, Model } from '../model.js';

type Action = () => Promise<void>;

/**
 * A room as the board sees it. A finished round stays on show when someone else deals the next one, until `goOn`.
 * Refusals go to `onError` and not to the board, which could only say that its source had failed.
 */
export class RoomSource extends Model implements MatchSource {
  state: MatchState | undefined;
  readonly #room: Room;
  readonly #onError: ErrorListener;
  /** This screen has asked for the next deal, so it is shown as soon as it comes. */
  #wantsDeal = false;

  constructor(room: Room, onError: ErrorListener) {
    super();
    this.#room = room;
    this.#onError = onError;
    this.state = room.state;
    room.subscribe(() => this.#follow());
  }

  get showsResults(): boolean {
    return !!(this.state?.view.result || this.state?.over);
  }

  /** The room is in a later round than the one on show. */
  get isBehind(): boolean {
    return this.state?.epoch !== this.#room.state?.epoch;
  }

  get nextRound(): Action | undefined {
    return this.#dealing(this.#room.nextRound);
  }

  get rematch(): Action | undefined {
    return this.#dealing(this.#room.rematch);
  }

  get end(): Action | undefined {
    const { end } = this.#room;
    return end && !this.isBehind ? () => end().catch(this.#onError) : undefined;
  }

  play(move: Move): Promise<void> {
    return this.#room.play(move).catch(this.#onError);
  }

  goOn(): void {
    this.#wantsDeal = false;
    this.state = this.#room.state;
    this.notify();
  }

  #follow(): void {
    if (!this.isBehind) this.state = this.#room.state;
    else if (this.#wantsDeal || !this.showsResults) return this.goOn();
    this.notify();
  }

  #dealing(deal: Action | undefined): Action | undefined {
    if (!deal) return undefined;
    return async () => {
      if (this.isBehind) return this.goOn();
      const { epoch } = this.state!;
      this.#wantsDeal = true;
      // If another seat was quicker, the person has what they asked for.
      await deal().catch((error) => this.state!.epoch === epoch && this.#onError(error));
      this.#wantsDeal = false;
    };
  }
}
