// The teacher's page: build a set, give it out, and collect the results.
import { html, nothing, type TemplateResult } from 'lit';
import { iconButton, notice } from '../shell/controls.js';
import { icon } from '../shell/icons.js';
import type { Language } from '../shell/language.js';
import { focusContent, showPage } from '../shell/page.js';
import { tabs } from '../shell/tabs.js';
import {
  deliveryInAddress,
  fragmentOf,
  placeInAddress,
  replaceAddress,
  type View,
  VIEWS,
} from './address.js';
import { renderBuild } from './build.js';
import { type KeptSet, newSet, withGiven, withLinkedSet, withSet } from './classroom.js';
import { forgetReport, renderResults, takeFromAddress } from './collect.js';
import { ICONS } from './controls.js';
import { renderGive } from './give.js';
import { readPasted } from './pasted.js';
import { ignoreRepeatedPresses } from './presses.js';
import { change, isSaving, keep, latest, saved, savedClass, takeStep } from './saved.js';
import type { Message, Screen } from './screen.js';
import { renderChooser } from './set-chooser.js';
import { en, type Words } from './words.js';
import { fr } from './words.fr.js';

const TAB_ICONS = { build: 'edit', give: 'class', results: 'scores' } as const;

let message: Message | undefined;
/** Why the address brought no set. */
let linkProblem: Message | undefined;
/** What the page shows until there is a set to keep. Its id is in the past, so that no new set can take it. */
const blankSet = (): KeptSet => newSet(saved(), Date.now() - 1);
let blank = blankSet();

const viewOnShow = (): View => placeInAddress().view ?? 'build';

function setOnShow(): KeptSet {
  const { sets } = saved();
  return sets.find(({ id }) => id === placeInAddress().id) ?? sets[sets.length - 1] ?? blank;
}

/** Every action in this tab ends here. Showing a set's link counts as giving the set out, so that version is recorded. */
function say(said?: Message): void {
  message = said;
  const [classroom, set, view] = [latest(), setOnShow(), viewOnShow()];
  if (view === 'give') keep(withGiven(classroom, set, Date.now()));
  replaceAddress({ view, id: set.id });
  redraw();
}

function edit(id: number, changesOf: (set: KeptSet) => Partial<KeptSet>, continues?: boolean): void {
  if (id === blank.id && !latest().sets.some((set) => set.id === id)) {
    // The blank set is kept first, so that Undo empties it and never deletes it.
    keep(withSet(latest(), blank));
    blank = blankSet();
  }
  const classroom = latest();
  const set = classroom.sets.find((each) => each.id === id);
  if (set) change(withSet(classroom, { ...set, ...changesOf(set) }), { view: 'build', id }, continues);
}

function openLink(link: string): void {
  const { classroom, id, isNew } = withLinkedSet(latest(), link, Date.now());
  keep(classroom);
  replaceAddress({ view: 'build', id });
  const { title } = setOnShow();
  say((words) => (isNew ? words.setKept : words.setKnown)(title || words.untitled));
}

/** A set or a code leaves the address once it is kept, so that a reload does not bring back what was deleted. */
function followAddress(): void {
  const delivery = deliveryInAddress();
  linkProblem = undefined;
  forgetReport();
  if (delivery && /^#result=/i.test(delivery)) {
    replaceAddress({ view: 'results', id: takeFromAddress(delivery) ?? setOnShow().id });
  } else if (delivery) {
    const { whole, broken } = readPasted(delivery);
    if (whole.set[0]) return openLink(whole.set[0]);
    linkProblem = (words) => words.broken({ text: delivery, isNewer: false, ...broken[0], sort: 'set' });
  }
  say();
}

function historyButton(words: Words, name: 'undo' | 'redo'): TemplateResult {
  const list = name === 'undo' ? 'past' : 'future';
  const onPress = (): void => {
    const place = takeStep(list);
    if (place) replaceAddress(place);
    forgetReport();
    say((each) => each.done[name]);
  };
  const isOff = !saved()[list].length;
  return iconButton({ name, label: words[name], picture: icon(name), isOff, repeats: true, onPress });
}

/** This bar stays in sight while a set is built, and whenever it has a message. Its Undo button keeps its place. */
function actions({ words, set }: Screen, view: View): TemplateResult {
  const next = VIEWS[VIEWS.indexOf(view) + 1];
  const isBuilding = view === 'build' && set.puzzles.length > 0;
  const onward = (to: View): TemplateResult =>
    html`<a class="button primary" href=${fragmentOf({ view: to, id: set.id })}>
      ${words.views[to]}${ICONS.later}
    </a>`;
  return html`<div class="actions screen-only ${message ? 'speaking' : ''} ${isBuilding ? 'building' : ''}">
    <p role="status">${message?.(words)}</p>
    ${next && set.puzzles.length ? onward(next) : nothing}
    ${historyButton(words, 'undo')}${historyButton(words, 'redo')}
  </div>`;
}

function content(words: Words, language: Language): TemplateResult {
  const [set, view] = [setOnShow(), viewOnShow()];
  const screen: Screen = {
    words,
    language,
    classroom: saved(),
    set,
    redraw,
    say,
    edit: (changesOf, continues) => edit(set.id, changesOf, continues),
    show: replaceAddress,
    openLink,
  };
  const render = { build: renderBuild, give: renderGive, results: renderResults }[view];
  return html`<div class="heading screen-only">
      <div>
        <h1>${words.title}</h1>
        <p class="note">${words.leads[view]}</p>
      </div>
      ${renderChooser(screen, view)}
    </div>
    ${notice(savedClass.isUnreadable && words.unreadable)} ${notice(!isSaving() && words.notSaving)}
    ${notice(linkProblem?.(words))} ${render(screen)} ${actions(screen, view)}`;
}

// This listener comes before the page's own, which would draw a view whose version is not yet recorded.
addEventListener('hashchange', () => {
  const isChoosing = document.activeElement?.matches('select');
  followAddress();
  scrollTo(0, 0);
  if (!isChoosing) focusContent();
});

const redraw = showPage({
  section: 'puzzles',
  words: { en, fr },
  toolbar: (words) =>
    tabs(
      VIEWS.map((view) => ({
        href: fragmentOf({ view, id: setOnShow().id }),
        icon: TAB_ICONS[view],
        text: words.views[view],
        current: view === viewOnShow(),
      })),
    ),
  content,
});

savedClass.watch(redraw);
ignoreRepeatedPresses();
followAddress();
