import { formatMove, parsePuzzle, puzzleHint } from 'hexacodo';
import {
  BRIDGE,
  click,
  doubleClick,
  emulate,
  expect,
  FILL,
  FILL_SOLUTION,
  itWith,
  lay,
  listen,
  mountPuzzle,
  nextHint,
  part,
  query,
  queryAll,
  recordEvents,
  settled,
  stack,
  statusOf,
  target,
  takeItIn,
  tileOn,
  until,
  WIN,
  parts,
} from './support.js';

/** Asks for steps up to the move, and lays the tile where it is shown. Returns what the steps said. */
async function followHint(element) {
  const said = [];
  while (!said.at(-1)?.startsWith('Lay the')) said.push(await nextHint(element));
  await click(query(element, '.ghost'));
  await until(() => !part(element, 'selected'));
  return said;
}

describe('a hint', () => {
  it('shows where to look, then why, then the move', async () => {
    const element = await mountPuzzle({ kind: 'fill', board: '1r0@0,0', cells: '1,0 2,0', hand: '2C' });
    const heard = listen(element);
    const shown = () =>
      ['.marked', '.ghost', '[part~="selected"]'].map((selector) => queryAll(element, selector).length);
    expect([await nextHint(element), shown()]).to.deep.equal(['Look at this cell.', [1, 0, 0]]);
    expect(heard.join(' ')).to.include('At 1,0, east of a series 1 tile');
    expect([await nextHint(element), shown()]).to.deep.equal([
      'Only one of your tiles fits here.',
      [1, 0, 0],
    ]);
    expect([await nextHint(element), shown()]).to.deep.equal(['Lay the colours joker here.', [1, 1, 1]]);
  });

  for (const kind of ['fill', 'bridge', 'win']) {
    it(`followed alone solves a ${kind}, and is counted`, async () => {
      const element = await mountPuzzle(undefined, `kind="${kind}" level="2" seed="1"`);
      const solved = recordEvents(element, 'hexacodo-solved');
      let hints = 0;
      for (; !solved.length; hints++) await followHint(element);
      expect(solved[0].hints).to.equal(hints);
    });
  }

  it('says what to take back after a mistake, and then takes back only that', async () => {
    const element = await mountPuzzle(FILL);
    await lay(element, '6r4@1,-1');
    await lay(element, '1r2@3,0');
    expect(await nextHint(element)).to.include('take back what is marked');
    expect(await nextHint(element)).to.include('If you lay this series 6 tile');
    await nextHint(element);
    expect([!!tileOn(element, '1,-1'), !!tileOn(element, '3,0')]).to.deep.equal([false, true]);
  });

  it('takes nothing back for a double tap, so that its reason can be read', async () => {
    const element = await mountPuzzle(FILL);
    await lay(element, '6r4@1,-1');
    await doubleClick(part(element, 'hint-button'));
    await until(() => part(element, 'status').textContent.includes('take back what is marked'));
    expect(!!tileOn(element, '1,-1')).to.equal(true);
  });

  it('takes back a losing move with its reply', async () => {
    const element = await mountPuzzle(WIN);
    await lay(element, formatMove(puzzleHint(WIN, []).tries[0].move));
    for (let press = 0; press < 3; press++) await nextHint(element);
    expect(parts(element, 'tile')).to.have.length(7);
    expect(part(element, 'restart-button', '[aria-disabled]')).not.to.equal(undefined);
  });

  it('goes away when the position changes', async () => {
    const element = await mountPuzzle(FILL);
    await nextHint(element);
    await lay(element, '1r2@3,0');
    await settled(element);
    expect(queryAll(element, '.marked')).to.have.length(0);
  });

  it('speaks French', async () => {
    const element = await mountPuzzle(FILL, 'lang="fr-CA"');
    expect(await nextHint(element)).to.equal('Regardez cette case.');
  });

  it('has no button when hints are off', async () => {
    const element = await mountPuzzle(FILL, 'hints="false"');
    const buttons = ['hint-button', 'why-not-button'].flatMap((name) => parts(element, name));
    expect([buttons, !!stack(element, '1')]).to.deep.equal([[], true]);
  });
});

/** The 5 fits the only place of the 6, and the opponent cannot lay at all after it. */
const SELF_BLOCK = parsePuzzle('p1.win..c57f80328080c27e81557d82527c83.56-1.2.iq5ab');

const captionOf = (element) => part(element, 'line-caption')?.textContent.replace(/\s+/g, ' ').trim();
const count = (element, selector) => queryAll(element, selector).length;

async function ask(element, series, cell) {
  await click(part(element, 'why-not-button'));
  await until(() => statusOf(element).includes('Nothing will be laid'));
  await click(stack(element, series));
  await click(await until(() => target(element, cell)));
  await until(() => part(element, 'why-not-button', '[aria-pressed="false"]'));
}

describe('a line', () => {
  async function showLongest(element) {
    while (!part(element, 'line-next-button')) await nextHint(element);
    return puzzleHint(WIN, []).tries[0];
  }

  it('is stepped through, with numbered tiles and shrinking hands, and is told in words', async () => {
    const element = await mountPuzzle(WIN);
    const heard = listen(element);
    const { move, line } = await showLongest(element);
    const laid = (seat) =>
      [move, ...line].filter(({ kind }, index) => kind === 'place' && index % 2 === seat).length;
    const last = line.length + 1;
    expect(heard.join(' ')).to.include(`Move ${last} of ${last}.`);
    await click(part(element, 'line-previous-button'));
    while (!part(element, 'line-next-button', '[aria-disabled]'))
      await click(part(element, 'line-next-button'));
    expect(captionOf(element)).to.include(`${last}/${last}`);
    expect([count(element, '.badge.yours'), count(element, '.badge.theirs')]).to.deep.equal([
      laid(0),
      laid(1),
    ]);
    expect([count(element, '.imagined'), parts(element, 'tile').length]).to.deep.equal([
      laid(0) + laid(1),
      7,
    ]);
    expect(parts(element, 'hand-tile')).to.have.length(3 - laid(0));
    expect(count(element, '.opponent .art')).to.be.below(2);

    await nextHint(element);
    await click(part(element, 'hand-tile'));
    await until(() => !part(element, 'line-caption') && !query(element, '.imagined'));
    expect(parts(element, 'hand-tile')).to.have.length(3);
  });

  it('goes on to its next move with no press', async () => {
    const element = await mountPuzzle(WIN);
    await showLongest(element);
    await until(() => captionOf(element).includes('Your opponent'));
  });

  itWith('media', 'is shown at its end where motion is reduced', async () => {
    await emulate({ reducedMotion: true });
    const element = await mountPuzzle(WIN);
    const last = (await showLongest(element)).line.length + 1;
    expect(captionOf(element)).to.include(`${last}/${last}`);
    await click(part(element, 'line-previous-button'));
    await until(() => captionOf(element).includes(`${last - 1}/${last}`));
  });
});

describe('"why not this move?"', () => {
  it('lays nothing, refutes a wrong move, owns up to a right one, and counts each once', async () => {
    const element = await mountPuzzle(FILL);
    const solved = recordEvents(element, 'hexacodo-solved');
    for (let time = 0; time < 2; time++) {
      await ask(element, '6', '1,-1');
      expect(statusOf(element)).to.include('If you lay this series 6 tile');
      expect(parts(element, 'tile')).to.have.length(2);
      await click(query(element, '.line-caption .button'));
      await until(() => !part(element, 'line-caption'));
    }
    await ask(element, 'C', '1,-1');
    expect([statusOf(element), parts(element, 'tile').length]).to.deep.equal([
      'Nothing is wrong with this move: it leads to a solution.',
      2,
    ]);
    for (const move of FILL_SOLUTION) await lay(element, move);
    expect((await until(() => solved[0])).hints).to.equal(2);
  });

  it('outlines the group of a bridge that is cut off', async () => {
    const element = await mountPuzzle(BRIDGE);
    const heard = listen(element);
    await ask(element, 'C', '1,0');
    expect([count(element, '.area.cut-off'), count(element, '.dotted')]).to.deep.equal([1, 3]);
    expect(heard.join(' ')).to.include('At least 3 tiles needed, 2 left. The group: -4,4.');
  });

  it('says that the mistake came earlier', async () => {
    const element = await mountPuzzle(FILL);
    await lay(element, '6r4@1,-1');
    await ask(element, '1', '3,0');
    expect(statusOf(element)).to.include('the mistake came earlier');
  });

  it('is called off by a second press', async () => {
    const element = await mountPuzzle(FILL);
    await click(part(element, 'why-not-button'));
    await takeItIn();
    await click(part(element, 'why-not-button'));
    await lay(element, '1r2@3,0');
  });
});

describe('a wrong move against an opponent', () => {
  for (const hints of ['on', 'off']) {
    it(`is told its true cause, and an opponent who only passed is not blamed: hints ${hints}`, async () => {
      const element = await mountPuzzle(SELF_BLOCK, `hints="${hints}"`);
      const heard = listen(element);
      await lay(element, '5r2@-1,-1');
      await until(() => part(element, 'line-caption'));
      const cause = 'If you lay this series 5 tile, you close the last place of your series 6 tile.';
      expect(statusOf(element)).to.equal(cause);
      expect(heard.join(' '))
        .to.include(cause)
        .and.not.to.match(/opponent (has|can)/);
      await click(part(element, 'undo-button'));
      await until(() => !part(element, 'line-caption') && !tileOn(element, '-1,-1'));
    });
  }

  it('is refuted after the reply, before the failure is plain', async () => {
    const element = await mountPuzzle(WIN);
    const { move, line } = puzzleHint(WIN, []).tries[0];
    await lay(element, formatMove(move));
    await until(() => part(element, 'line-caption'));
    expect(captionOf(element)).to.include(`2/${line.length + 1}`);
  });
});
