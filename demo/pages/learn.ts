import { defaultTiles } from 'hexacodo';
import { html, type TemplateResult } from 'lit';
import { icon } from '../shell/icons.js';
import { showPage } from '../shell/page.js';
import { steps } from '../shell/steps.js';
import { linkToFirstGame } from './first-game.js';
import { learnWords } from './learn.words.js';

type Words = typeof learnWords.en;

/** The diagrams give their own verdicts. */
const EXAMPLES = [
  { caption: 'match', position: '1r0@0,0', attempt: '1r3@1,0' },
  { caption: 'colour', position: '1r0@0,0', attempt: '2r3@1,0' },
  { caption: 'pips', position: '1r0@0,0', attempt: '2r4@1,0' },
  { caption: 'points', position: '1r0@0,0', attempt: 'Pr3@1,0' },
  { caption: 'colours', position: '1r0@0,0', attempt: 'Cr3@1,0' },
  { caption: 'onJoker', position: 'Pr3@0,0', attempt: '3r2@1,0' },
] as const;

function box(words: Words): TemplateResult {
  const jokers: Record<string, string> = words.jokers;
  return html`<div class="box panel">
    ${defaultTiles().map(
      ({ series }) =>
        html`<figure>
          <hexacodo-tile series=${series}></hexacodo-tile>
          <figcaption>${jokers[series] ?? words.series(series)}</figcaption>
        </figure>`,
    )}
  </div>`;
}

function examples(words: Words): TemplateResult {
  return html`<div class="cards examples">
    ${EXAMPLES.map(
      ({ caption, position, attempt }) =>
        html`<figure class="panel">
          <figcaption>${words.captions[caption]}</figcaption>
          <hexacodo-board mode="diagram" position=${position} attempt=${attempt}></hexacodo-board>
        </figure>`,
    )}
  </div>`;
}

showPage({
  section: 'learn',
  words: learnWords,
  content: (words) =>
    html`<hexacodo-lesson class="screenful">
        <a class="button primary" href=${linkToFirstGame()}>${icon('play')}${words.play}</a>
      </hexacodo-lesson>
      <div class="intro">
        <h1>${words.heading}</h1>
        <p>${words.lead}</p>
      </div>
      <h2>${words.box}</h2>
      <p class="note">${words.boxText}</p>
      ${box(words)}
      <h2>${words.round}</h2>
      ${steps(words.steps)}
      <h2>${words.examples}</h2>
      ${examples(words)}
      <h2>${words.silent}</h2>
      <p class="note">${words.silentText}</p>
      <ul>
        ${words.choices.map((choice) => html`<li>${choice}</li>`)}
      </ul>
      <p class="note">${words.warning}</p>`,
});
