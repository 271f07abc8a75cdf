import { HexacodoError } from 'hexacodo';
import { addLanguage } from 'hexacodo/board';
import { expect, mount, mountBoard, named, rendered, statusOf, until } from './support.js';

describe("the board's language", () => {
  it('follows the nearest lang, across shadow roots, as it changes', async () => {
    const page = await mount('<section lang="fr-CA"><div></div></section>');
    const root = page.firstChild.attachShadow({ mode: 'open' });
    root.innerHTML = '<hexacodo-board></hexacodo-board>';
    const board = root.firstChild;
    await rendered(board);
    expect(statusOf(board)).to.equal('À vous de jouer.');
    page.lang = 'ja';
    await until(() => statusOf(board) === 'Your turn.');
    board.lang = 'FR';
    await rendered(board);
    expect(statusOf(board)).to.equal('À vous de jouer.');
  });

  it('can be one that the page adds, with English for what is left out', async () => {
    const board = await mountBoard('lang="de-CH"');
    addLanguage('de', { board: { turn: () => 'Du bist dran.' } });
    await rendered(board);
    expect(statusOf(board)).to.equal('Du bist dran.');
    expect(named(board, 'Hint')).to.not.equal(undefined);
    expect(() => addLanguage('de')).to.throw(HexacodoError);
  });
});
