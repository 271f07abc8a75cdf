import { css, html, type TemplateResult } from 'lit';
import { button, icon } from './controls.js';
import type { HexacodoElement } from './element.js';
import { MINUS, PLUS } from './icons.js';
import { journalWords } from './journal.words.js';
import { names } from './markup.js';

export interface CounterOptions {
  art: TemplateResult;
  name: string;
  count: number;
  min?: number;
  /** The box has no more of them. */
  full: boolean;
  onChange: (count: number) => void;
}

/** Counts real tiles: a tap on the picture adds one, and the button beside it takes one away. */
export function counter(host: HexacodoElement, options: CounterOptions): TemplateResult {
  const { art, name, count, min = 0, full } = options;
  const words = host.words(journalWords);
  const changeTo = (next: number): void => {
    options.onChange(next);
    host.announce(String(next));
  };
  return html`<div
    class=${names({ 'counter row': true, some: count })}
    part="counter"
    role="group"
    aria-label=${name}
  >
    ${button({ icon: MINUS, label: words.fewer(name), disabled: count <= min, onClick: () => changeTo(count - 1) })}
    <b>${count}</b>
    <button
      type="button"
      class="more"
      aria-label=${words.more(name)}
      aria-disabled=${full}
      @click=${() => full || changeTo(count + 1)}
    >
      ${art}${icon(PLUS)}
    </button>
  </div>`;
}

export const counterStyles = css`
  .counter {
    flex: 0 1 106px;
    gap: 0;
    border-radius: 26px;
    background: var(--wash);
  }
  .counter .button {
    padding-right: 12px;
    border: 0;
    background: none;
  }
  /* In a disc, so that it is not read as the sign of the count. */
  .counter .button .icon {
    width: 22px;
    height: 22px;
    padding: 3px;
    border: 1px solid var(--line);
    border-radius: 50%;
    background: var(--surface);
    stroke-width: 3;
  }
  .counter b {
    flex: 1;
    min-width: 20px;
    margin-left: -16px;
    font-size: 18px;
    font-weight: 400;
    text-align: center;
    pointer-events: none;
  }
  .some b {
    color: var(--accent);
    font-weight: 800;
  }
  .counter .more {
    position: relative;
    flex: none;
    width: 44px;
    border-radius: 14px;
    cursor: pointer;
    transition: transform 0.1s;
  }
  .more:active {
    transform: scale(0.92);
  }
  .more[aria-disabled='true'] {
    opacity: 0.4;
  }
  .more .icon {
    position: absolute;
    right: -3px;
    bottom: 0;
    width: 20px;
    height: 20px;
    padding: 1px;
    border: 2px solid var(--surface);
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
    stroke-width: 4;
  }
`;
