import { checkHosts, checkSaving, checkScreens, fixture } from './suites.js';
import {
  click,
  clickNamed,
  expect,
  lay,
  mountHelper,
  mountRound,
  part,
  parts,
  query,
  statusOf,
  until,
  withoutMotion,
} from './support.js';

withoutMotion();

const KEY = 'hexacodo:helper:club';
const SIX = { handSizes: [3, 8, 8, 8, 8, 8] };

describe("the helper's screens", () => {
  checkScreens({
    'the empty table': mountHelper,
    'a wrong contact, in French': () =>
      mountRound({ board: '1r0@0,0 2r3@1,0', hand: '', handSizes: [0, 8] }, 'lang="fr"'),
    'the hands of six': async () => {
      const helper = await mountRound(SIX);
      await clickNamed(helper, 'Correct the table or the hands', 'Hands');
      await click(query(helper, 'summary'));
      return helper;
    },
    "another's turn": () => mountRound({ ...SIX, turn: 3 }),
    'a draw': async () => {
      const helper = await mountRound();
      await click(part(helper, 'draw-button'));
      return helper;
    },
    'a hint': async () => {
      const helper = await mountRound();
      await click(part(helper, 'hint-button'));
      await until(() => statusOf(helper).startsWith('Try your'));
      for (let step = 0; step < 2; step++) await click(part(helper, 'hint-button'));
      return helper;
    },
    'the end': () => mountRound({ handSizes: [3, 0] }, 'lang="fr"'),
  });
});

describe('the helper in a host page', () => {
  const clicks = ['[data-series="1"]', '[part~="target"]', '[data-series="P"]', '[data-cell="1,0"]'];
  checkHosts('hexacodo-helper', clicks, '[part~="tile"][data-cell="1,0"]');
});

describe("the helper's save", () => {
  const round = { version: 1, seat: 0, turn: 0, board: '', hand: '1', handSizes: [1, 8] };
  checkSaving('helper', {
    change: (helper) => lay(helper, '1', '0,0'),
    shown: (helper) => helper.view.board,
    damaged: {
      'has broken notation': { ...round, board: '1r9@0,0' },
      'has more tiles than the box': { ...round, handSizes: [1, 64] },
      "is another seat's": { ...round, seat: 1, handSizes: [8, 1] },
    },
  });

  it('is read in version 1', async () => {
    localStorage.setItem(KEY, await fixture('helper-1.json'));
    const helper = await mountHelper('storage-key="club"');
    expect(parts(helper, 'tile')).to.have.length(2);
    expect(helper.view).to.deep.include({ hand: '12', handSizes: [2, 5, 4], turn: 2 });
    expect(helper.view.history).to.have.length(2);
  });

  it('is written in version 1', async () => {
    const helper = await mountRound({ handSizes: [3, 4, 4] });
    await lay(helper, 'P', '1,0');
    await click(part(helper, 'draw-button'));
    expect(JSON.parse(localStorage.getItem(KEY))).to.deep.equal(JSON.parse(await fixture('helper-1.json')));
  });
});
