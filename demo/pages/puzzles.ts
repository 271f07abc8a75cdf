import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { otherBox } from '../shell/box.js';
import { cards } from '../shell/cards.js';
import { linkTo } from '../shell/links.js';
import { showPage } from '../shell/page.js';
import { tabs } from '../shell/tabs.js';

const en = {
  title: 'Puzzles',
  daily: 'Daily',
  endless: 'Endless',
  heading: 'One solution, and no guessing',
  lead: 'Fill the cells, join the groups, or find the move that wins. Level 1 suits a five-year-old, and level 5 will hold an adult. When you are stuck, a hint shows where to look before it shows the move.',
  teachers: 'For the classroom',
  worksheet: { title: 'Worksheets', text: 'Graded puzzles to print, with the answers on their own page.' },
  tiles: { title: 'Tiles to cut out', text: 'In colour, or in black and white.' },
  editor: { title: 'Puzzle editor', text: 'Draw your own, check that it has one solution, and share it.' },
};

const fr: typeof en = {
  title: 'Énigmes',
  daily: 'Du jour',
  endless: 'À volonté',
  heading: 'Une seule solution, rien à deviner',
  lead: 'Remplissez les cases, reliez les groupes ou trouvez le coup gagnant. Le niveau 1 convient dès cinq ans, le niveau 5 fait réfléchir un adulte. En cas de panne, l’indice montre où chercher avant de donner le coup.',
  teachers: 'Pour la classe',
  worksheet: {
    title: 'Fiches à imprimer',
    text: 'Des énigmes par niveau, avec le corrigé sur une page à part.',
  },
  tiles: { title: 'Pions à découper', text: 'En couleurs, ou en noir et blanc.' },
  editor: {
    title: 'Éditeur d’énigmes',
    text: 'Dessinez la vôtre, vérifiez qu’elle n’a qu’une solution et partagez-la.',
  },
};

const SHARE_URL = new URL('puzzles.html#puzzle=', location.href).href;

const sharedPuzzle = (): string | null => new URLSearchParams(location.hash.slice(1)).get('puzzle');
const isEndless = (): boolean => location.hash === '#endless';
const isDaily = (): boolean => sharedPuzzle() === null && !isEndless();

/** A shared puzzle is not saved, so that it leaves the visitor's own progress alone. */
function puzzle(): unknown {
  const shared = sharedPuzzle();
  const storageKey = shared !== null ? nothing : isDaily() ? 'daily' : 'site';
  return keyed(
    shared ?? isDaily(),
    html`<hexacodo-puzzle
      class="screenful"
      share-url=${SHARE_URL}
      puzzle=${shared ?? nothing}
      tiles=${otherBox() ?? nothing}
      ?daily=${isDaily()}
      storage-key=${storageKey}
    ></hexacodo-puzzle>`,
  );
}

showPage({
  section: 'puzzles',
  words: { en, fr },
  toolbar: (words) =>
    tabs([
      { href: '#daily', icon: 'day', text: words.daily, current: isDaily() },
      { href: '#endless', icon: 'endless', text: words.endless, current: isEndless() },
    ]),
  content: (words) =>
    html`${puzzle()}
      <div class="intro">
        <h1>${words.heading}</h1>
        <p>${words.lead}</p>
      </div>
      <h2>${words.teachers}</h2>
      ${cards([
        { href: linkTo('worksheet.html'), icon: 'print', ...words.worksheet },
        { href: linkTo('tiles.html'), icon: 'cut', ...words.tiles },
        { href: linkTo('editor.html'), icon: 'edit', ...words.editor },
      ])}`,
});
