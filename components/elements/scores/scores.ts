import { nothing, type PropertyValues } from 'lit';
import type { TileSet } from '../../../src/types.js';
import { ScoreSheet } from '../../models/scores/score-sheet.js';
import { undoButtons } from '../../views/base/controls.js';
import { pickerStyles } from '../../views/hand/picker.styles.js';
import { scoreStyles } from '../../views/scores/scores.styles.js';
import { renderSheet } from '../../views/scores/sheet.js';
import { leadersOf } from '../../views/seats/ranking.js';
import { rankingStyles } from '../../views/seats/ranking.styles.js';
import { describeWinners, type Seat, seatsOfPeople } from '../../views/seats/seats.js';
import { seatStyles } from '../../views/seats/seats.styles.js';
import { baseStyles } from '../../views/styles.js';
import { plain, tileSet } from '../shared/attributes.js';
import { HexacodoElement } from '../shared/element.js';
import { PageTiles } from '../shared/page-tiles.js';
import { followSave, noteEarlierTiles, saveRemedy } from '../shared/saving.js';
import { browserStorage } from '../shared/storage.js';

/**
 * This element is a score sheet for a match [at a real table](docs/real-table.md). It is as wide as its parent and as
 * high as its content.
 *
 * @tag hexacodo-scores
 * @fires {CustomEvent<{ totals: number[]; ranks: number[] }>} hexacodo-match-end - The players have pressed "Stop
 *   here".
 * @csspart player - A player's name, leftover tiles and total.
 * @csspart counter - A count of tiles, with its plus and minus buttons.
 * @csspart rounds - The table of the rounds so far.
 * @csspart standing - A row of the final ranking.
 * @csspart undo-button - The button that takes back the last change.
 * @csspart redo-button - The button that makes an undone change again. It appears only after an undo.
 * @csspart status - The line that says what is going on.
 */
export class HexacodoScores extends HexacodoElement {
  static override styles = [baseStyles, seatStyles, rankingStyles, pickerStyles, scoreStyles];
  static override properties = {
    storageKey: { ...plain, attribute: 'storage-key' },
    tiles: tileSet,
  };

  /** The name under which the sheet is saved in the browser. */
  storageKey?: string;
  /**
   * Another [tile set](docs/embedding.md#another-tile-set), as JSON or as the text of `formatTiles`. The property
   * also takes the data. A match that has been begun keeps its own tiles.
   */
  tiles?: TileSet | string;

  readonly #tiles: PageTiles = new PageTiles(this, () => this.#sheet.error);
  readonly #sheet: ScoreSheet = new ScoreSheet(browserStorage, () => this.#tiles.value);

  constructor() {
    super();
    followSave(this, this.#sheet);
  }

  get #seats(): Seat[] {
    return seatsOfPeople(this.words, this.#sheet.value!.sheet.names);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!this.hasUpdated || changed.has('storageKey')) this.#sheet.open(this.storageKey);
    else if (changed.has('tiles')) this.#sheet.reread();
    else return;
    noteEarlierTiles(this, this.#tiles.differFrom(this.#sheet.value?.sheet.tiles));
  }

  protected override remedies(): unknown {
    return saveRemedy(this, this.#sheet, !!this.#sheet.value && this.#tiles.isValid);
  }

  protected content(): unknown {
    const [sheet, { words }] = [this.#sheet, this];
    const scored = sheet.value;
    if (!scored || !this.#tiles.isValid) return nothing;
    return renderSheet(this, {
      scored,
      seats: this.#seats,
      undo: undoButtons(words, sheet, words.journal.undo),
      status: this.statusLine(scored.count.isComplete ? words.scores.ready : words.scores.count),
      onRename: (seat, name) => sheet.rename(seat, name),
      onCount: (seat, kind, count) => sheet.setCount(seat, kind, count),
      onAddPlayer: () => sheet.addPlayer(),
      onRemovePlayer: (seat) => sheet.removePlayer(seat),
      onAddRound: () => sheet.addRound() && this.#announceTotals(),
      onStop: () => this.#stop(),
      onGoOn: () => sheet.goOn(),
      onPlayAgain: () => sheet.playAgain(),
      onCorrect: (round) => {
        sheet.openCorrection(round);
        void this.#reveal('.title');
      },
      onCloseCorrection: () => sheet.closeCorrection(),
      onSaveCorrection: () => sheet.saveCorrection() && this.#announceTotals(),
      onDeleteRound: () => sheet.deleteRound() && this.#announceTotals(),
    });
  }

  /** A long sheet has its buttons far below what they bring up. */
  async #reveal(selector: string): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector(selector)?.scrollIntoView?.({ block: 'nearest' });
  }

  #announceTotals(): void {
    const totals = this.#seats.map(({ name }, seat) => `${name} ${this.#sheet.value!.totals[seat]}`);
    this.announce(`${this.words.board.total}. ${totals.join(', ')}.`);
  }

  #stop(): void {
    if (this.#sheet.isHalfCounted) {
      this.say(this.words.scores.unfinished);
      void this.#reveal('.status');
    }
    if (!this.#sheet.stop()) return;
    const { totals, ranks } = this.#sheet.value!;
    void this.#reveal('.title');
    this.announce(describeWinners(this.words, this.#seats, leadersOf(ranks), true));
    this.celebrate();
    this.emit('hexacodo-match-end', { totals: [...totals], ranks: [...ranks] });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hexacodo-scores': HexacodoScores;
  }
}
