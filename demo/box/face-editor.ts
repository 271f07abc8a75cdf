import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { type Face, picture } from '../shell/series.js';
import type { Words } from './box.words.js';
import { COLOURS, EDGES } from './draft.js';

const USUAL_PIPS = [1, 2, 3, 4, 5, 6];
const OTHER_PIPS = [0, 7, 8, 9];

/** The triangle at the top right of a tile whose centre is the origin. */
const TRIANGLE = 'M0 0V-55L47.6-27.5z';

/** A large tile. The person picks one of its triangles, then that triangle's colour and pips. */
export class FaceEditor {
  readonly #name: string;
  readonly #redraw: () => void;
  #edge = 0;

  /** The name keeps the radio buttons of two editors apart. */
  constructor(name: string, redraw: () => void) {
    this.#name = name;
    this.#redraw = redraw;
  }

  render(words: Words, face: Face, onChange: (face: Face) => void): TemplateResult {
    const { colours, pips } = face;
    const edge = this.#edge;
    const replaced = <Item>(ring: Item[], item: Item): Item[] =>
      ring.map((old, at) => (at === edge ? item : old));
    const pipChoices = (counts: number[]): TemplateResult =>
      html`<div class="choices">
        ${counts.map(
          (count) =>
            html`<label class="choice pips">
              ${this.#radio('pips', count === pips![edge], () => onChange({ colours, pips: replaced(pips!, count) }))}
              <span>${count}</span>
            </label>`,
        )}
      </div>`;
    return html`<div class="face-editor">
      ${this.#triangles(words, face)}
      <div class="paints">
        ${
          colours
            ? html`<fieldset>
                <legend>${words.colour}</legend>
                <div class="choices">
                  ${COLOURS.map(
                    (colour) =>
                      html`<label class="choice colour">
                        ${this.#radio('colour', colour === colours[edge], () => onChange({ colours: replaced(colours, colour), pips }))}
                        <span><i class="swatch ${colour}"></i>${words.colours[colour]}</span>
                      </label>`,
                  )}
                </div>
              </fieldset>`
            : nothing
        }
        ${
          pips
            ? html`<fieldset>
                <legend>${words.pips}</legend>
                ${pipChoices(USUAL_PIPS)}
                <details ?open=${pips.some((count) => OTHER_PIPS.includes(count))}>
                  <summary>${words.otherPips}</summary>
                  ${pipChoices(OTHER_PIPS)}
                </details>
              </fieldset>`
            : nothing
        }
      </div>
    </div>`;
  }

  #triangles(words: Words, face: Face): TemplateResult {
    const triangle = (_: unknown, edge: number): TemplateResult => {
      const colour = face.colours?.[edge];
      const pick = (): void => {
        this.#edge = edge;
        this.#redraw();
      };
      const label = words.triangle(words.places[edge]!, colour && words.colours[colour], face.pips?.[edge]);
      return this.#radio('edge', edge === this.#edge, pick, label);
    };
    return html`<div class="held" role="radiogroup" aria-label=${words.triangles}>
      ${picture(face)}
      <div class="triangles">${Array.from({ length: EDGES }, triangle)}</div>
      <svg viewBox="-50 -58 100 116" aria-hidden="true">
        <g transform="rotate(${this.#edge * 60})">
          <path class="halo" d=${TRIANGLE} />
          <path d=${TRIANGLE} />
        </g>
      </svg>
    </div>`;
  }

  #radio(group: string, isChecked: boolean, onChange: () => void, label?: string): TemplateResult {
    return html`<input
      type="radio"
      name="${this.#name}-${group}"
      aria-label=${label ?? nothing}
      .checked=${live(isChecked)}
      @change=${onChange}
    />`;
  }
}
