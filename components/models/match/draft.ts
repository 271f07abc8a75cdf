import { removed } from '../data.js';
import type { Player } from '../types.js';
import { asKind, canDealEvenly, kindOf, roundsOnOffer } from './fairness.js';
import { HUMAN, playersOf } from './options.js';
import type { Draft, MatchChoices, MatchKind } from './types.js';

/** The choices for a new match. Its kind is laid over what the person has entered, so that trying one loses nothing. */
export class MatchDraft implements Draft {
  choices: MatchChoices;
  kind?: MatchKind;
  #entered: MatchChoices;
  readonly #onChange: () => void;

  constructor(choices: MatchChoices, onChange: () => void) {
    this.choices = this.#entered = choices;
    this.kind = kindOf(choices);
    this.#onChange = onChange;
  }

  get players(): Player[] {
    return playersOf(this.choices.players, this.choices.names);
  }

  get rounds(): (number | undefined)[] {
    return roundsOnOffer(this.choices, this.kind);
  }

  get canDealEvenly(): boolean {
    return canDealEvenly(this.choices);
  }

  pickKind(kind?: MatchKind): void {
    this.choices = asKind(this.#entered, kind);
    this.kind = kindOf(this.choices);
    this.#onChange();
  }

  change(changes: Partial<MatchChoices>): void {
    const leavesKind = 'nextOpener' in changes || 'deal' in changes;
    this.#entered = { ...(leavesKind ? this.choices : this.#entered), ...changes };
    this.pickKind(leavesKind ? undefined : this.kind);
  }

  changeSeat(seat: number, list: 'players' | 'names', value: string): void {
    const { choices } = this;
    this.change({
      [list]: choices.players.map((_, at) => (at === seat ? value : (choices[list][at] ?? ''))),
    });
  }

  addSeat(): void {
    this.change({ players: [...this.choices.players, HUMAN] });
  }

  removeSeat(seat: number): void {
    const { players, names, opener } = this.choices;
    this.change({
      players: removed(players, seat),
      names: removed(names, seat),
      opener: opener === seat ? 0 : opener - Number(opener > seat),
    });
  }
}
