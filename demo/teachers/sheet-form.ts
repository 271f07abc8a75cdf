// The controls above a worksheet.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { MAX_TITLE } from '../class/limits.js';
import { checkbox, notice, valueOf } from '../shell/controls.js';
import { icon } from '../shell/icons.js';
import type { Language } from '../shell/language.js';
import { linkTo } from '../shell/links.js';
import { pairsOf, type Slot, leftOutOf } from './plan.js';
import { inkChoice, printButton } from './printing.js';
import { MAX_QR_BYTES } from '../../components/views/base/qr-code.js';
import { COUNTS, KINDS, LEVELS } from './sheet.js';
import type { SheetState } from './sheet-state.js';
import type { Words } from './worksheet.words.js';

export interface FormView {
  state: SheetState;
  isDrawn: boolean;
  /** The text of the set on show, and the whole address that plays it. */
  links?: { set: string; play: string };
}

function choices<Value extends string | number>(
  legend: string,
  all: Value[],
  chosen: Value[],
  nameOf: (value: Value) => string,
  onChange: (values: Value[]) => void,
): TemplateResult {
  const toggle = (value: Value): void =>
    onChange(all.filter((each) => chosen.includes(each) !== (each === value)));
  return html`<fieldset>
    <legend>${legend}</legend>
    ${all.map((value) => checkbox(nameOf(value), String(value), chosen.includes(value), () => toggle(value)))}
  </fieldset>`;
}

function planFields(words: Words, state: SheetState): TemplateResult {
  const { kinds, levels, count } = state.plan;
  return html`${choices(
      words.kinds,
      KINDS,
      kinds,
      (kind) => words.kindNames[kind],
      (chosen) => state.choose({ kinds: chosen }),
    )}
    ${choices(words.levels, LEVELS, levels, String, (chosen) => state.choose({ levels: chosen }))}
    <label class="field">
      ${words.count}
      <select @change=${(event: Event) => state.make({ count: Number(valueOf(event)) })}>
        ${COUNTS.map((each) => html`<option value=${each} .selected=${live(each === count)}>${each}</option>`)}
      </select>
    </label>
    <label class="field title">
      ${words.titleField}
      <input
        name="title"
        maxlength=${MAX_TITLE}
        placeholder=${words.sheetTitle}
        .value=${live(state.title)}
        @input=${(event: Event) => state.setTitle(valueOf(event))}
      />
    </label>`;
}

function namesOf(words: Words, slots: Slot[]): string[] {
  return slots.map(({ kind, level }) => `${words.kindNames[kind]}, ${words.level.toLowerCase()} ${level}`);
}

/** All that was asked for and is not on the sheet. */
function omissions(words: Words, { state, links }: FormView): TemplateResult {
  const unplaced = state.isForeign ? [] : leftOutOf(state.plan);
  const count = pairsOf(state.plan).length;
  const isCodeTooLong = state.options.hasQrCode && links && links.play.length > MAX_QR_BYTES;
  return html`<div class="omissions" role="status">
    ${state.missing.length ? html`<p>${words.missing(namesOf(words, state.missing))}</p>` : nothing}
    ${
      unplaced.length
        ? html`<p>
            <span>${words.noRoom(namesOf(words, unplaced))}</span>
            <button type="button" class="button" @click=${() => state.make({ count })}>
              ${icon('more')}${words.makeRoom(count)}
            </button>
          </p>`
        : nothing
    }
    ${isCodeTooLong ? html`<p>${words.codeTooLong}</p>` : nothing}
  </div>`;
}

function progressOf(words: Words, { state, isDrawn }: FormView): string {
  if (state.isMaking) return words.making;
  if (state.sheet) return isDrawn ? '' : words.drawing;
  return pairsOf(state.plan).length || state.isForeign ? '' : words.chooseSome;
}

export function sheetForm(words: Words, language: Language, view: FormView): TemplateResult {
  const { state, links } = view;
  const { isGrey, hasQrCode } = state.options;
  return html`<div class="panel options screen-only">
    ${notice(state.problem && words[state.problem])} ${state.isForeign ? nothing : planFields(words, state)}
    <div>
      ${inkChoice(language, isGrey, () => state.setOptions({ isGrey: !isGrey }))}
      ${checkbox(words.qrOption, 'qr', hasQrCode, () => state.setOptions({ hasQrCode: !hasQrCode }))}
    </div>
    <div class="row actions">
      ${printButton(language, view.isDrawn)}
      <button type="button" class="button" @click=${() => state.make()}>
        ${icon('endless')}${state.isForeign ? words.another : words.others}
      </button>
      ${
        links
          ? html`<a class="button" href=${links.play}>${icon('play')}${words.play}</a>
              <a class="button" href="${linkTo('class.html')}#set=${links.set}"
                >${icon('class')}${words.give}</a
              >`
          : nothing
      }
      <span class="note" role="status">${progressOf(words, view)}</span>
    </div>
    ${omissions(words, view)}
  </div>`;
}
