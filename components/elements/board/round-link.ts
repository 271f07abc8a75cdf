import { HUMAN, playersOf } from '../../models/match/options.js';
import type { Player } from '../../models/types.js';
import type { HexacodoElement } from '../shared/element.js';
import { SharedLink } from '../shared/shared-link.js';

const RECORD = 'hexacodo-record';
/** Each of these is there once for each seat, or not at all. */
const NAME = 'hexacodo-name';
const PLAYER = 'hexacodo-player';

/** A finished round in the page's address, with who played it. */
export class RoundLink extends SharedLink {
  constructor(host: HexacodoElement, canOpen: () => boolean) {
    super(host, [RECORD, NAME, PLAYER], canOpen);
  }

  playersOf(seats: number): Player[] {
    const kinds = this.values(PLAYER);
    return playersOf(
      Array.from({ length: seats }, (_, seat) => kinds[seat] ?? HUMAN),
      this.values(NAME),
    );
  }

  addressOfRound(record: string, players: Player[]): string {
    const column = (parameter: string, values: string[], blank: string): [string, string][] =>
      values.every((value) => value === blank) ? [] : values.map((value) => [parameter, value]);
    return this.addressOf(record, [
      ...column(
        NAME,
        players.map(({ name = '' }) => name),
        '',
      ),
      ...column(
        PLAYER,
        players.map(({ kind, level = '' }) => (kind === HUMAN ? kind : level)),
        HUMAN,
      ),
    ]);
  }
}
