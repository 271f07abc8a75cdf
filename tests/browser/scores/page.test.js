import { checkHosts, checkSaving, checkScreens, fixture } from '../helper/suites.js';
import {
  clickNamed,
  count,
  expect,
  KEY,
  linesOf,
  mountScores,
  mountSheet,
  NONE,
  parts,
  textOf,
  withoutMotion,
} from './support.js';

withoutMotion();

const names = ['Zoé', 'Grand-papa'.repeat(300), 'مريم', '李', '', ''];
const SIX = { names, rounds: Array(12).fill([NONE, [12, 3, 4], [1, 0, 0], [1, 1, 1], [2, 0, 0], [1, 0, 3]]) };

describe("the score sheet's screens", () => {
  checkScreens({
    'a new sheet, in French': () => mountSheet({ names }, 'lang="fr"'),
    'a long match': () => mountSheet(SIX),
    'a correction': async () => {
      const scores = await mountSheet(SIX);
      await clickNamed(scores, 'Correct round 12');
      return scores;
    },
    'the ranking': () => mountSheet({ ...SIX, ended: true }),
  });
});

describe('the score sheet in a host page', () => {
  checkHosts('hexacodo-scores', ['[aria-label$="one more"]', '.primary'], '[part~="rounds"]');
});

describe("the score sheet's save", () => {
  const sheet = { version: 1, names: ['', ''], rounds: [], draft: [NONE, NONE], ended: false };
  checkSaving('scores', {
    change: (scores) => count(scores, 'Player 2', 'P'),
    shown: (scores) => parts(scores, 'counter').map(textOf),
    damaged: {
      'has a name that is not text': { ...sheet, names: ['', {}] },
      'has lost a hand': { ...sheet, rounds: [[NONE]] },
      'has a negative count': { ...sheet, draft: [NONE, [-1, 0, 0]] },
      'has more jokers than the box': {
        ...sheet,
        draft: [
          [0, 5, 0],
          [0, 4, 0],
        ],
      },
    },
  });

  it('is read in version 1', async () => {
    localStorage.setItem(KEY, await fixture('scores-1.json'));
    const scores = await mountScores('storage-key="club"');
    await clickNamed(scores, 'Add the round');
    expect(linesOf(scores)).to.deep.equal(['1 0 7', '2 10 0', 'Total 10 7', 'Rank 2 1']);
  });

  it('is written in version 1', async () => {
    const scores = await mountSheet({ names: ['Zoé', ''] });
    await count(scores, 'Player 2', '11P');
    await clickNamed(scores, 'Add the round');
    await count(scores, 'Zoé', 'C');
    expect(JSON.parse(localStorage.getItem(KEY))).to.deep.equal(JSON.parse(await fixture('scores-1.json')));
  });
});
