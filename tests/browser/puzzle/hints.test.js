import { formatMove, generatePuzzle, puzzleHint } from 'hexacodo';
import {
  click,
  doubleClick,
  expect,
  FILL,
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

  it('shows a try that fails, with the tiles that it forces', async () => {
    const seed = [...Array(200).keys()].find(
      (each) => puzzleHint(generatePuzzle({ kind: 'fill', level: 4, seed: each }), []).tries[0]?.steps,
    );
    const element = await mountPuzzle(undefined, `level="4" seed="${seed}"`);
    const [failed] = puzzleHint(element.puzzle, []).tries;
    for (let step = 0; step < 2; step++) await nextHint(element);
    expect(await nextHint(element)).to.include(`within ${failed.steps} move`);
    expect(queryAll(element, '.imagined')).to.have.length(failed.steps);
    expect(queryAll(element, '.marked')).to.have.length(failed.cells.length);
    await click(part(element, 'hand-tile'));
    await until(() => !query(element, '.imagined'));
  });

  it('says what to take back after a mistake, and then takes back only that', async () => {
    const element = await mountPuzzle(FILL);
    await lay(element, '6r4@1,-1');
    await lay(element, '1r2@3,0');
    expect(await nextHint(element)).to.include('take back what is marked');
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
    await nextHint(element);
    await nextHint(element);
    expect(parts(element, 'tile')).to.have.length(7);
  });

  it('goes away when the position changes', async () => {
    const element = await mountPuzzle(FILL);
    await nextHint(element);
    await lay(element, '1r2@3,0');
    await settled(element);
    expect(queryAll(element, '.marked')).to.have.length(0);
  });

  it('speaks French', async () => {
    const element = await mountPuzzle(WIN, 'lang="fr-CA"');
    expect(await nextHint(element)).to.equal('Regardez cette case.');
  });

  it('has no button when hints are off', async () => {
    const element = await mountPuzzle(FILL, 'hints="false"');
    expect([part(element, 'hint-button'), !!stack(element, '1')]).to.deep.equal([undefined, true]);
  });
});
