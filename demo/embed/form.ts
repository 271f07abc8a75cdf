// The choice of widget, and the fields of its options.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { pathWords } from '../path/words.js';
import { otherBox } from '../shell/box.js';
import { valueOf } from '../shell/controls.js';
import { icon, iconOf } from '../shell/icons.js';
import type { Language } from '../shell/language.js';
import { nameOf } from '../shell/series.js';
import { InputProblem, readBoard, siteServer, tilesOf } from './inputs.js';
import { type Name, optionOf, WIDGET_NAMES } from './options.js';
import type { EmbedState } from './state.js';
import { lookOptions, ownOptions, seriesOf } from './widgets.js';
import type { Words } from './words.js';

export interface Form {
  words: Words;
  language: Language;
  state: EmbedState;
  problem?: InputProblem;
}

const ICONS: Record<(typeof WIDGET_NAMES)[number], TemplateResult> = {
  game: icon('play'),
  diagram: iconOf('M7 3l5 3v5l-5 3-5-3V6zM12 6l5-3 5 3v5l-5 3-5-3M7 14v5l5 3 5-3v-5'),
  replay: iconOf('M4.5 15a8 8 0 1 0 .6-7M4 3v5.5h5.5M10.5 9v6l5-3z'),
  puzzle: icon('puzzles'),
  set: icon('path'),
  lesson: icon('learn'),
  tactics: icon('hint'),
  helper: icon('table'),
  scores: icon('scores'),
  editor: icon('edit'),
  tile: iconOf(
    'M12 2.5l8.2 4.75v9.5L12 21.5l-8.2-4.75v-9.5zM12 2.5v19M3.8 7.25l16.4 9.5M20.2 7.25l-16.4 9.5',
  ),
  room: icon('room'),
};

/** These hold long texts, and take a whole row. */
const WIDE: Name[] = [
  'position',
  'last-tile',
  'record',
  'which',
  'puzzle',
  'chapter',
  'set',
  'start',
  'server',
  'page',
];

/** The board that the editor was last given. It stays while the notation has a mistake. */
let drawn = '';

export function renderWidgets({ words, state }: Form): TemplateResult {
  return html`<fieldset class="widgets">
    <legend><h2 class="numbered">${words.steps[0]}</h2></legend>
    ${WIDGET_NAMES.map(
      (name) =>
        html`<label>
          <input
            type="radio"
            name="show"
            value=${name}
            .checked=${live(name === state.chosen.show)}
            @change=${() => state.choose('show', name)}
          />
          <span>${ICONS[name]}${words.widgets[name][0]}</span>
        </label>`,
    )}
  </fieldset>`;
}

export function renderOptions(form: Form): TemplateResult {
  const { chosen } = form.state;
  const fields = (names: Name[]): unknown =>
    names.length
      ? html`<div class="fields">${names.map((name) => keyed(name, field(form, name)))}</div>`
      : nothing;
  return html`${chosen.show === 'diagram' ? drawing(form) : nothing} ${fields(ownOptions(chosen))}
  ${fields(lookOptions(chosen).filter((name) => name !== 'tiles' || chosen.tiles || otherBox()))}`;
}

function drawing({ state, problem }: Form): TemplateResult {
  if (!problem) drawn = readBoard(state.chosen);
  else if (!problem.detail) drawn = '';
  const onEdit = ({ detail: { position = '' } }: CustomEvent<{ position?: string }>): void => {
    if (position !== drawn) state.choose('position', position);
  };
  return html`<hexacodo-puzzle-editor
    mode="diagram"
    tiles=${state.chosen.tiles || nothing}
    .position=${drawn}
    @hexacodo-edit=${onEdit}
  ></hexacodo-puzzle-editor>`;
}

/** The values of a list with their texts, or nothing for a field of text. */
function choicesOf({ words, language, state: { chosen } }: Form, name: Name): string[][] | undefined {
  const [, ...texts] = words.fields[name]!;
  if (name === 'series') return tilesOf(chosen).map((series) => [series.series, nameOf(language, series)]);
  if (name === 'tiles') {
    const [standard, own, linked] = texts as [string, string, string];
    const sets = [...new Set(['', otherBox() ?? '', chosen.tiles])];
    return sets.map((tiles) => [tiles, !tiles ? standard : tiles === otherBox() ? own : linked]);
  }
  const chapters = Object.values(pathWords[language].chapters).map(
    ([title], index) => `${index + 1}. ${title}`,
  );
  const shown = name === 'chapter' ? [...chapters, ...texts] : texts;
  return optionOf(name).choices?.map((choice, index) => [choice, shown[index] ?? choice]);
}

function field(form: Form, name: Name): TemplateResult {
  const { words, state, problem } = form;
  const [label, example = ''] = words.fields[name]!;
  const placeholder = (name === 'server' && siteServer()) || example;
  const choices = choicesOf(form, name);
  const value = name === 'series' ? seriesOf(state.chosen) : state.chosen[name];
  const choose = (event: Event): void => state.choose(name, valueOf(event));
  const mistake = problem?.input === name && problem.detail ? problem : undefined;
  const help = words.help[name];
  const control = choices
    ? html`<select name=${name} @change=${choose}>
        ${choices.map(([choice, text]) => html`<option value=${choice!} .selected=${live(choice === value)}>${text}</option>`)}
      </select>`
    : html`<input
        name=${name}
        placeholder=${placeholder}
        maxlength=${optionOf(name).maxLength!}
        autocomplete="off"
        autocapitalize=${name === 'names' ? 'words' : 'off'}
        spellcheck="false"
        aria-invalid=${!!mistake}
        aria-describedby=${mistake || help ? `about-${name}` : nothing}
        .value=${live(value)}
        @input=${choose}
      />`;
  return html`<div class=${WIDE.includes(name) ? 'wide' : ''}>
    <label class="field">${label}${control}</label>
    ${mistake ? renderMistake(words, mistake) : help ? html`<p id="about-${name}" class="note">${help}</p>` : nothing}
  </div>`;
}

function renderMistake(words: Words, { input, detail }: InputProblem): TemplateResult {
  const isAddress = input === 'server' || input === 'page';
  return html`<p id="about-${input}" class="notice" role="alert">
    ${isAddress ? words.badAddress(detail!) : html`${words.unreadable} <span lang="en">${detail}</span>`}
  </p>`;
}
