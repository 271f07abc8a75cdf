// Which of the teacher's sets is on show, and the buttons that make, copy and delete one.
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { iconButton, valueOf } from '../shell/controls.js';
import { icon } from '../shell/icons.js';
import { fragmentOf, type View } from './address.js';
import { type KeptSet, newSet, withoutSet, withSet } from './classroom.js';
import { focusOn, ICONS } from './controls.js';
import { MAX_TITLE } from './limits.js';
import { change, keep, latest } from './saved.js';
import type { Message, Screen } from './screen.js';

function begin(screen: Screen, fields: Partial<KeptSet>, message: Message): void {
  const classroom = latest();
  const set = newSet(classroom, Date.now(), fields);
  keep(withSet(classroom, set));
  screen.show({ view: 'build', id: set.id });
  screen.say(message);
  focusOn('[name="title"]');
}

export function renderChooser(screen: Screen, view: View): TemplateResult {
  const { words, classroom, set } = screen;
  const { sets } = words;
  const { id, title, names, pupils, hints } = set;
  const isBlank = !title && !set.puzzles.length;
  const option = (each: KeptSet): TemplateResult =>
    html`<option value=${each.id} .selected=${live(each.id === id)}>
      ${each.title.trim() || words.untitled} (${words.puzzleCount(each.puzzles.length)})
    </option>`;
  const choose = (event: Event): void => location.assign(fragmentOf({ view, id: Number(valueOf(event)) }));
  // The class is the same from one set to the next.
  const create = (): void => begin(screen, { names, pupils, hints }, (each) => each.sets.begun);
  // With the same title, the two would share their results.
  const copyTitle = `${title.slice(0, MAX_TITLE - sets.copyMark.length - 1)} ${sets.copyMark}`.trim();
  const copy = (): void => begin(screen, { ...set, title: copyTitle }, (each) => each.sets.copied);
  const remove = (): void => {
    change(withoutSet(latest(), id), { view, id });
    screen.say((each) => each.sets.deleted(title || each.untitled));
    focusOn('[name="undo"]');
  };
  const isKept = classroom.sets.some((each) => each.id === id);
  return html`<div class="chooser screen-only">
    <label class="field">
      ${sets.label}
      <select name="set" @change=${choose}>
        ${(isKept ? [...classroom.sets].reverse() : [set]).map(option)}
      </select>
    </label>
    ${iconButton({ name: 'new', label: sets.create, picture: icon('more'), isOff: isBlank, onPress: create })}
    ${iconButton({ name: 'copy', label: sets.copy, picture: icon('copy'), isOff: isBlank, onPress: copy })}
    ${iconButton({ name: 'delete', label: sets.remove, picture: ICONS.remove, isOff: !isKept, onPress: remove })}
  </div>`;
}
