import { html, type TemplateResult } from 'lit';
import { faultsOf } from '../../../src/verdict.js';
import type { Messages } from '../../locales/en.js';
import { capitalised } from '../../locales/grammar.js';
import type { Diagram } from '../../models/types.js';
import { icon } from '../base/controls.js';
import { CHECK, CLOSE } from '../base/icons.js';
import { classes } from '../base/markup.js';
import { describeMove, describeRefusal } from '../table/describe.js';
import type { Scene } from '../table/scene.js';

export function diagramScene({ table, attempt }: Diagram): Scene {
  return {
    ...table,
    still: true,
    ghost: attempt?.tile,
    faults: attempt && faultsOf(attempt.tile, attempt.verdict),
  };
}

export function renderVerdict(words: Messages, { table, attempt }: Diagram): TemplateResult | undefined {
  if (!attempt) return undefined;
  const { tile, verdict } = attempt;
  return html`<p class=${classes({ 'verdict row': true, refused: !verdict.ok })} part="status">
    ${icon(verdict.ok ? CHECK : CLOSE)}
    <span class="unseen">${capitalised(describeMove(words, table, tile))}.</span>
    ${verdict.ok ? words.board.fits : describeRefusal(words, table, verdict, tile)}
  </p>`;
}
