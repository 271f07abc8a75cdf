import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { iconButton } from '../shell/controls.js';
import { icon } from '../shell/icons.js';
import { linkTo } from '../shell/links.js';
import { openInEditor, regenerate } from './adding.js';
import type { KeptPuzzle } from './classroom.js';
import { focusOn, ICONS } from './controls.js';
import { flawOf } from './flaws.js';
import { MAX_SET_PUZZLES } from './limits.js';
import { puzzleOf } from './links.js';
import type { Screen } from './screen.js';

function focusOnButton(place: number, name: string): void {
  focusOn(`.puzzles > :nth-child(${place + 1}) [name="${name}"]`);
}

/** Takes a puzzle out, and puts it back at `to` if there is one. */
function move(screen: Screen, from: number, to?: number): void {
  const { link } = screen.set.puzzles[from]!;
  screen.edit(({ puzzles: [...puzzles] }) => {
    // Another tab has just changed the list.
    if (puzzles[from]?.link !== link) return {};
    const taken = puzzles.splice(from, 1);
    if (to !== undefined) puzzles.splice(to, 0, ...taken);
    return { puzzles };
  });
}

function buttons(screen: Screen, puzzle: KeptPuzzle, place: number): TemplateResult {
  const { build } = screen.words;
  const [number, count, { link, level }] = [place + 1, screen.set.puzzles.length, puzzle];
  const shift = (name: 'earlier' | 'later', to: number): TemplateResult =>
    iconButton({
      name,
      label: build[name](number),
      picture: ICONS[name],
      isOff: to < 0 || to >= count,
      onPress: () => {
        move(screen, place, to);
        screen.say((words) => words.build.moved(number, to + 1));
        focusOnButton(to, name);
      },
    });
  const remove = (): void => {
    move(screen, place);
    screen.say((words) => words.build.removed(number));
    if (count > 1) focusOnButton(Math.min(place, count - 2), 'remove');
    else focusOn('.chosen h2');
  };
  return html`<div class="row">
    ${shift('earlier', place - 1)}${shift('later', place + 1)}
    <a
      class="button round"
      href="${linkTo('puzzles.html')}#puzzle=${link}"
      target="_blank"
      aria-label=${build.tryOne(number)}
      title=${build.tryOne(number)}
      >${icon('start')}</a
    >
    ${iconButton({
      name: 'replace',
      label: (level ? build.replace : build.redraw)(number),
      picture: icon(level ? 'clockwise' : 'edit'),
      onPress: () => (level ? regenerate(screen, puzzle, level) : openInEditor(screen, puzzle)),
    })}
    ${iconButton({ name: 'remove', label: build.remove(number), picture: ICONS.remove, onPress: remove })}
  </div>`;
}

function card(screen: Screen, puzzle: KeptPuzzle, place: number): TemplateResult {
  const { build, kinds } = screen.words;
  const { link, level } = puzzle;
  const flaw = flawOf(puzzle, screen.redraw);
  return html`<li class="panel">
    <h3>
      <b>${place + 1}</b> ${kinds[puzzleOf(link).kind]}
      ${level ? html`<small>${build.level} ${level}</small>` : nothing}
    </h3>
    ${flaw ? html`<p class="notice">${build.flaws[flaw]}</p>` : nothing}
    <hexacodo-puzzle mode="print" puzzle=${link}></hexacodo-puzzle>
    ${buttons(screen, puzzle, place)}
  </li>`;
}

export function renderPuzzles(screen: Screen): TemplateResult {
  const { build } = screen.words;
  const { puzzles } = screen.set;
  // A set that came by a link may have one puzzle twice.
  const keyOf = ({ link }: KeptPuzzle, place: number): string =>
    puzzles.findIndex((other) => other.link === link) === place ? link : `${link} ${place}`;
  return html`<section class="chosen">
    <h2 tabindex="-1">${build.chosen(puzzles.length)}</h2>
    <p class="note">${puzzles.length ? build.order : build.empty} ${build.limit(MAX_SET_PUZZLES)}</p>
    <ol class="puzzles">
      ${repeat(puzzles, keyOf, (puzzle, place) => card(screen, puzzle, place))}
    </ol>
  </section>`;
}
