import { html, nothing, type TemplateResult } from 'lit';
import { otherBox, tilesInUse } from '../shell/box.js';
import { cards } from '../shell/cards.js';
import { viewInFragment } from '../shell/fragment.js';
import { icon } from '../shell/icons.js';
import type { Language } from '../shell/language.js';
import { linkToSection } from '../shell/links.js';
import { focusContent, showPage } from '../shell/page.js';
import { describePenalties } from '../shell/penalties.js';
import { countTiles, gallery, kindOf, pipsOnRed } from '../shell/series.js';
import { steps } from '../shell/steps.js';
import { tabs } from '../shell/tabs.js';
import { linkToFirstGame } from './first-game.js';
import { examplesIn } from './learn.examples.js';
import { learnWords } from './learn.words.js';

type Words = typeof learnWords.en;

function box(words: Words, language: Language): TemplateResult {
  const tiles = tilesInUse();
  const standard = tiles.filter((series) => kindOf(series) === 'standard');
  const isNamedByRed = standard.length > 0 && standard.every((one) => String(pipsOnRed(one)) === one.series);
  return html`<p class="note">
      ${words.boxText(countTiles(standard), countTiles(tiles) - countTiles(standard))}
      ${isNamedByRed ? words.naming : ''}
    </p>
    <div class="panel">
      ${gallery(language, tiles)}
      <p class="differs"><a href=${linkToSection('box')}>${words.differs}</a></p>
    </div>`;
}

/** The diagrams give their own verdicts. */
function examples(words: Words): TemplateResult {
  return html`<div class="cards examples">
    ${examplesIn(tilesInUse()).map(
      ({ caption, position, attempt }) =>
        html`<figure class="panel">
          <figcaption>${words.captions[caption]}</figcaption>
          <hexacodo-board
            mode="diagram"
            tiles=${otherBox() ?? nothing}
            position=${position}
            attempt=${attempt}
          ></hexacodo-board>
        </figure>`,
    )}
  </div>`;
}

function rules(words: Words, language: Language): TemplateResult {
  return html`<div class="intro">
      <h1>${words.heading}</h1>
      <p>${words.lead}</p>
    </div>
    <h2>${words.box}</h2>
    ${box(words, language)}
    <h2>${words.round}</h2>
    ${steps(words.steps(describePenalties(language, tilesInUse())))}
    <h2>${words.examples}</h2>
    ${examples(words)}
    <h2>${words.silent}</h2>
    <p class="note">${words.silentText}</p>
    <ul>
      ${words.choices.map((choice) => html`<li>${choice}</li>`)}
    </ul>
    <p class="note">${words.warning}</p>`;
}

function tactics({ tactics: words }: Words): TemplateResult {
  return html`<div class="intro">
      <h1>${words.heading}</h1>
      <p>${words.lead}</p>
    </div>
    ${cards([{ href: linkToSection('puzzles'), icon: 'puzzles', ...words.puzzles }])}`;
}

const TACTICS = '#tactics';
const isTactics = (): boolean => !!viewInFragment(['tactics']).view;

function lesson(words: Words): TemplateResult {
  const onward = html`<a class="button" href=${TACTICS} @click=${focusContent}
    >${icon('hint')}${words.tactics.name}</a
  >`;
  return html`<hexacodo-lesson
    class="screenful"
    topic=${isTactics() ? 'tactics' : 'rules'}
    tiles=${otherBox() ?? nothing}
  >
    <div class="onward">
      <a class="button primary" href=${linkToFirstGame()}>${icon('play')}${words.play}</a>
      ${isTactics() ? nothing : onward}
    </div>
  </hexacodo-lesson>`;
}

showPage({
  section: 'learn',
  words: learnWords,
  toolbar: (words) =>
    tabs([
      { href: '#rules', icon: 'learn', text: words.rules, current: !isTactics() },
      { href: TACTICS, icon: 'hint', text: words.tactics.name, current: isTactics() },
    ]),
  content: (words, language) =>
    html`${lesson(words)}${isTactics() ? tactics(words) : rules(words, language)}`,
});
