// The strip above the table: what this puzzle is, the streak, and the opponent's open hand.
import { html, nothing, type TemplateResult } from 'lit';
import { renderStacks } from '../laying/hand.js';
import { icon } from '../shared/controls.js';
import { FLAME, KIND_ICONS } from './icons.js';
import type { Progress } from './progress.js';
import { puzzleWords } from './words.js';

export function renderHeading(
  language: string,
  { attempt, level, isDaily }: Progress,
  streak: number,
  onChoose: () => void,
): TemplateResult {
  const words = puzzleWords(language);
  const { kind, rules, hands } = attempt.standing.problem;
  const note = [isDaily && words.today, level && `${words.level} ${level}`].filter(Boolean).join(' · ');
  const flame = html`<b class="streak row" part="streak" role="img" aria-label=${words.streak(streak)}>
    ${icon(FLAME)}${streak}
  </b>`;
  const opponent = html`<div class="opponent row" role="group" aria-label=${words.opponent}>
    ${words.opponent} ${renderStacks(language, rules.tiles, [...(hands[1] ?? '')])}
  </div>`;
  return html`<div class="heading row grow">
      <button type="button" class="button text" part="choose-button" title=${words.choose} @click=${onChoose}>
        ${icon(KIND_ICONS[kind])} <span class="name">${words.kinds[kind]} <small>${note}</small></span>
      </button>
      ${streak ? flame : nothing}
    </div>
    ${kind === 'win' ? opponent : nothing}`;
}
