import { html, nothing, type TemplateResult } from 'lit';
import type { ErrorCode } from '../../../src/errors.js';
import type { Messages } from '../../locales/en.js';

export interface ShownError {
  code: ErrorCode;
  message: string;
  /** The page's options that the error is about. */
  options?: string[];
  /** A heading, where that of the code would mislead. */
  problem?: (words: Messages) => string;
}

/** A player can meet these on a page that is right, so their own language must say it all. */
const MET_BY_PLAYERS: ErrorCode[] = [
  'no-wasm',
  'bad-record',
  'bad-puzzle',
  'bad-set',
  'bad-save',
  'unknown-version',
  'bot-failed',
  'bad-source',
  'source-failed',
  'load-failed',
];

/** The engine speaks English. In any other language, what it tells the page's author is folded away. */
export function renderErrorBox(
  messages: Messages,
  language: string,
  { code, message, problem }: ShownError,
  remedies: unknown,
): TemplateResult {
  const words = messages.common;
  const detail = html`<p lang="en">${message}</p>`;
  const folded = html`<details>
    <summary>${words.detail}</summary>
    ${detail}
  </details>`;
  return html`<div class="error row wrap" part="error" role="alert">
    <div class="grow">
      <b>${problem?.(messages) ?? words.problems[code] ?? words.problem}</b>
      ${/^en\b/.test(language) ? detail : MET_BY_PLAYERS.includes(code) ? nothing : folded}
    </div>
    ${remedies}
  </div>`;
}
