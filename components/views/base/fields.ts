import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Messages } from '../../locales/en.js';
import type { Preferences } from '../../models/types.js';

/** A labelled list of `[value, text]` choices. */
export function selectField<Value>(
  label: string,
  value: Value,
  choices: (readonly [Value, string])[],
  onChange: (value: Value) => void,
  part?: string,
): TemplateResult {
  return html`<label class="field">
    <span>${label}</span>
    <select
      part=${part ?? nothing}
      @change=${(event: Event) => onChange(choices[(event.target as HTMLSelectElement).selectedIndex]![0])}
    >
      ${choices.map(([choice, text]) => html`<option .selected=${live(choice === value)}>${text}</option>`)}
    </select>
  </label>`;
}

/** The same for a house rule, whose messages are its label and then the text of each value. */
export function ruleField<Value>(
  [label, ...texts]: string[],
  value: Value,
  values: readonly Value[],
  onChange: (value: Value) => void,
): TemplateResult {
  return selectField(
    label!,
    value,
    values.map((each, index) => [each, texts[index]!]),
    onChange,
  );
}

export function switchField(
  label: string,
  name: string,
  isOn: boolean,
  onChange: (isOn: boolean) => void,
  part?: string,
): TemplateResult {
  return html`<label class="field">
    ${label}
    <input
      type="checkbox"
      name=${name}
      part=${part ?? nothing}
      .checked=${live(isOn)}
      @change=${({ target }: Event) => onChange((target as HTMLInputElement).checked)}
    />
  </label>`;
}

/** The person's settings. Labels and the tutor are left out where the page has decided on them. */
export function settingsFields(
  { common: words }: Messages,
  preferences: Preferences,
  { offersLabels, offersTutor }: { offersLabels: boolean; offersTutor: boolean },
  onChange: <Setting extends keyof Preferences>(setting: Setting, to: Preferences[Setting]) => void,
): TemplateResult[] {
  const names = ['pips', 'digits', 'shapes', 'sounds'] as const;
  const switches = (offersTutor ? ([...names, 'tutor'] as const) : names).map((setting) =>
    switchField(words[setting], setting, !!preferences[setting], (isOn) => onChange(setting, isOn)),
  );
  const labels = ruleField(
    words.labels,
    preferences.labels ?? 'auto',
    ['auto', 'on', 'off'] as const,
    (choice) => onChange('labels', choice),
  );
  return offersLabels ? [labels, ...switches] : switches;
}

export function selectAll({ target }: Event): void {
  (target as HTMLInputElement).select();
}

export function linkField(label: string, link: string, note: string): TemplateResult {
  return html`<input
      type="text"
      readonly
      data-autofocus
      aria-label=${label}
      .value=${link}
      @focus=${selectAll}
    />
    <p>${note}</p>`;
}

/** The same for a text of several lines. */
export function linesField(label: string, text: string, note: string): TemplateResult {
  return html`<textarea
      rows="6"
      readonly
      data-autofocus
      aria-label=${label}
      .value=${text}
      @focus=${selectAll}
    ></textarea>
    <p>${note}</p>`;
}

export interface NameField {
  seat: number;
  value: string;
  placeholder: string;
  /** With none, the name cannot be changed. */
  onInput?: (name: string) => void;
}

export function nameField(words: Messages, { seat, value, placeholder, onInput }: NameField): TemplateResult {
  return html`<input
    type="text"
    class="name grow"
    dir="auto"
    autocomplete="off"
    aria-label=${words.newGame.name(seat + 1)}
    placeholder=${placeholder}
    ?disabled=${!onInput}
    .value=${live(value)}
    @input=${({ target }: Event) => onInput?.((target as HTMLInputElement).value)}
  />`;
}
