import { DEFAULT_TILES } from '../../../src/rules.js';
import type { TileSet } from '../../../src/types.js';
import { differs, removed, replaced } from '../data.js';
import { writeSavedTiles } from '../saving/saved-tiles.js';
import { SavedValue, type SaveFormat, type UndoStep } from '../saving/saved-value.js';
import type { TextStorage } from '../saving/storage.js';
import { newSheet, noLeftovers, readSheet, scored, withTilesIfBlank } from './sheet.js';
import type { ScoredSheet, Sheet } from './types.js';

function formatWith(tiles: () => TileSet): SaveFormat<ScoredSheet> {
  return {
    kind: 'scores',
    version: 1,
    read: (data) => scored(withTilesIfBlank(readSheet(data), tiles())),
    write: ({ sheet }) => ({ ...sheet, tiles: writeSavedTiles(sheet.tiles) }),
    blank: () => scored(newSheet(tiles())),
  };
}

/** The scores of a match at a real table. A change that returns false was not made. */
export class ScoreSheet extends SavedValue<ScoredSheet> {
  readonly #tiles: () => TileSet;

  /** @param tiles The tile set for new sheets. */
  constructor(storage: TextStorage, tiles: () => TileSet = () => DEFAULT_TILES) {
    super(formatWith(tiles), storage);
    this.#tiles = tiles;
  }

  get #sheet(): Sheet {
    return this.value!.sheet;
  }

  /** The round on show has some tiles counted, but not enough to be added. */
  get isHalfCounted(): boolean {
    const { isEmpty, isComplete } = this.value!.count;
    return !isEmpty && !isComplete;
  }

  rename(seat: number, name: string): void {
    this.#write({ names: replaced(this.#sheet.names, seat, name) }, `typing in name ${seat}`);
  }

  addPlayer(): void {
    const { names, draft, tiles } = this.#sheet;
    this.#write({ names: [...names, ''], draft: [...draft, ...noLeftovers([''], tiles)] });
  }

  removePlayer(seat: number): void {
    const { names, draft } = this.#sheet;
    this.#write({ names: removed(names, seat), draft: removed(draft, seat) });
  }

  /** Counts in the correction if one is open, and else in the draft. */
  setCount(seat: number, kind: number, count: number): void {
    const { correction } = this.#sheet;
    const before = this.value!.count.leftovers;
    const leftovers = replaced(before, seat, replaced(before[seat]!, kind, count));
    if (correction) this.#write({ correction: { ...correction, leftovers } }, 'same');
    else this.#write({ draft: leftovers });
  }

  addRound(): boolean {
    return this.value!.count.isComplete && this.#write(this.#withDraftAdded());
  }

  /** A last round that was counted but not added is added now. One that is half counted must be finished first. */
  stop(): boolean {
    const lastRound = this.value!.count.isComplete && this.#withDraftAdded();
    return !this.isHalfCounted && this.#write({ ...lastRound, ended: true });
  }

  goOn(): void {
    this.#write({ ended: false });
  }

  playAgain(): void {
    this.#write(newSheet(this.#tiles(), this.#sheet.names));
  }

  /** A whole correction, from here until it is saved or its round is deleted, is one step of undo. */
  openCorrection(round: number): void {
    this.#write({ correction: { round, leftovers: this.#sheet.rounds[round]! } });
  }

  /** Dropping a correction that changed something can be undone. */
  closeCorrection(): void {
    const { rounds, correction } = this.#sheet;
    this.#write(
      { correction: undefined },
      differs(correction!.leftovers, rounds[correction!.round]) ? 'new' : 'same',
    );
  }

  saveCorrection(): boolean {
    const { round, leftovers } = this.#sheet.correction!;
    return this.#write(
      { rounds: replaced(this.#sheet.rounds, round, leftovers), correction: undefined },
      'same',
    );
  }

  deleteRound(): boolean {
    const { rounds, ended, correction } = this.#sheet;
    const changes = { rounds: removed(rounds, correction!.round), ended: ended && rounds.length > 1 };
    return this.#write({ ...changes, correction: undefined }, 'same');
  }

  #withDraftAdded(): Partial<Sheet> {
    const { names, rounds, draft, tiles } = this.#sheet;
    return { rounds: [...rounds, draft], draft: noLeftovers(names, tiles) };
  }

  #write(changes: Partial<Sheet>, step?: UndoStep): boolean {
    return this.set(scored(withTilesIfBlank({ ...this.#sheet, ...changes }, this.#tiles())), step);
  }
}
