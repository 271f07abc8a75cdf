import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { MAX_PLAYERS } from '../../src/limits.js';
import { HUMAN, readScreen } from '../board/options.js';
import { seatsOf, type Seat } from '../board/seats.js';
import { seatStyles } from '../board/seats.styles.js';
import { boardWords, newGameWords } from '../board/words.js';
import { button, closeButton, once } from '../shared/controls.js';
import { counterStyles } from '../shared/counter.js';
import { plain } from '../shared/attributes.js';
import { HexacodoElement } from '../shared/element.js';
import { CHECK, FLAG, PLUS, RESTART } from '../shared/icons.js';
import { Journal } from '../shared/journal.js';
import { renderPlayers } from './players.js';
import { scoreStyles } from './scores.styles.js';
import { isComplete, newSheet, noLeftovers, readSheet, removed, replaced, standingsOf } from './sheet.js';
import type { Leftovers, Sheet, Standings } from './sheet.js';
import { describeWinners, renderRanking, renderRounds } from './standings.js';
import { scoreWords } from './words.js';

/** An earlier round that is being counted again. The sheet changes only when it is saved. */
interface Correction {
  round: number;
  leftovers: Leftovers;
}

/**
 * A score sheet for a match at a real table.
 *
 * @tag hexacodo-scores
 * @fires hexacodo-match-end - The players have stopped: `{ totals, ranks }`.
 * @fires hexacodo-error - Something is shown in the error box: `{ code, message }`.
 * @csspart player - A player's name, leftover tiles and total.
 * @csspart counter - A count of tiles, with its two buttons.
 * @csspart rounds - The table of the rounds so far.
 * @csspart standing - A line of the final ranking.
 * @csspart undo-button - Takes back the last change.
 * @csspart status - The line that says what is going on.
 * @csspart error - The error box.
 */
export class HexacodoScores extends HexacodoElement {
  static override styles = [HexacodoElement.styles, seatStyles, counterStyles, scoreStyles];
  static override properties = {
    storageKey: { ...plain, attribute: 'storage-key' },
  };

  /** Saves the sheet in the browser under this name. */
  storageKey?: string;

  readonly #journal: Journal<Sheet> = new Journal(this, {
    kind: 'scores',
    version: 1,
    blank: newSheet,
    read: readSheet,
    onChange: ({ names, rounds }) => {
      this.#correction = undefined;
      this.#standings = standingsOf(names.length, rounds);
    },
  });
  #standings!: Standings;
  #correction?: Correction;

  get #sheet(): Sheet {
    return this.#journal.state!;
  }

  get #seats(): Seat[] {
    const { names } = readScreen({ names: this.#sheet.names });
    return seatsOf(this.language, Array(names.length).fill(HUMAN), names);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!this.hasUpdated || changed.has('storageKey')) this.#journal.open(this.storageKey);
  }

  protected override remedies(): unknown {
    return this.#journal.renderRemedy();
  }

  protected content(): unknown {
    if (!this.#journal.state) return nothing;
    const correction = this.#correction;
    return html`<div class="scores">
      ${correction ? this.#renderCorrection(correction) : this.#renderSheet()}
    </div>`;
  }

  #correct(correction?: Correction): void {
    this.#correction = correction;
    this.say();
  }

  /** A long sheet has its buttons far below what they bring up. */
  async #revealTitle(): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector('.title')?.scrollIntoView({ block: 'nearest' });
  }

  #writeRounds(changes: Partial<Sheet>): void {
    if (!this.#journal.write(changes)) return;
    const totals = this.#seats.map(({ name }, seat) => `${name} ${this.#standings.totals[seat]}`);
    this.#correct();
    this.announce(`${this.words(boardWords).total}. ${totals.join(', ')}.`);
  }

  #stop(): void {
    if (!this.#journal.write({ ended: true })) return;
    const { totals, ranks } = this.#standings;
    void this.#revealTitle();
    this.announce(describeWinners(this.language, this.#seats, this.#standings));
    this.celebrate();
    this.emit('hexacodo-match-end', { totals: [...totals], ranks: [...ranks] });
  }

  #renderSheet(): TemplateResult {
    const { rounds, ended } = this.#sheet;
    const correct = (round: number): void => {
      this.#correct({ round, leftovers: rounds[round]! });
      void this.#revealTitle();
    };
    const stop = {
      icon: FLAG,
      label: this.words(boardWords).stop,
      text: true,
      onClick: once(() => this.#stop()),
    };
    return html`${ended ? this.#renderEnd() : this.#renderCount()}
    ${rounds.length ? renderRounds(this.language, this.#seats, this.#standings, correct) : nothing}
    ${rounds.length && !ended ? html`<div class="actions row">${button(stop)}</div>` : nothing}`;
  }

  #renderCount(): TemplateResult {
    const journal = this.#journal;
    const words = this.words(scoreWords);
    const { names, rounds, draft } = this.#sheet;
    const seat = (): unknown =>
      journal.write({ names: [...names, ''], draft: [...draft, ...noLeftovers([''])] });
    const add = (): void => this.#writeRounds({ rounds: [...rounds, draft], draft: noLeftovers(names) });
    // Someone who joined later would have no score for the earlier rounds, and so would lead.
    const canSeat = !rounds.length && names.length < MAX_PLAYERS;
    return html`<div class="row">
        <b class="title grow">${this.words(boardWords).round(rounds.length + 1)}</b> ${journal.renderUndo()}
      </div>
      ${renderPlayers(this, {
        journal,
        seats: this.#seats,
        leftovers: draft,
        totals: this.#standings.totals,
        onCount: (leftovers) => journal.write({ draft: leftovers }),
      })}
      ${canSeat ? button({ icon: PLUS, label: this.words(newGameWords).add, text: true, onClick: seat }) : nothing}
      ${this.#renderActions(words.add, draft, add)}`;
  }

  #renderCorrection({ round, leftovers }: Correction): TemplateResult {
    const words = this.words(scoreWords);
    const { rounds, ended } = this.#sheet;
    const save = (): void => this.#writeRounds({ rounds: replaced(rounds, round, leftovers) });
    const remove = (): void =>
      this.#writeRounds({ rounds: removed(rounds, round), ended: ended && rounds.length > 1 });
    return html`<div class="row">
        <b class="title grow">${words.correct(round + 1)}</b>
        ${closeButton(this, () => this.#correct())}
      </div>
      ${renderPlayers(this, {
        journal: this.#journal,
        seats: this.#seats,
        leftovers,
        onCount: (changed) => this.#correct({ round, leftovers: changed }),
      })}
      ${this.#renderActions(words.save, leftovers, save, button({ label: words.remove, onClick: once(remove) }))}`;
  }

  #renderActions(
    label: string,
    leftovers: Leftovers,
    confirm: () => void,
    other?: TemplateResult,
  ): TemplateResult {
    const words = this.words(scoreWords);
    const disabled = !isComplete(leftovers);
    return html`<div class="actions row wrap">
      ${this.statusLine(disabled ? words.count : words.ready)} ${other}
      ${button({ icon: CHECK, label, text: true, primary: true, disabled, onClick: once(confirm) })}
    </div>`;
  }

  #renderEnd(): TemplateResult {
    const label = this.words(boardWords).again;
    const onClick = once(() => this.#journal.write(newSheet(this.#sheet.names)));
    return html`<p class="outcome title" part="status">
        ${describeWinners(this.language, this.#seats, this.#standings)}
      </p>
      ${renderRanking(this.#seats, this.#standings)}
      <div class="actions row">
        ${this.#journal.renderUndo()} ${button({ icon: RESTART, label, text: true, primary: true, onClick })}
      </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hexacodo-scores': HexacodoScores;
  }
}
