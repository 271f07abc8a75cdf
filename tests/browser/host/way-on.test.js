import { formatPuzzleSet, formatRecord, parsePuzzle } from 'hexacodo';
import 'hexacodo/room';
import {
  afterTest,
  click,
  expect,
  finishedGame,
  mount,
  openHost,
  part,
  parts,
  PUZZLE,
  query,
  rendered,
  takeItIn,
  textOf,
  until,
  withoutMotion,
} from './support.js';

withoutMotion();

const RECORD = formatRecord(finishedGame());
const SET = formatPuzzleSet({ puzzles: [parsePuzzle(PUZZLE)] });
const ONE_TILE = '[{"series":"1","copies":1,"penalty":1,"pips":"123456"}]';
/** No room is opened, so nothing is asked of this server. */
const ROOM = 'room server="."';

/** For each element: its markup, the part that shows it at work, and its faults. */
const FAULTS = [
  [
    'board',
    'hand-tile',
    [
      ...['players', 'rounds', 'opener', 'next-opener', 'deal', 'contact', 'draw', 'hand-size'],
      ...['mode', 'assist', 'hands', 'hints', 'tutor', 'labels', 'tiles'],
      'players="human"',
      'players="human easy easy easy" deal="even"',
      `tiles='${ONE_TILE}'`,
      'mode="diagram" position="x"',
      `mode="replay" record="${RECORD.slice(0, -2)}"`,
      `mode="replay" record="${RECORD.replace('r1', 'r9')}"`,
    ],
  ],
  ['board mode="diagram" position="1r0@0,0"', 'tile', ['attempt', 'attempt="draw"']],
  ['board mode="replay"', 'slider', ['record="1r0@0,0 2r3@1,0"', `record="${RECORD}" names="a,b,c,d,e"`]],
  ['puzzle', 'hand-tile', ['kind', 'level', 'daily', 'featured', 'mode', 'hints', 'first-number', 'tiles']],
  [
    'puzzle',
    'hand-tile',
    [`puzzle="${PUZZLE.slice(0, -1)}"`, `set="${SET.slice(0, -9)}"`, 'next-url="javascript:"'],
  ],
  ['puzzle-editor', 'hand-tile', ['puzzle', 'tiles']],
  ['helper', 'hand-tile', ['tiles']],
  ['scores', 'player', ['tiles']],
  ['lesson', 'table', ['topic', 'tiles']],
  ['tile', 'tile', ['series', 'rotation', 'tiles']],
  [ROOM, 'make-button', ['watch', 'address', 'tab-title', 'tiles', 'invite-url="mailto:a"']],
  ['room', 'hand-tile', ['server=""', 'server="mailto:a"']],
];

const mountElement = (start, attributes = '') =>
  mount(`<hexacodo-${start} ${attributes}></hexacodo-${start.split(' ')[0]}>`);

async function goOn(element, name) {
  const box = await until(() => part(element, 'error'), `the error of ${name}`);
  await click(await until(() => query(box, 'button'), `a button for ${name}`));
  await until(() => !part(element, 'error'), `the error of ${name} to go`);
}

describe('an error box leaves a way on', () => {
  for (const [start, sign, faults] of FAULTS) {
    it(`in <hexacodo-${start}>, after ${faults[0].split('=')[0]} and its like`, async () => {
      for (const fault of faults) {
        const element = await mountElement(start, fault.includes('=') ? fault : `${fault}="x"`);
        await goOn(element, fault);
        await until(() => part(element, sign), `the ${sign} after ${fault}`);
        element.parentElement.remove();
      }
    });
  }

  for (const [name, sign] of [
    ['board', 'hand-tile'],
    ['puzzle', 'hand-tile'],
    ['puzzle-editor', 'hand-tile'],
    ['helper', 'hand-tile'],
    ['scores', 'player'],
  ]) {
    it(`after a save of the ${name} that cannot be read, which is kept`, async () => {
      localStorage.setItem(`hexacodo:${name}:club`, '{"version":9');
      const element = await mountElement(name, 'storage-key="club"');
      if (name === 'puzzle') await until(() => part(element, sign));
      await goOn(element, 'the save');
      await until(() => part(element, sign));
      expect(Object.values(localStorage)).to.include('{"version":9');
    });
  }

  for (const [name, query] of [
    ['board', `hexacodo-record=${RECORD.slice(0, -1)}`],
    ['board', `a=1&amp;hexacodo-record=${RECORD.slice(0, -1)}.`],
    ['puzzle', `a=1?hexacodo-puzzle=${PUZZLE.slice(0, -1)}`],
    ['puzzle', 'hexacodo-puzzle='],
  ]) {
    it(`after the cut link ?${query.slice(0, 28)}`, async () => {
      const { href, search } = location;
      afterTest(() => history.replaceState(null, '', href));
      history.replaceState(null, '', `${search || '?'}&${query}`);
      const element = await mountElement(name);
      await goOn(element, 'the link');
      await until(() => part(element, 'hand-tile'));
    });
  }

  for (const options of ['element=chess', 'playres=human', 'theme-table=x']) {
    it(`in the page for an iframe, after ${options}`, async () => {
      const host = await openHost({ open: `embed.html?${options}` });
      await click(await host.find('[role="alert"] button'));
      await host.find('[part~="hand-tile"]');
      expect(query(host.frame, '[role="alert"]')).to.equal(undefined);
    });
  }

  it('keeps the options that are right, and takes the faults one at a time', async () => {
    const board = await mountElement('board', 'lang="fr" hand-size="4" rounds="x" assist="x"');
    expect(textOf(query(part(board, 'error'), 'button'))).to.equal('Continuer quand même');
    await click(query(part(board, 'error'), 'button'));
    await until(() => textOf(part(board, 'error')).includes('rounds'));
    await takeItIn();
    await goOn(board, 'rounds');
    expect(board.game.rules.handSize).to.equal(4);
  });

  it('keeps the match when a property goes wrong in the middle of it', async () => {
    const board = await mountElement('board', 'players="human human" hands="open" hand-size="4"');
    board.play(board.game.legalMoves()[0]);
    const saved = board.game.toJSON();
    for (const [property, value] of Object.entries({
      handSize: 'x',
      tiles: 'x',
      source: {},
      game: {},
      seed: {},
    })) {
      board[property] = value;
      await rendered(board);
      await takeItIn();
      await goOn(board, property);
      expect([board.game.toJSON(), parts(board, 'tile').length], property).to.deep.equal([saved, 1]);
    }
  });
});
