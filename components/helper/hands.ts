import { html, nothing, type TemplateResult } from 'lit';
import { MAX_PLAYERS, MIN_PLAYERS } from '../../src/limits.js';
import type { Series } from '../../src/types.js';
import { nameTag, type Seat } from '../board/seats.js';
import { newGameWords } from '../board/words.js';
import { button, selectField, settingsFields } from '../shared/controls.js';
import { counter } from '../shared/counter.js';
import type { HexacodoElement } from '../shared/element.js';
import { CLOSE, PLUS } from '../shared/icons.js';
import { capitalised } from '../shared/markup.js';
import { commonWords } from '../shared/words.js';
import { tileArt, tileBack } from '../tile/art.js';
import { tileName } from '../tile/words.js';
import type { Notes } from './notes.js';
import { copiesIn, FORGOTTEN, withHand, type Round } from './round.js';
import { helperWords } from './words.js';

/** The step where the person says what they hold, how many tiles the others hold, and by which rules. */
export function renderHands(
  host: HexacodoElement,
  { journal, round, outlook, seats }: Notes,
): TemplateResult {
  const words = host.words(helperWords);
  const lineup = host.words(newGameWords);
  const { hand, handSizes, rules } = round;
  const { reserve, unseen } = outlook!;
  const write = (changes: Partial<Round>): unknown => journal.write(changes);
  const reseat = (sizes: number[]): unknown => write({ handSizes: sizes, turn: 0, ...FORGOTTEN });

  const held = (series: Series): TemplateResult => {
    const letter = series.series;
    return counter(host, {
      art: tileArt(series),
      name: capitalised(tileName(host.language, series)),
      count: copiesIn(hand, letter),
      full: !reserve || !unseen.includes(letter),
      onChange: (count) => write(withHand(round, hand.replaceAll(letter, '') + letter.repeat(count))),
    });
  };

  const other = (seat: Seat, index: number): unknown =>
    index
      ? html`<div class="row">
          ${seat.avatar}<span class="row grow">${nameTag(seat)}</span>
          ${counter(host, {
            art: tileBack,
            name: seat.name,
            count: handSizes[index]!,
            min: 1,
            full: !reserve,
            onChange: (count) =>
              write({ handSizes: handSizes.map((size, at) => (at === index ? count : size)) }),
          })}
          ${button({
            icon: CLOSE,
            label: lineup.remove(index + 1),
            disabled: seats.length <= MIN_PLAYERS,
            onClick: () => reseat(handSizes.filter((_, at) => at !== index)),
          })}
        </div>`
      : nothing;

  const rule = (name: 'contact' | 'draw', values: string[]): TemplateResult =>
    selectField(
      lineup[name][0]!,
      rules[name] as string,
      values.map((value, index) => [value, lineup[name][index + 1]!]),
      (value) => write({ rules: { ...rules, [name]: value } }),
    );

  return html`<div class="hands">
    <section>
      <b>${words.yourHand} (${hand.length})</b>
      <div class="held">${rules.tiles.map(held)}</div>
    </section>
    <section>
      <b>${words.others}</b> ${seats.map(other)}
      ${button({
        icon: PLUS,
        label: lineup.add,
        text: true,
        disabled: seats.length >= MAX_PLAYERS || !reserve,
        onClick: () => reseat([...handSizes, Math.min(rules.handSize, reserve)]),
      })}
      ${selectField(
        words.turn,
        round.turn,
        seats.map(({ name }, seat) => [seat, name]),
        (turn) => write({ turn, ...FORGOTTEN }),
      )}
      <details>
        <summary>${host.words(commonWords).settings}</summary>
        ${rule('contact', ['all', 'any'])} ${rule('draw', ['forced', 'free'])} ${settingsFields(host)}
      </details>
    </section>
  </div>`;
}
