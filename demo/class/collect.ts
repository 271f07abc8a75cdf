// The third view: the field for the codes, and the results of each version of the set.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { valueOf } from '../shell/controls.js';
import { download } from '../shell/download.js';
import { icon } from '../shell/icons.js';
import { versionLinkOf, versionsOf, waitingCodes, withLinkedSet } from './classroom.js';
import { focusOn, ICONS, nameList } from './controls.js';
import { csvOf, fileNameOf, type Separator } from './csv.js';
import { renderGrid } from './grid.js';
import { setOf } from './links.js';
import { readPasted } from './pasted.js';
import { renderReport, type Report } from './report.js';
import { type Results, resultsOf, withCodes, withoutCodes } from './results.js';
import { change, keep, keepPasted, latest, saved } from './saved.js';
import type { Message, Screen } from './screen.js';

/** A longer text stays in the field, but would crowd the sets out of the browser's storage. */
const LONGEST_KEPT_TEXT = 100_000;

let report: Report | undefined;
let longText: string | undefined;

function setField(text: string): void {
  longText = text.length > LONGEST_KEPT_TEXT ? text : undefined;
  keepPasted(longText ? '' : text);
}

const fieldText = (): string => longText ?? saved().pasted;

export function forgetReport(): void {
  report = undefined;
}

/** Keeps the sets and the codes that a text holds. Returns what is left to correct, and the set that it was about. */
function take(text: string, preferred?: number): { rest: string; id?: number } {
  const { whole, broken, rest } = readPasted(text);
  let classroom = latest();
  const linked = whole.set.map((link) => {
    const opened = withLinkedSet(classroom, link, Date.now());
    classroom = opened.classroom;
    return opened;
  });
  const { classroom: after, receipts } = withCodes(classroom, whole.code, preferred);
  keep(after);
  // A reply often quotes the teacher's own link, whole or cut, which is not worth reporting.
  const hasCodes = receipts.length > 0 || rest !== '';
  report = {
    receipts,
    broken: broken.filter(({ sort }) => sort === 'code' || (sort === 'set' && !hasCodes)),
    sets: linked.filter(({ isNew }) => isNew || !hasCodes),
  };
  const id = receipts[0]?.version?.id ?? linked[0]?.id;
  return { rest: hasCodes || linked.length ? rest : text, id };
}

/** Takes the code of a result link. Returns the id of its set, if that is here. */
export function takeFromAddress(fragment: string): number | undefined {
  const { rest, id } = take(fragment);
  const cut = rest.replace(/^#result=/i, '');
  if (!fieldText().includes(cut)) setField(`${fieldText()}\n${cut}`.trim());
  return id;
}

function takeField(screen: Screen, text: string): void {
  const { rest, id } = take(text, screen.set.id);
  setField(rest);
  const link = report!.receipts.length ? undefined : report!.sets[0];
  // A link by itself asks for its set, and a blank set has nothing to show.
  if (id && (link || !screen.set.puzzles.length)) screen.show({ view: 'results', id });
  screen.say();
}

function inbox(screen: Screen): TemplateResult {
  const { results } = screen.words;
  const onInput = (event: InputEvent): void => {
    if (/^insertFrom(Paste|Drop)/.test(event.inputType)) takeField(screen, valueOf(event));
    else setField(valueOf(event));
  };
  return html`<section class="panel inbox screen-only">
    <label class="field">
      ${results.field}
      <textarea
        name="codes"
        class="code"
        rows="3"
        spellcheck="false"
        autocapitalize="off"
        aria-describedby="codes-note"
        .value=${live(fieldText())}
        @input=${onInput}
      ></textarea>
    </label>
    <p class="note" id="codes-note">${results.fieldNote}</p>
    <div class="row">
      <button type="button" class="button primary" @click=${() => takeField(screen, fieldText())}>
        ${icon('more')}${results.take}
      </button>
    </div>
    <div role="status">${report ? renderReport(screen, report) : nothing}</div>
  </section>`;
}

function remove(screen: Screen, codes: string[], message: Message): void {
  change(withoutCodes(latest(), codes), { view: 'results', id: screen.set.id });
  forgetReport();
  screen.say(message);
  focusOn('[name="undo"]');
}

function waiting(screen: Screen): unknown {
  const { results } = screen.words;
  const codes = waitingCodes(screen.classroom);
  if (!codes.length) return nothing;
  const forget = (): void => remove(screen, codes, (words) => words.results.forgotten(codes.length));
  return html`<section class="panel waiting screen-only">
    <h2>${results.waiting(codes.length)}</h2>
    <p>${results.waitingNote}</p>
    <ul class="waiting-codes">
      ${codes.map((code) => html`<li><code translate="no">${code}</code></li>`)}
    </ul>
    <div class="row">
      <button type="button" class="button" @click=${forget}>
        ${ICONS.remove}${results.forget(codes.length)}
      </button>
    </div>
  </section>`;
}

function downloads({ words }: Screen, table: Results): TemplateResult {
  const { results, csv } = words;
  const save = (separator: Separator): void =>
    download(
      fileNameOf(words.views.results, table.title),
      'text/csv;charset=utf-8',
      csvOf(table, csv, separator),
    );
  return html`<div class="row screen-only">
    <button type="button" class="button primary" @click=${() => save(csv.separator)}>
      ${icon('download')}${results.download}
    </button>
    <button type="button" class="plain" @click=${() => save(csv.separator === ';' ? ',' : ';')}>
      ${results.otherSeparator}
    </button>
  </div>`;
}

function version(screen: Screen, link: string, table: Results, heading: string): TemplateResult {
  const { results } = screen.words;
  const { rows, missing } = table;
  const all = screen.set.pupils.length || rows.length;
  const grid = (): TemplateResult =>
    renderGrid(screen, heading, setOf(link).puzzles, table, ({ name, codes }) =>
      remove(screen, codes, (words) => words.results.removed(name || words.results.noName)),
    );
  return html`<section class="panel version">
    <h2>${heading}</h2>
    <p class="note">${rows.length ? results.handedIn(all - missing.length, all) : results.none}</p>
    ${rows.length ? grid() : nothing}
    ${
      missing.length
        ? html`<h3>${results.missing}</h3>
            ${nameList(missing)}`
        : nothing
    }
    ${rows.length ? downloads(screen, table) : nothing}
  </section>`;
}

/** The version that the set has now comes first, then each other one that has results. */
function versions(screen: Screen): unknown[] {
  const { words, language, classroom, set } = screen;
  const tableOf = (link: string): Results => resultsOf(classroom.codes, link, set.pupils);
  const current = versionLinkOf(set);
  const earlier = versionsOf(classroom, set.id)
    .reverse()
    .flatMap(({ link, time }) => {
      const table = tableOf(link);
      if (link === current || !table.rows.length) return [];
      const date = new Date(time).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
      return version(screen, link, table, words.results.earlier(table.title || words.untitled, date));
    });
  const heading = set.title.trim() || words.untitled;
  return [current ? version(screen, current, tableOf(current), heading) : nothing, earlier];
}

export function renderResults(screen: Screen): TemplateResult {
  return html`${inbox(screen)} ${waiting(screen)} ${versions(screen)}
    <p class="aside">${screen.words.results.noProof}</p>`;
}
