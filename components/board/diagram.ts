import { html, nothing, type TemplateResult } from 'lit';
import { fail } from '../../src/errors.js';
import { formatBoard } from '../../src/notation/board.js';
import { parseMove } from '../../src/notation/moves.js';
import { checkPlacement } from '../../src/verdict.js';
import type { Placement, Rules, Verdict } from '../../src/types.js';
import { refusalText } from '../laying/words.js';
import { icon } from '../shared/controls.js';
import type { HexacodoElement } from '../shared/element.js';
import { CHECK, CLOSE } from '../shared/icons.js';
import { capitalised, names } from '../shared/markup.js';
import { faultsOf, type Scene } from '../table/scene.js';
import type { Table } from '../table/table.js';
import { describeMove } from '../table/words.js';
import { boardWords } from './words.js';

/** A position to look at, perhaps with a placement that is being tried. */
export interface Diagram {
  scene: Scene;
  verdict?: Verdict;
}

export function readDiagram(placed: Placement[], attempt: string, rules: Rules): Diagram {
  const scene = { tiles: rules.tiles, placed, still: true };
  if (!attempt) return { scene };
  const ghost = parseMove(attempt);
  if (ghost.kind !== 'place')
    fail('bad-option', `attempt="${ghost.kind}" must be a placement, such as "2r3@1,0".`);
  const verdict = checkPlacement(formatBoard(placed), ghost, rules);
  return { scene: { ...scene, ghost, faults: faultsOf(ghost, verdict) }, verdict };
}

export function renderDiagram(
  host: HexacodoElement,
  table: Table,
  { scene, verdict }: Diagram,
): TemplateResult {
  const { language } = host;
  const caption = (verdict: Verdict): TemplateResult =>
    html`<p class=${names({ 'verdict row': true, refused: !verdict.ok })} part="status">
      ${icon(verdict.ok ? CHECK : CLOSE)}
      <span class="unseen">${capitalised(describeMove(language, scene, scene.ghost!))}.</span>
      ${verdict.ok ? boardWords(language).fits : refusalText(language, verdict, scene, scene.ghost)}
    </p>`;
  return html`${table.render(scene)}${verdict ? caption(verdict) : nothing}`;
}
