// The three ways to get a puzzle: generate it, draw it, or paste its link.
import { formatPuzzle, type Puzzle, type PuzzleKind, type PuzzleLevel } from 'hexacodo';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { otherBox, tilesInUse } from '../shell/box.js';
import { notice, valueOf } from '../shell/controls.js';
import { icon } from '../shell/icons.js';
import type { Plan } from '../teachers/plan.js';
import { KINDS, LEVELS } from '../teachers/sheet.js';
import type { KeptPuzzle } from './classroom.js';
import { ICONS } from './controls.js';
import { generateNew } from './generating.js';
import { MAX_SET_PUZZLES } from './limits.js';
import { puzzleOf, setOf } from './links.js';
import { readPasted } from './pasted.js';
import type { Message, Screen } from './screen.js';

const SOURCES = { generate: icon('endless'), draw: icon('edit'), paste: ICONS.link };
type Source = keyof typeof SOURCES;

const COUNTS = [1, 2, 3, 4, 5, 6, 8, 10, 12, 20];

const request = { kind: 'fill' as PuzzleKind, level: 1 as PuzzleLevel, count: 4 };
let source: Source = 'generate';
let making: AbortController | undefined;
let drawn: Puzzle | undefined;
/** The link of the puzzle that the drawing will replace. */
let redrawn: string | undefined;
let pasted = '';
let pasteProblem: Message | undefined;

export const isDrawing = (): boolean => source === 'draw';

/** Adds the puzzles that the set lacks, until the set is full. */
function add(screen: Screen, offered: KeptPuzzle[], asked: number = offered.length): void {
  let message: Message | undefined;
  screen.edit(({ puzzles }) => {
    const links = [...puzzles, ...offered].map(({ link }) => link);
    const fresh = offered.filter(({ link }, index) => links.indexOf(link) === puzzles.length + index);
    const taken = fresh.slice(0, MAX_SET_PUZZLES - puzzles.length);
    const reasonOf = ({ build }: Screen['words']): string => {
      if (taken.length < fresh.length) return build.full(MAX_SET_PUZZLES);
      if (fresh.length < offered.length) return build.alreadyThere(offered.length - fresh.length);
      return offered.length < asked ? build.noMore : '';
    };
    message = (words) => `${taken.length ? words.build.added(taken.length) : ''} ${reasonOf(words)}`.trim();
    return { puzzles: [...puzzles, ...taken] };
  });
  screen.say(message);
}

/** The puzzle may have moved, or gone, since its replacement was asked for. */
function replace(screen: Screen, link: string, other: KeptPuzzle): void {
  let place = -1;
  screen.edit(({ puzzles }) => {
    place = puzzles.findIndex((puzzle) => puzzle.link === link);
    return { puzzles: puzzles.map((puzzle, index) => (index === place ? other : puzzle)) };
  });
  if (place < 0) add(screen, [other]);
  else screen.say(({ build }) => build.replaced(place + 1));
}

async function generate(screen: Screen, plan: Plan, use: (made: KeptPuzzle[]) => void): Promise<void> {
  if (making) return;
  const { signal } = (making = new AbortController());
  screen.say(({ build }) => build.making);
  const outcome = await generateNew(plan, screen.set.puzzles, signal).catch((error: Error) => error);
  making = undefined;
  if (signal.aborted) screen.say();
  else if (outcome instanceof Error) screen.say(({ build }) => build.failed(outcome.message));
  else if (outcome.length) use(outcome);
  else screen.say(({ build }) => build.noMore);
}

/** Puts another puzzle of the same kind, level and tiles in its place. */
export function regenerate(screen: Screen, { link }: KeptPuzzle, level: PuzzleLevel): void {
  const { kind, tiles = tilesInUse() } = puzzleOf(link);
  const plan = { kinds: [kind], levels: [level], count: 1, tiles };
  void generate(screen, plan, ([other]) => replace(screen, link, other!));
}

export function openInEditor(screen: Screen, { link }: KeptPuzzle): void {
  [source, redrawn] = ['draw', link];
  screen.say();
  const heading = document.querySelector<HTMLElement>('.adding h2')!;
  heading.focus({ preventScroll: true });
  heading.scrollIntoView();
}

function generator(screen: Screen): TemplateResult {
  const { build, kinds } = screen.words;
  const select = <Key extends keyof typeof request>(
    key: Key,
    values: (typeof request)[Key][],
    nameOf: (value: (typeof request)[Key]) => string,
  ): TemplateResult => {
    const onChange = (event: Event): void => {
      request[key] = values.find((value) => String(value) === valueOf(event))!;
      screen.redraw();
    };
    return html`<label class="field">
      ${build[key]}
      <select name=${key} @change=${onChange}>
        ${values.map((value) => html`<option value=${value} ?selected=${value === request[key]}>${nameOf(value)}</option>`)}
      </select>
    </label>`;
  };
  const onAdd = (): void => {
    const { kind, level, count } = request;
    const plan = { kinds: [kind], levels: [level], count, tiles: tilesInUse() };
    void generate(screen, plan, (made) => add(screen, made, count));
  };
  return html`<div class="request">
      ${select('kind', KINDS, (kind) => kinds[kind])} ${select('level', LEVELS, String)}
      ${select('count', COUNTS, String)}
    </div>
    <p class="note">${build.goals[request.kind]} ${build.levelsNote}</p>
    <div class="row">
      <button type="button" class="button primary" aria-disabled=${!!making} @click=${onAdd}>
        ${icon('more')}${build.addMany(request.count)}
      </button>
      ${making ? html`<button type="button" class="button" @click=${() => making?.abort()}>${build.stop}</button>` : nothing}
    </div>`;
}

function editor(screen: Screen): TemplateResult {
  const { build } = screen.words;
  const place = screen.set.puzzles.findIndex(({ link }) => link === redrawn);
  const onEdit = ({ detail }: CustomEvent<{ puzzle?: Puzzle }>): void => {
    drawn = detail.puzzle;
    screen.redraw();
  };
  const use = (replaced?: string): void => {
    if (!drawn) return screen.say((words) => words.build.notYetAPuzzle);
    const puzzle = { link: formatPuzzle(drawn) };
    redrawn = undefined;
    if (replaced) replace(screen, replaced, puzzle);
    else add(screen, [puzzle]);
  };
  const button = (label: string, isPrimary: boolean, replaced?: string): TemplateResult =>
    html`<button
      type="button"
      class="button ${isPrimary ? 'primary' : ''}"
      aria-disabled=${!drawn}
      @click=${() => use(replaced)}
    >
      ${icon(replaced ? 'clockwise' : 'more')}${label}
    </button>`;
  return html`<p class="note">${build.drawNote}</p>
    <hexacodo-puzzle-editor
      class="screenful"
      storage-key="class"
      tiles=${otherBox() ?? nothing}
      puzzle=${place < 0 ? nothing : redrawn!}
      @hexacodo-edit=${onEdit}
    ></hexacodo-puzzle-editor>
    <div class="row">
      ${place < 0 ? nothing : button(build.replaceDrawn(place + 1), true, redrawn)}
      ${button(build.addDrawn, place < 0)}
    </div>`;
}

function addPasted(screen: Screen): void {
  const { whole, broken } = readPasted(pasted);
  const fault = broken.find(({ sort }) => sort !== 'code');
  const links = [...whole.puzzle, ...whole.set.flatMap((link) => setOf(link).puzzles.map(formatPuzzle))];
  pasteProblem = fault
    ? (words) => words.broken(fault)
    : links.length
      ? undefined
      : ({ build }) => build.noLink;
  if (!pasteProblem) pasted = '';
  const isWholeSet = whole.set.length === 1 && !whole.puzzle.length;
  const { puzzles, title } = screen.set;
  if (isWholeSet && !puzzles.length && !title) screen.openLink(whole.set[0]!);
  else if (!links.length) screen.say();
  else
    add(
      screen,
      links.map((link) => ({ link: formatPuzzle(puzzleOf(link)) })),
    );
}

function linkField(screen: Screen): TemplateResult {
  const { build } = screen.words;
  return html`<label class="field">
      ${build.pasteLabel}
      <textarea
        name="links"
        class="code"
        rows="3"
        spellcheck="false"
        autocapitalize="off"
        .value=${live(pasted)}
        @input=${(event: Event) => (pasted = valueOf(event))}
      ></textarea>
    </label>
    ${notice(pasteProblem?.(screen.words))}
    <div class="row">
      <button type="button" class="button primary" @click=${() => addPasted(screen)}>
        ${icon('more')}${build.addPasted}
      </button>
    </div>`;
}

export function renderAdding(screen: Screen): TemplateResult {
  const { build } = screen.words;
  const choice = (name: Source): TemplateResult => {
    const choose = (): void => {
      const movesPanel = isDrawing() !== (name === 'draw');
      [source, redrawn] = [name, undefined];
      screen.redraw();
      if (movesPanel) document.querySelector('.adding')!.scrollIntoView();
    };
    return html`<button type="button" class="button" aria-pressed=${name === source} @click=${choose}>
      ${SOURCES[name]}${build.sources[name]}
    </button>`;
  };
  return html`<section class="panel adding">
    <h2 tabindex="-1">${build.addHeading}</h2>
    <div class="sources">${(Object.keys(SOURCES) as Source[]).map(choice)}</div>
    ${{ generate: generator, draw: editor, paste: linkField }[source](screen)}
  </section>`;
}
