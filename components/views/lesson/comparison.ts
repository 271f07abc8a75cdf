import { html, nothing, type TemplateResult } from 'lit';
import { neighbours } from '../../../src/cells.js';
import { edgeOf, seriesIn } from '../../../src/tiles.js';
import type { Placement, TileSet, Verdict } from '../../../src/types.js';
import { icon } from '../base/controls.js';
import { CHECK, CLOSE } from '../base/icons.js';
import { classes } from '../base/markup.js';
import { tileOn } from '../table/geometry.js';

const EQUAL = 'M6 9h12M6 15h12';
const UNEQUAL = `${EQUAL}M15 4 9 20`;

/** The engine's verdict without words: the two colours side by side, then the two counts of pips. */
export function renderComparison(
  tiles: TileSet,
  tile: Placement,
  placed: Placement[],
  verdict: Verdict,
): TemplateResult {
  const around = neighbours(tile).map((cell) => tileOn(placed, cell));
  const direction = around.findIndex(Boolean);
  const edge = ({ series, rotation }: Placement, towards: number): ReturnType<typeof edgeOf> =>
    edgeOf(seriesIn(tiles, series), rotation, towards % 6);
  const edges = [edge(around[direction]!, direction + 3), edge(tile, direction)];

  const line = (criterion: 'colour' | 'pips'): unknown => {
    if (edges.some((side) => side[criterion] === undefined)) return nothing;
    const wrong = !verdict.ok && verdict.edges.some(({ differs }) => differs === criterion);
    const [left, right] = edges.map(({ colour, pips }) =>
      criterion === 'colour'
        ? html`<span class="swatch ${colour}"></span>`
        : html`<span class="swatch white">${Array(pips).fill(html`<i></i>`)}</span>`,
    );
    return html`<div class=${classes({ row: true, wrong })}>
      ${left}${icon(wrong ? UNEQUAL : EQUAL)}${right}<span class="mark">${icon(wrong ? CLOSE : CHECK)}</span>
    </div>`;
  };
  return html`<div class="comparison" aria-hidden="true">${line('colour')}${line('pips')}</div>`;
}
