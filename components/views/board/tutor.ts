// The tutor's question. It takes the place of the hand, so that the move stays in sight on the table.
import { html, type TemplateResult } from 'lit';
import type { Messages } from '../../locales/en.js';
import { sentences } from '../../locales/grammar.js';
import type { HeldMove } from '../../models/match/types.js';
import type { LaidTiles } from '../../models/types.js';
import { button } from '../base/controls.js';
import { HINT, PLAY, UNDO } from '../base/icons.js';
import { onEscape } from '../base/keys.js';
import { explain } from '../hint/candidate.js';
import type { HintStep } from '../hint/hint.js';

export interface TutorAnswers {
  confirm: () => void;
  withdraw: () => void;
  explain: () => void;
}

/** What the tutor says of a move that it doubts. It never shows the better one, which is the hint's to give. */
export function explainDoubt(words: Messages, table: LaidTiles, { doubt, isExplained }: HeldMove): HintStep {
  const { played, best } = doubt!;
  const question = words.tutor.question(words.hint.percent(played.winRate), words.hint.percent(best.winRate));
  if (!isExplained) return { text: question };
  const { text, notes, closed, open } = explain(words, table, played, best.move);
  return { text: sentences(question, text), notes, closed, open };
}

export function renderQuestion(
  { tutor: words }: Messages,
  held: HeldMove,
  answers: TutorAnswers,
): TemplateResult {
  const withdraw = (): void => answers.withdraw();
  return html`<div
    class="question row wrap"
    part="tutor"
    role="group"
    aria-label=${words.title}
    @keydown=${onEscape(withdraw)}
  >
    ${button({ icon: UNDO, label: words.thinkAgain, part: 'think-button', text: true, primary: true, onClick: withdraw })}
    ${button({ icon: HINT, label: words.why, part: 'why-button', text: true, disabled: held.isExplained, onClick: () => answers.explain() })}
    ${button({ icon: PLAY, label: words.playAnyway, part: 'anyway-button', text: true, onClick: () => answers.confirm() })}
  </div>`;
}
