import { html, nothing } from 'lit';
import { otherBox, tilesInUse } from '../shell/box.js';
import { cards } from '../shell/cards.js';
import { viewInFragment } from '../shell/fragment.js';
import { linkToSection } from '../shell/links.js';
import { showPage } from '../shell/page.js';
import { describePenalties } from '../shell/penalties.js';
import { steps } from '../shell/steps.js';
import { tabs } from '../shell/tabs.js';

const en = {
  title: 'Real table',
  box: {
    title: 'Do these tiles differ from yours?',
    text: 'Copy one of yours, and the helper and the scores follow your box.',
  },
  helper: {
    tab: 'Helper',
    heading: 'Playing with the box?',
    lead: 'Put this screen beside your table. It settles whether a tile may be laid, shows where it fits, and gives hints.',
    steps: [
      [
        'Copy the table',
        'Tap a tile, then its cell: it turns by itself. At the start of a round, there is nothing to copy.',
      ],
      ['Say what you hold', 'Pick your own tiles, and count those of the others.'],
      [
        'Follow the round',
        'Two taps note a tile, and one notes a draw. The hints learn from what the others could not play.',
      ],
      [
        'Is this legal?',
        'Choose “Lay freely” and turn the tile as it lies. If an edge is at fault, it is marked, and you can still lay the tile.',
      ],
    ],
  },
  scores: {
    tab: 'Scores',
    heading: 'The score sheet',
    lead: (penalties: string) => `Whoever goes out scores 0. The others count ${penalties}.`,
    steps: [
      ['Name the players', 'From two to six, before the first round.'],
      [
        'Count what is left',
        'Tap a picture once for each tile, then add the round. The pencil corrects it later.',
      ],
      ['Stop when you like', 'The lowest total wins. Equal totals share their rank.'],
    ],
  },
};

const fr: typeof en = {
  title: 'Vraie table',
  box: {
    title: 'Ces pions diffèrent des vôtres\u00a0?',
    text: 'Recopiez-en un\u00a0: l’assistant et les scores suivront votre boîte.',
  },
  helper: {
    tab: 'Assistant',
    heading: 'Vous jouez avec la boîte\u00a0?',
    lead: 'Posez cet écran près de la table. Il dit si un coup est permis, montre où va un pion et donne des indices.',
    steps: [
      [
        'Recopiez la table',
        'Touchez un pion, puis sa case\u00a0: il se tourne tout seul. En début de manche, il n’y a rien à recopier.',
      ],
      ['Indiquez votre main', 'Choisissez vos pions, et comptez ceux des autres.'],
      [
        'Suivez la manche',
        'Deux gestes pour noter un pion, un seul pour une pioche. Les indices tiennent compte de ce que les autres n’ont pas pu jouer.',
      ],
      [
        'Est-ce permis\u202f?',
        'Choisissez «\u00a0Pose libre\u00a0» et tournez le pion comme sur la table. Si un côté est fautif, il est marqué, et vous pouvez quand même poser le pion.',
      ],
    ],
  },
  scores: {
    tab: 'Scores',
    heading: 'La feuille de scores',
    lead: (penalties) => `Qui pose tous ses pions marque 0. Les autres comptent ${penalties}.`,
    steps: [
      ['Nommez les joueurs', 'De deux à six, avant la première manche.'],
      [
        'Comptez ce qui reste',
        'Touchez une image pour chaque pion, puis ajoutez la manche. Le crayon permet de la corriger.',
      ],
      ['Arrêtez quand vous voulez', 'Le plus petit total gagne. À total égal, le rang est partagé.'],
    ],
  },
};

const isScores = (): boolean => !!viewInFragment(['scores']).view;

showPage({
  section: 'table',
  words: { en, fr },
  toolbar: (words) =>
    tabs([
      { href: '#helper', icon: 'hint', text: words.helper.tab, current: !isScores() },
      { href: '#scores', icon: 'scores', text: words.scores.tab, current: isScores() },
    ]),
  content: (words, language) => {
    const lead = isScores()
      ? words.scores.lead(describePenalties(language, tilesInUse()))
      : words.helper.lead;
    const view = isScores() ? words.scores : words.helper;
    // Both stay in the page, so that changing tabs loses nothing even where storage is blocked.
    return html`<hexacodo-helper
        class="screenful"
        storage-key="site"
        tiles=${otherBox() ?? nothing}
        ?hidden=${isScores()}
      ></hexacodo-helper>
      <hexacodo-scores
        class="narrow"
        storage-key="site"
        tiles=${otherBox() ?? nothing}
        ?hidden=${!isScores()}
      ></hexacodo-scores>
      <div class="intro">
        <h1>${view.heading}</h1>
        <p>${lead}</p>
      </div>
      ${steps(view.steps)} ${cards([{ href: linkToSection('box'), icon: 'box', ...words.box }])}`;
  },
});
