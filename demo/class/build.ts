// The first view: the title, the pupils and the puzzles of a set.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { checkbox, notice, valueOf } from '../shell/controls.js';
import { isDrawing, renderAdding } from './adding.js';
import { isGiven, type KeptSet, versionsOf } from './classroom.js';
import { nameList } from './controls.js';
import { MAX_PUPILS, MAX_TITLE } from './limits.js';
import { problemOfNames, readNames } from './names.js';
import { renderPuzzles } from './puzzle-list.js';
import type { Screen } from './screen.js';

/** Whether the last change was a letter typed in the field that has the focus. */
let isTyping = false;

function stopTyping(): void {
  isTyping = false;
}

/** A run of letters is one step to undo. Pasting, or deleting a selection, is a step of its own. */
function type(screen: Screen, before: string, after: string, changes: Partial<KeptSet>): void {
  const isLetter = Math.abs(after.length - before.length) <= 1;
  screen.edit(() => changes, isLetter && isTyping);
  isTyping = isLetter;
  screen.say();
}

function details(screen: Screen): TemplateResult {
  const { words, set } = screen;
  const { build } = words;
  const problem = problemOfNames(set.pupils);
  const onTitle = (event: Event): void => type(screen, set.title, valueOf(event), { title: valueOf(event) });
  const onNames = (event: Event): void => {
    const names = valueOf(event);
    type(screen, set.names, names, { names, pupils: readNames(names) });
  };
  const onHints = (): void => {
    screen.edit(() => ({ hints: !set.hints }));
    screen.say();
  };
  return html`<section class="panel details" @focusout=${stopTyping}>
    <h2>${build.detailsHeading}</h2>
    <label class="field">
      ${build.title}
      <input
        name="title"
        maxlength=${MAX_TITLE}
        autocomplete="off"
        placeholder=${build.titleExample}
        .value=${live(set.title)}
        @input=${onTitle}
      />
    </label>
    <label class="field">
      ${build.names}
      <textarea
        name="names"
        rows="4"
        spellcheck="false"
        aria-describedby="names-note"
        .value=${live(set.names)}
        @input=${onNames}
      ></textarea>
    </label>
    <p class="note" id="names-note">
      ${set.pupils.length ? build.pupilCount(set.pupils.length) : build.namesNote(MAX_PUPILS)}
    </p>
    ${set.pupils.length ? nameList(set.pupils.slice(0, MAX_PUPILS)) : nothing}
    ${notice(problem && words.namesProblem(problem))} ${checkbox(build.hints, 'hints', set.hints, onHints)}
  </section>`;
}

/** The note is shown even before the first change, so that nothing moves under the pointer. */
function givenNote({ words, classroom, set }: Screen): unknown {
  if (!versionsOf(classroom, set.id).length) return nothing;
  return html`<p class="aside">${isGiven(classroom, set) ? words.build.given : words.build.changed}</p>`;
}

export function renderBuild(screen: Screen): TemplateResult {
  return html`${givenNote(screen)}
    <div class="columns ${isDrawing() ? 'drawing' : ''}">${details(screen)}${renderAdding(screen)}</div>
    ${renderPuzzles(screen)}`;
}
