import { html, nothing, type TemplateResult } from 'lit';
import { DEFAULT_TILES } from '../../src/rules.js';
import { renderStacks, type Stack, stacksOf } from '../laying/hand.js';
import { puzzleWords } from '../puzzle/words.js';
import { button } from '../shared/controls.js';
import type { HexacodoElement } from '../shared/element.js';
import { PLUS } from '../shared/icons.js';
import { tileName } from '../tile/words.js';
import { type Draft, MAX_SPARE_TURNS, withHand } from './draft.js';
import { editorWords } from './words.js';

/** The hands of a drawing. A tap on a stack removes a tile, and the + adds the chosen one. */
export function renderHands(
  host: HexacodoElement,
  draft: Draft,
  chosen: string | undefined,
  onChange: (draft: Draft) => void,
): TemplateResult {
  const { language } = host;
  const words = host.words(editorWords);
  const { kind, hands, spareTurns } = draft;

  const hand = (name: string, seat: number): TemplateResult => {
    const change = (edit: (letters: string) => string) => (): void => onChange(withHand(draft, seat, edit));
    const stack = ({ series, count }: Stack): TemplateResult =>
      html`<button
        type="button"
        aria-label="${words.remove(tileName(language, series))} (${count})"
        @click=${change((letters) => letters.replace(series.series, ''))}
      >
        ${renderStacks(language, DEFAULT_TILES, [...series.series.repeat(count)])}
      </button>`;
    const add = { icon: PLUS, label: words.add(name), onClick: change((letters) => letters + chosen) };
    return html`<div class="dealt row" role="group" aria-label=${name}>
      <b>${name}</b> ${button({ ...add, disabled: !chosen })}
      ${stacksOf(DEFAULT_TILES, [...hands[seat]!]).map(stack)}
    </div>`;
  };

  const turns = button({
    label: `${words.moves} ${hands[0]!.length + spareTurns}`,
    onClick: () => onChange({ ...draft, spareTurns: (spareTurns + 1) % (MAX_SPARE_TURNS + 1) }),
  });
  return html`<div class="hands row wrap">
    ${hand(words.hand, 0)} ${kind === 'win' ? [hand(host.words(puzzleWords).opponent, 1), turns] : nothing}
  </div>`;
}
