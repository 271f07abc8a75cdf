import 'hexacodo/room';
import { html, nothing } from 'lit';
import { otherBox } from '../shell/box.js';
import { showPage } from '../shell/page.js';
import { steps } from '../shell/steps.js';
import { isServerReachable, watchServer } from './room.network.js';

const en = {
  title: 'Play together',
  heading: 'A screen each, and one table',
  lead: 'Play on the same sofa, or from different towns. A match waits for days, and a phone finds its seat again by itself.',
  offline:
    'Playing together needs a network, and this device cannot reach the server. The other pages work without one.',
  steps: [
    ['Make a room', 'Choose the seats and the rules. Bots can fill the table.'],
    ['Invite the others', 'They scan the picture, open the link or type the code that you read aloud.'],
    ['Add a television', 'Open the invitation there, and choose “Watch”. It shows the table, and no hand.'],
  ],
};

const fr: typeof en = {
  title: 'Jouer ensemble',
  heading: 'Chacun son écran, une seule table',
  lead: 'Jouez sur le même canapé, ou d’une ville à l’autre. Une partie peut attendre des jours, et un téléphone retrouve sa place tout seul.',
  offline:
    'Pour jouer ensemble, il faut un réseau, et cet appareil ne joint pas le serveur. Les autres pages marchent sans réseau.',
  steps: [
    ['Créez un salon', 'Choisissez les places et les règles. Des robots peuvent compléter la table.'],
    ['Invitez les autres', 'Ils scannent l’image, ouvrent le lien ou tapent le code que vous leur dictez.'],
    [
      'Ajoutez une télévision',
      'Ouvrez-y l’invitation, et choisissez «\u00a0Regarder\u00a0». Elle montre la table, et aucune main.',
    ],
  ],
};

/** On the server's own site, the server writes the invitations, because this page may be open as `localhost`. */
const INVITE_URL = ROOM_SERVER === './' ? nothing : 'room.html';

/** Someone who is in a room hears of a lost connection from the room itself, and its table must not move. */
function offlineNotice(words: typeof en): unknown {
  if (isServerReachable() || document.querySelector('hexacodo-room')?.room) return nothing;
  return html`<p class="notice" role="alert">${words.offline}</p>`;
}

const redraw = showPage({
  section: 'room',
  words: { en, fr },
  content: (words) =>
    html`${offlineNotice(words)}<hexacodo-room
        class="screenful"
        server=${ROOM_SERVER}
        invite-url=${INVITE_URL}
        tiles=${otherBox() ?? nothing}
        address
      ></hexacodo-room>
      <div class="intro">
        <h1>${words.heading}</h1>
        <p>${words.lead}</p>
      </div>
      ${steps(words.steps)}`,
});
watchServer(redraw);
