import { formatPuzzle } from 'hexacodo';
import { checkHosts, checkScreens, fixture } from '../helper/suites.js';
import {
  cellsOf,
  click,
  expect,
  FILL,
  mount,
  named,
  part,
  press,
  queryAll,
  recordEvents,
  stack,
  statusOf,
  target,
  textOf,
  tileOn,
  until,
  WIN,
  withoutMotion,
} from './support.js';

withoutMotion();

const KEY = 'hexacodo:puzzle-editor:club';
const SAVED = 'storage-key="club"';

const mountEditor = (attributes = '') =>
  mount(`<hexacodo-puzzle-editor ${attributes}></hexacodo-puzzle-editor>`);
const verdict = (editor, words) => until(() => statusOf(editor).includes(words), words);

async function draw(editor, series, ...cells) {
  if (!part(editor, `selected series-${series}`)) await click(stack(editor, series));
  for (const cell of cells) {
    await click(await until(() => target(editor, cell)));
    await until(() => tileOn(editor, cell));
  }
}

describe('the editor', () => {
  it('makes a fill of a drawing, and says whether it has one solution, several or none', async () => {
    const editor = await mountEditor();
    const edits = recordEvents(editor, 'hexacodo-edit');
    await draw(editor, '3', '0,0', '1,0');
    await draw(editor, 'C', '-1,0');
    await click(tileOn(editor, '1,0'));
    await verdict(editor, 'exactly one solution');
    expect(edits.at(-1).puzzle).to.deep.equal({
      kind: 'fill',
      board: '3r0@0,0 Cr3@-1,0',
      cells: '1,0',
      hand: '3',
    });

    await click(tileOn(editor, '-1,0'));
    await verdict(editor, 'several solutions');

    await click(target(editor, '0,1'));
    await verdict(editor, 'The hand has 2 tiles for 3 cells.');
    expect(edits.at(-1).puzzle).to.equal(undefined);
    await click(stack(editor, '5'));
    await click(named(editor, 'Hand: add the chosen tile'));
    await verdict(editor, 'no solution');
  });

  it('makes a bridge and a win', async () => {
    const editor = await mountEditor();
    const edits = recordEvents(editor, 'hexacodo-edit');
    await click(named(editor, 'Bridge'));
    await draw(editor, '1', '-1,0', '0,0', '1,0');
    await click(tileOn(editor, '0,0'));
    await verdict(editor, 'exactly one solution');

    await click(named(editor, 'Win'));
    await verdict(editor, 'Give the opponent some tiles.');
    await click(stack(editor, '2'));
    await click(named(editor, 'Opponent: add the chosen tile'));
    await click(named(editor, 'Moves 1'));
    await verdict(editor, 'several solutions');
    expect(edits.at(-1).puzzle).to.deep.include({ kind: 'win', hands: ['1', '2'], moves: 2 });
  });

  it('starts from a puzzle, erases, removes from the hand and undoes', async () => {
    const editor = await mountEditor(`puzzle="${formatPuzzle(FILL)}"`);
    await verdict(editor, 'exactly one solution');
    await click(named(editor, 'Eraser'));
    await click(target(editor, '3,0'));
    await verdict(editor, '4 tiles for 3 cells');
    await click(named(editor, 'Remove a series 1 tile (2)'));
    await click(tileOn(editor, '2,0'));
    await until(() => cellsOf(editor, 'tile').length === 1);
    await click(named(editor, 'Clear everything'));
    for (let left = 4; left; left--) await click(part(editor, 'undo-button'));
    await verdict(editor, 'exactly one solution');
    expect(cellsOf(editor, 'tile')).to.have.length(2);
  });

  it('refuses more tiles than the box has', async () => {
    const editor = await mountEditor(`puzzle="${formatPuzzle({ ...WIN, hands: ['CCCCCC', '1'] })}"`);
    await click(stack(editor, 'C'));
    await click(named(editor, 'Hand: add the chosen tile'));
    await verdict(editor, 'no more of that tile');
  });

  it('marks a wrong contact, and warns of it beside the verdict', async () => {
    const editor = await mountEditor(
      `puzzle="${formatPuzzle({ kind: 'fill', board: '1r0@0,0', cells: '-1,0', hand: '1' })}"`,
    );
    await draw(editor, '2', '1,0');
    await verdict(editor, 'exactly one solution. Note: 1 wrong contact.');
    expect(queryAll(editor, '.fault')).to.have.length(1);
    await click(part(editor, 'undo-button'));
    await until(() => !queryAll(editor, '.fault').length);
    expect(statusOf(editor)).not.to.include('Note');
  });

  it("lends a fill the tiles of the opponent's hand, and names the excess on the way back", async () => {
    const editor = await mountEditor(
      `puzzle="${formatPuzzle({ ...WIN, board: '1r0@0,0', hands: ['1', '44444444'], moves: 1 })}"`,
    );
    await click(named(editor, 'Fill'));
    await click(stack(editor, '4'));
    await click(named(editor, 'Hand: add the chosen tile'));
    await click(named(editor, 'Win'));
    await until(() => /With both hands, the box lacks 1\s×\sseries 4 tile/.test(statusOf(editor)));
    await click(named(editor, 'Remove a series 4 tile (8)'));
    await verdict(editor, 'solution');
  });

  it('is drawn on with the keys', async () => {
    const editor = await mountEditor();
    await press('Tab', 'Enter');
    await until(() => editor.shadowRoot.activeElement?.dataset.cell);
    await press('ArrowDown', 'Enter');
    await until(() => cellsOf(editor, 'tile').length === 1);
  });

  it('lets a finger put its tile down, and then mark a cell', async () => {
    const editor = await mountEditor();
    await draw(editor, '3', '0,0');
    await click(named(editor, 'Put the tile back'));
    await click(target(editor, '1,0'));
    await verdict(editor, '0 tiles for 1 cell');
  });

  it('keeps the changes to a puzzle of the page, and its moves, from one load to the next', async () => {
    const attributes = `${SAVED} puzzle="${formatPuzzle({ ...WIN, moves: 7 })}"`;
    const first = await mountEditor(attributes);
    await click(named(first, 'Remove a series 3 tile (2)'));
    const edits = recordEvents(document, 'hexacodo-edit');
    await mountEditor(attributes);
    expect(edits).to.deep.equal([{ puzzle: { ...WIN, hands: ['256', '13'], moves: 7 } }]);
  });

  it('names a damaged link', async () => {
    expect(textOf(part(await mountEditor('puzzle="p1.fill"'), 'error'))).to.include('cut or altered');
  });

  it('resumes a drawing after a reload', async () => {
    await draw(await mountEditor(SAVED), '1', '0,0');
    expect(cellsOf(await mountEditor(SAVED), 'tile')).to.deep.equal(['0,0']);
  });

  for (const damage of [{ cells: '900,0' }, { hands: ['111111111', ''] }, { kind: 'maze' }]) {
    it(`reports a saved drawing with ${JSON.stringify(damage)}, and leaves it as it is`, async () => {
      const text = JSON.stringify({ ...JSON.parse(await fixture('puzzle-drawing-1.json')), ...damage });
      localStorage.setItem(KEY, text);
      const errors = recordEvents(document, 'hexacodo-error');
      await mountEditor(SAVED);
      expect([errors.map(({ code }) => code), localStorage.getItem(KEY)]).to.deep.equal([['bad-save'], text]);
    });
  }

  it('reads a drawing saved in version 1', async () => {
    localStorage.setItem(KEY, await fixture('puzzle-drawing-1.json'));
    const edits = recordEvents(document, 'hexacodo-edit');
    await mountEditor(SAVED);
    expect(edits).to.deep.equal([{ puzzle: FILL }]);
  });

  checkScreens({
    'a blank drawing': () => mountEditor('lang="fr"'),
    'a win': () => mountEditor(`lang="fr" puzzle="${formatPuzzle({ ...WIN, hands: ['25', '1'] })}"`),
  });
});

describe('the editor in a host page', () => {
  const clicks = ['[part~="hand-tile"]', '[part~="target"]'];
  checkHosts('hexacodo-puzzle-editor', clicks, '[part~="tile"]', 'hexacodo-teaching.js');
});
