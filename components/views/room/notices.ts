// What the room tells the person: a refusal, or a passing state such as a lost connection.
import { html, nothing, type TemplateResult } from 'lit';
import type { RefusalCode } from '../../../src/types.js';
import type { RoomMessages } from '../../locales/room.js';
import type { Problem } from '../../models/room/types.js';
import { button, type ButtonOptions, closeButton } from '../base/controls.js';

export interface Banner {
  text: string;
  action?: ButtonOptions;
}

function describeProblem({ room, laying, common }: RoomMessages, { code, isMistyped }: Problem): string {
  if (isMistyped) return room.badCode;
  return room.problems[code] ?? laying.refusals[code as RefusalCode] ?? common.problems[code] ?? room.problem;
}

export function renderProblem(words: RoomMessages, problem: Problem, onClose?: () => void): TemplateResult {
  const needsReload = problem.code === 'other-version' || problem.code === 'bad-message';
  return html`<div class="notice problem" part="error" role="alert">
    <p class="grow">${describeProblem(words, problem)}</p>
    ${needsReload ? button({ label: words.room.reload, onClick: () => location.reload() }) : nothing}
    ${onClose ? closeButton(words, onClose) : nothing}
  </div>`;
}

export function renderBanner({ text, action }: Banner): TemplateResult {
  return html`<div class="notice" part="banner">
    <p class="grow">${text}</p>
    ${action ? button({ ...action, primary: true }) : nothing}
  </div>`;
}
