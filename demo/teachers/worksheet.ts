import type { PuzzleKind, PuzzleLevel } from 'hexacodo';
import { html, type TemplateResult } from 'lit';
import { ownBox, tilesInUse } from '../shell/box.js';
import { icon } from '../shell/icons.js';
import type { Language } from '../shell/language.js';
import { showPage } from '../shell/page.js';
import { kindOf } from '../shell/series.js';
import { type Exercise, makeWorksheet, type Plan, type Worksheet } from './plan.js';
import { checkbox, inGroupsOf, page, printControls } from './printing.js';
import { en, fr } from './worksheet.words.js';

type Words = typeof en;

const LEVELS: PuzzleLevel[] = [1, 2, 3, 4, 5];
const COUNTS = [1, 2, 4, 6, 8, 12, 16, 24, 32];
/** From this level on, a puzzle needs the whole width of the paper for its pips to be counted. */
const FIRST_LARGE_LEVEL = 4;
const ANSWERS_A_PAGE = 6;

const plan: Plan = { kinds: ['fill', 'bridge'], levels: [1, 2], count: 4 };
let exercises: Exercise[] = [];
let missing: Worksheet['missing'] = [];
let making: AbortController | undefined;
let failure = '';

async function change(changes: Partial<Plan>): Promise<void> {
  Object.assign(plan, changes, { tiles: tilesInUse() });
  making?.abort();
  const { signal } = (making = new AbortController());
  [exercises, missing, failure] = [[], [], ''];
  queueMicrotask(() => redraw());
  try {
    if (plan.kinds.length && plan.levels.length) ({ exercises, missing } = await makeWorksheet(plan, signal));
  } catch (error) {
    if (signal.aborted) return;
    failure = (error as Error).message;
  }
  making = undefined;
  redraw();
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

function statusOf(words: Words): string {
  if (making) return words.making;
  if (!missing.length) return exercises.length ? '' : failure || words.chooseSome;
  const names = missing.map(
    ({ kind, level }) => `${words.kindNames[kind]}, ${words.level.toLowerCase()} ${level}`,
  );
  return words.missing(names);
}

function form(words: Words, language: Language): TemplateResult {
  const onCount = ({ target }: Event): void =>
    void change({ count: Number((target as HTMLSelectElement).value) });
  return html`<div class="panel options screen-only">
    ${choices(
      words.kinds,
      Object.keys(words.kindNames) as PuzzleKind[],
      plan.kinds,
      (kind) => words.kindNames[kind],
      (kinds) => change({ kinds }),
    )}
    ${choices(words.levels, LEVELS, plan.levels, String, (levels) => change({ levels }))}
    <label class="field">
      ${words.count}
      <select @change=${onCount}>
        ${COUNTS.map((count) => html`<option ?selected=${count === plan.count}>${count}</option>`)}
      </select>
    </label>
    <div class="row actions">
      ${printControls(language, exercises.length > 0)}
      <button type="button" class="button" @click=${() => change({})}>
        ${icon('endless')}${words.others}
      </button>
      <span class="note" role="status">${statusOf(words)}</span>
    </div>
  </div>`;
}

function figure(
  words: Words,
  mode: 'print' | 'solution',
  { number, level, puzzle }: Exercise,
): TemplateResult {
  return html`<div class="exercise">
    <h3><b>${number}</b> ${words.kindNames[puzzle.kind]} <small>${words.level} ${level}</small></h3>
    <hexacodo-puzzle mode=${mode} .puzzle=${puzzle}></hexacodo-puzzle>
  </div>`;
}

function pages(words: Words, language: Language): TemplateResult[] {
  const sheet = (
    heading: TemplateResult,
    mode: 'print' | 'solution',
    size: number,
    list: Exercise[],
  ): TemplateResult[] =>
    inGroupsOf(size, list).map((group) =>
      page(
        language,
        heading,
        html`<div class="exercises of-${size}">
          ${group.map((exercise) => figure(words, mode, exercise))}
        </div>`,
      ),
    );
  const hasJoker = tilesInUse().some((series) => series.copies && kindOf(series) !== 'standard');
  const forPupil = html`<h2>${words.sheetTitle}</h2>
    <p class="blank">${words.name}</p>
    <p class="rule">${words.rule} ${hasJoker ? words.jokerRule : ''} ${words.task}</p>`;
  const small = exercises.filter(({ level }) => level < FIRST_LARGE_LEVEL);
  return [
    ...sheet(forPupil, 'print', 4, small),
    ...sheet(forPupil, 'print', 2, exercises.slice(small.length)),
    ...sheet(html`<h2>${words.answers}</h2>`, 'solution', ANSWERS_A_PAGE, exercises),
  ];
}

const redraw = showPage({
  section: 'puzzles',
  words: { en, fr },
  content: (words, language) =>
    html`<div class="intro screen-only">
        <h1>${words.title}</h1>
        <p>${words.lead}</p>
      </div>
      ${form(words, language)} ${pages(words, language)}`,
});

ownBox.watch(() => change({}));
void change({});
