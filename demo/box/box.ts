import { parseTiles } from 'hexacodo';
import { html, nothing, type TemplateResult } from 'lit';
import { boxInAddress, chooseBox, DEFAULT_BOX, ownBox, setBoxInAddress } from '../shell/box.js';
import { iconButton, notice } from '../shell/controls.js';
import { copyable } from '../shell/copyable.js';
import { icon } from '../shell/icons.js';
import type { Language } from '../shell/language.js';
import { linkTo, linkToSection, SECTIONS } from '../shell/links.js';
import { focusContent, showPage } from '../shell/page.js';
import { gallery, nameOf } from '../shell/series.js';
import { boxWords, type Words } from './box.words.js';
import {
  boxOf,
  type Draft,
  MAX_TILES,
  MIN_TILES,
  type Problem,
  problemOf,
  type Tile,
  waysFor,
  withAnswer,
  withCorrection,
} from './draft.js';
import { FaceEditor } from './face-editor.js';
import { canRedo, canUndo, change, currentDraft, redo, savedDraft, undo } from './history.js';
import { Preview } from './preview.js';
import { renderWays } from './ways.js';

const redraw = showPage({ section: 'box', words: boxWords, content });
const tileEditor = new FaceEditor('tile', redraw);
const preview = new Preview(redraw, (name, changes) => edit((draft) => withCorrection(draft, name, changes)));
savedDraft.watch(redraw);

function boxInUse(): string {
  return ownBox.value?.tiles ?? DEFAULT_BOX;
}

function edit(update: (draft: Draft) => Draft): void {
  change((draft) => ({ draft: update(draft) }));
  redraw();
}

function useDraft(): void {
  change((draft) => (problemOf(draft) || boxOf(draft) === boxInUse() ? {} : { tiles: boxOf(draft) }));
  redraw();
}

/** Puts a set in place of the box and of the draft. With none, it is the default. */
function replaceBox(tiles?: string): void {
  change(() => ({ draft: undefined, tiles }));
  // Even if nothing has changed, this clears the address and puts a damaged box aside.
  chooseBox(tiles);
  redraw();
}

function describe(language: Language, problem: Problem): string {
  const words = boxWords[language];
  switch (problem.kind) {
    case 'colour-twice': {
      const where = problem.series ? nameOf(language, problem.series) : words.yourTile;
      return words.colourTwice(where, words.colours[problem.colour], words.colours[problem.missing]);
    }
    case 'pips-twice':
      return words.pipsTwice(problem.pips);
    case 'too-many':
      return words.tooMany(problem.count, MAX_TILES);
    case 'too-few':
      return words.tooFew(problem.count, MIN_TILES);
  }
}

/** The bar that stays in sight. Its buttons are never `disabled`, which would drop the focus. */
function actions(language: Language, draft: Draft): TemplateResult {
  const words = boxWords[language];
  const problem = problemOf(draft);
  const isReady = !problem && boxOf(draft) !== boxInUse();
  const settled = boxInUse() === DEFAULT_BOX ? words.defaultInUse : words.inUse;
  const historyButton = (name: 'undo' | 'redo', isPossible: boolean, action: () => void): TemplateResult =>
    iconButton({
      name,
      label: words[name],
      picture: icon(name),
      isOff: !isPossible,
      onPress: () => {
        action();
        redraw();
      },
    });
  return html`<div class="actions">
    <p role="status">${problem ? describe(language, problem) : isReady ? words.ready : settled}</p>
    ${historyButton('undo', canUndo(), undo)}${historyButton('redo', canRedo(), redo)}
    <button type="button" class="button primary" aria-disabled=${!isReady} @click=${useDraft}>
      ${words.use}
    </button>
  </div>`;
}

function sharing(language: Language): TemplateResult {
  const words = boxWords[language];
  const value = new URL(`${SECTIONS.box}?tiles=${boxInUse()}`, location.href).href;
  return html`${copyable(language, { name: 'link', label: words.link, value, rows: 3 }, redraw)}
    <div class="row">
      <a class="button" href=${linkToSection('play')}>${icon('play')}${words.play}</a>
      <a class="button" href=${linkTo('tiles.html')}>${icon('cut')}${words.print}</a>
      <a class="button" href=${linkToSection('embed')}>${icon('embed')}${words.embed}</a>
    </div>`;
}

/** A link never replaces the visitor's box by itself. */
function received(language: Language, tiles: string): TemplateResult {
  const words = boxWords[language];
  const answer = (isTaken: boolean): void => {
    if (isTaken) replaceBox(tiles);
    else setBoxInAddress(undefined);
    redraw();
    scrollTo(0, 0);
    focusContent();
  };
  return html`<section class="panel">
    <h2>${words.received}</h2>
    <p class="note">${boxInUse() === DEFAULT_BOX ? words.receivedText : words.replacesText}</p>
    ${gallery(language, parseTiles(tiles))}
    <div class="row">
      <button type="button" class="button primary" @click=${() => answer(true)}>${words.use}</button>
      <button type="button" class="button" @click=${() => answer(false)}>${words.decline}</button>
    </div>
  </section>`;
}

function questions(language: Language): TemplateResult {
  const words = boxWords[language];
  const draft = currentDraft();
  return html`${notice(savedDraft.isUnreadable && words.badDraft)}
    <section class="panel">
      <h2 class="numbered">${words.tileHeading}</h2>
      <p class="note">${words.tileText}</p>
      ${tileEditor.render(words, draft.tile, (tile) => edit((old) => withAnswer(old, { tile: tile as Tile })))}
    </section>
    <section class="panel">
      <h2 class="numbered">${words.wayHeading}</h2>
      <p class="note">${words.wayText} ${waysFor(draft.tile).includes('up') ? words.upText : ''}</p>
      ${renderWays(words, draft, (way) => edit((old) => withAnswer(old, { way })))}
    </section>
    <section class="panel">
      <h2 class="numbered">${words.previewHeading}</h2>
      <p class="note">${words.previewText}</p>
      ${preview.render(language, draft)}
    </section>
    ${actions(language, draft)}
    <section class="panel keeping">
      <h2 class="numbered">${words.keepHeading}</h2>
      <p class="note">${words.keepText}</p>
      ${boxInUse() === DEFAULT_BOX ? nothing : sharing(language)}
      <div class="row">
        <button type="button" class="button" @click=${() => replaceBox()}>${words.reset}</button>
      </div>
    </section>`;
}

function content(words: Words, language: Language): TemplateResult {
  const { tiles } = boxInAddress();
  return html`<div class="intro">
      <h1>${words.title}</h1>
      <p>${words.lead}</p>
    </div>
    ${tiles && tiles !== boxInUse() ? received(language, tiles) : questions(language)}`;
}
