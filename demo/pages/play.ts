import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { otherBox } from '../shell/box.js';
import { cards } from '../shell/cards.js';
import { isNewcomer, stopBeingNewcomer } from '../shell/newcomer.js';
import { focusContent, showPage } from '../shell/page.js';
import { linkToSection } from '../shell/links.js';
import { isFirstGame, renderFirstGame, startFirstGame } from './first-game.js';
import { lessonOffer } from './lesson-offer.js';

const en = {
  title: 'Play',
  offer: { accept: 'Show me how', dismiss: 'No lesson, thanks' },
  heading: 'Same colour, same pips',
  lead: 'Lay a tile against one that matches, and be the first with none left. HEXACODO is for 2 to 6 players, from five years old. Play against a bot, or pass the screen round.',
  room: { title: 'A phone each?', text: 'Make a room, and everyone holds their own hand.' },
  learn: { title: 'Learn in two minutes', text: 'A hands-on lesson, with no reading needed.' },
  puzzles: { title: 'Today’s puzzle', text: 'One solution, and hints that explain it.' },
  table: { title: 'Playing with the box?', text: 'Check a move, get a hint and keep the scores.' },
  box: { title: 'Are your tiles different?', text: 'Copy one, and play with your own box.' },
};

const fr: typeof en = {
  title: 'Jouer',
  offer: { accept: 'Montrez-moi', dismiss: 'Pas de leçon, merci' },
  heading: 'Même couleur, mêmes points',
  lead: 'Posez un pion contre un pion qui lui correspond, et videz votre main avant les autres. HEXACODO se joue de 2 à 6, dès cinq ans. Affrontez un robot, ou passez-vous l’écran.',
  room: { title: 'Chacun son téléphone\u202f?', text: 'Créez un salon, et chacun garde sa main pour soi.' },
  learn: { title: 'Apprendre en deux minutes', text: 'Une leçon à manipuler, sans avoir à lire.' },
  puzzles: { title: 'L’énigme du jour', text: 'Une seule solution, et des indices qui l’expliquent.' },
  table: {
    title: 'Vous jouez avec la boîte\u00a0?',
    text: 'Vérifiez un coup, demandez un indice, tenez les scores.',
  },
  box: { title: 'Vos pions sont différents\u00a0?', text: 'Recopiez-en un, et jouez avec votre boîte.' },
};

/** Four cards fill a row. The Real table page also leads to My box. */
const OFFERED = ROOM_SERVER
  ? (['room', 'learn', 'puzzles', 'table'] as const)
  : (['learn', 'puzzles', 'table', 'box'] as const);

function familyMatch(): TemplateResult {
  return html`<hexacodo-board
    class="screenful"
    storage-key="site"
    tiles=${otherBox() ?? nothing}
  ></hexacodo-board>`;
}

/** Changing a board's tiles would start a new match. A new board is made instead, which resumes the saved match. */
function board(): unknown {
  return keyed(otherBox(), isFirstGame() ? renderFirstGame() : familyMatch());
}

function dismissOffer(): void {
  stopBeingNewcomer();
  redraw();
  focusContent();
}

const redraw = showPage({
  section: 'play',
  words: { en, fr },
  toolbar: (words) => (isNewcomer() && !isFirstGame() ? lessonOffer(words.offer, dismissOffer) : undefined),
  content: (words) =>
    html`${board()}
      <div class="intro">
        <h1>${words.heading}</h1>
        <p>${words.lead}</p>
      </div>
      ${cards(
        OFFERED.map((section) => ({
          href: linkToSection(section),
          icon: section,
          ...words[section],
        })),
      )}`,
  onShown: startFirstGame,
});
