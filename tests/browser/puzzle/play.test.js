import { formatMove, generatePuzzle, parsePuzzle, puzzleHint } from 'hexacodo';
import {
  BRIDGE,
  BRIDGE_SOLUTION,
  cellsOf,
  click,
  doubleClick,
  drag,
  expect,
  FILL,
  FILL_SOLUTION,
  focused,
  itWith,
  lay,
  layAll,
  listen,
  mountPuzzle,
  named,
  part,
  parts,
  press,
  query,
  queryAll,
  recordEvents,
  settled,
  stack,
  statusOf,
  tap,
  target,
  textOf,
  tileOn,
  until,
  WIN,
} from './support.js';

const tileCount = (element) => parts(element, 'tile').length;

describe('a fill', () => {
  it('is solved with clicks, celebrated, and followed by another in one click', async () => {
    const element = await mountPuzzle(FILL, 'level="2"');
    const solved = recordEvents(document, 'hexacodo-solved');
    await layAll(element, FILL_SOLUTION);
    expect(solved.map(({ puzzle, moves, hints }) => [puzzle, moves.map(formatMove), hints])).to.deep.equal([
      [FILL, FILL_SOLUTION, 0],
    ]);
    expect(statusOf(element)).to.equal('Solved. Well done!');
    await click(part(element, 'next-button'));
    await until(() => element.puzzle.board !== FILL.board);
    await until(() => textOf(part(element, 'choose-button')) === 'Fill Level 2');
  });

  itWith('touch', 'is solved with a finger', async () => {
    const element = await mountPuzzle(FILL);
    await layAll(element, FILL_SOLUTION, tap);
    expect(part(element, 'next-button')).to.not.equal(undefined);
  });

  it('takes a tile that is dragged', async () => {
    const element = await mountPuzzle(FILL);
    await drag(stack(element, '1'), () => target(element, '3,0'));
    await until(() => tileOn(element, '3,0'));
  });

  it('marks a wrong contact at its edge, and gives the tile back on a click', async () => {
    const element = await mountPuzzle(FILL);
    await lay(element, '1r0@1,-1');
    expect(queryAll(element, '.fault')).to.have.length(1);
    expect(statusOf(element)).to.match(/^Not the same (colour|pips):/);
    await click(tileOn(element, '1,-1'));
    await until(() => !tileOn(element, '1,-1'));
    expect(queryAll(element, '.fault')).to.have.length(0);
  });

  it('is not solved by a full board with a wrong contact', async () => {
    const element = await mountPuzzle(FILL);
    const solved = recordEvents(element, 'hexacodo-solved');
    await layAll(element, ['1r0@1,-1', '6r0@2,-1', 'Cr0@1,-2', '1r0@3,0']);
    expect([solved, statusOf(element)]).to.deep.equal([
      [],
      'An edge does not match. Tap a tile to take it back.',
    ]);
  });

  it('lets a tile that touches nothing be turned', async () => {
    const element = await mountPuzzle({ kind: 'fill', board: '', cells: '0,0', hand: '3' });
    const solved = recordEvents(element, 'hexacodo-solved');
    await click(stack(element, '3'));
    await click(await until(() => named(element, 'Turn the tile (R)')));
    await click(target(element, '0,0'));
    expect(formatMove((await until(() => solved[0])).moves[0])).to.equal('3r1@0,0');
  });

  it('never gives back a given tile', async () => {
    const element = await mountPuzzle(FILL);
    await click(tileOn(element, '0,0'));
    await settled(element);
    expect(tileCount(element)).to.equal(2);
  });

  it('undoes and starts again, and can undo that too', async () => {
    const element = await mountPuzzle(FILL);
    await layAll(element, FILL_SOLUTION.slice(0, 3));
    for (const [button, count] of [
      ['undo-button', 4],
      ['restart-button', 2],
      ['undo-button', 4],
    ]) {
      await click(part(element, button));
      await until(() => tileCount(element) === count);
    }
  });

  it('lays one tile on a double click', async () => {
    const element = await mountPuzzle(FILL);
    await click(stack(element, '1'));
    await doubleClick(target(element, '3,0'));
    await settled(element);
    expect(tileCount(element)).to.equal(3);
  });
});

describe('a bridge', () => {
  it('is solved with clicks', async () => {
    const element = await mountPuzzle(BRIDGE);
    const solved = recordEvents(element, 'hexacodo-solved');
    await layAll(element, BRIDGE_SOLUTION);
    expect(solved).to.have.length(1);
  });

  for (const moves of [
    ['1r3@1,0', '1r0@2,-1'],
    ['1r3@0,-1', '1r0@1,-2'],
  ]) {
    it(`says that it has several solutions, and accepts ${moves}`, async () => {
      const element = await mountPuzzle({ kind: 'bridge', board: 'Cr0@0,0 Cr3@2,-2', hand: '11' });
      await until(() => statusOf(element).includes('several solutions'));
      await layAll(element, moves);
      expect(statusOf(element)).to.include('Solved');
    });
  }

  it('says when it has no solution', async () => {
    const element = await mountPuzzle({ kind: 'bridge', board: '1r0@0,0 2r0@2,0', hand: '1' });
    await until(() => statusOf(element).includes('has no solution'));
  });

  it('says when the hand is laid and the groups are still apart', async () => {
    const element = await mountPuzzle(BRIDGE);
    await layAll(element, ['Cr1@1,0', '1r4@2,0', 'Pr1@3,0']);
    expect(statusOf(element)).to.include('does not join them all');
  });

  it('gives back, with a tile, those that leaned on it', async () => {
    const element = await mountPuzzle(BRIDGE);
    await layAll(element, BRIDGE_SOLUTION.slice(0, 2));
    await click(tileOn(element, '-1,1'));
    await until(() => tileCount(element) === 2);
  });
});

describe('a win', () => {
  const personsTurn = (element) => until(() => !statusOf(element).includes('thinking'));
  /** The moves on the table, from the save. */
  const played = () => JSON.parse(localStorage.getItem('hexacodo:puzzle:club')).played.split(' ');

  it('is solved with clicks, against the best defence', async () => {
    const element = await mountPuzzle(WIN, 'storage-key="club"');
    const solved = recordEvents(element, 'hexacodo-solved');
    await lay(element, '6r0@-2,-1');
    while (!solved.length) {
      await personsTurn(element);
      expect(played().at(-1)).to.equal(formatMove(puzzleHint(WIN, played().slice(0, -1)).move));
      await lay(element, formatMove(puzzleHint(WIN, played()).move));
    }
    expect(solved[0].moves).to.have.length(5);
  });

  it('refutes a wrong try on the board, and undoes a move with its reply', async () => {
    const element = await mountPuzzle(WIN);
    await lay(element, formatMove(puzzleHint(WIN, []).tries[0].move));
    await until(() => part(element, 'line-caption'));
    await click(part(element, 'undo-button'));
    await until(() => tileCount(element) === 7);
  });

  it('drops the reply to a move that is undone', async () => {
    const element = await mountPuzzle(WIN, 'storage-key="club"');
    await lay(element, '6r0@-2,-1');
    part(element, 'undo-button').click();
    await lay(element, '6r0@-2,-1');
    await personsTurn(element);
    expect(played()).to.have.length(2);
  });

  it('still answers when the element is moved during the opponent’s turn', async () => {
    const element = await mountPuzzle(WIN, 'storage-key="club"');
    await lay(element, '6r0@-2,-1');
    element.parentElement.append(element);
    await until(() => played().length === 2);
  });

  it('offers a pass when there is a turn to spare for it', async () => {
    const element = await mountPuzzle({ kind: 'win', board: '1r0@0,0', hands: ['2', 'PP'], moves: 2 });
    await click(part(element, 'draw-button'));
    await click(await until(() => part(element, 'hand-tile', ':not(.dim, [aria-disabled])')));
    await click(await until(() => part(element, 'target')));
    await until(() => statusOf(element).includes('Solved'));
  });
});

describe('a person with only a keyboard and a screen reader', () => {
  it('lays, takes back and solves, hears each step, and never loses the focus', async () => {
    const element = await mountPuzzle({
      kind: 'fill',
      board: '1r0@0,0 2r0@4,0',
      cells: '1,0 3,0',
      hand: '12',
    });
    const heard = listen(element);
    const pressAll = async (...keys) => {
      for (const key of keys) {
        await press(key);
        await settled(element);
      }
    };
    await pressAll('Tab', 'Enter', 'Enter');
    expect(cellsOf(element, 'tile')).to.include('1,0');
    tileOn(element, '1,0').focus();
    await pressAll('Enter');
    expect(cellsOf(element, 'tile')).to.not.include('1,0');
    expect(focused().getRootNode().host).to.equal(element);

    stack(element, '1').focus();
    await pressAll('Enter', 'Enter', 'Enter', 'Enter');
    expect(focused()).to.equal(part(element, 'next-button'));
    expect(heard.map((text) => text.split(/[,.]/)[0])).to.deep.equal([
      'You lay a series 1 tile at 1',
      '2 tiles in hand',
      'You lay a series 1 tile at 1',
      'You lay a series 2 tile at 3',
    ]);
    expect(heard.at(-1)).to.include('Solved');
  });
});

describe('the panels', () => {
  it('start a puzzle of the kind and level that are chosen', async () => {
    const element = await mountPuzzle(FILL);
    await click(part(element, 'choose-button'));
    for (const name of ['Win', '2', 'Start']) await click(await until(() => named(element, name)));
    await until(() => textOf(part(element, 'choose-button')) === 'Win Level 2');
    expect(element.puzzle.kind).to.equal('win');
  });

  it('give a link that holds the puzzle itself, on the base that the page sets', async () => {
    const element = await mountPuzzle(
      undefined,
      'kind="bridge" level="2" seed="5" share-url="https://example.org/#p="',
    );
    await click(part(element, 'share-button'));
    const { value } = await until(() => query(element, 'input'));
    expect(value).to.match(/^https:\/\/example.org\/#p=p1\./);
    expect(parsePuzzle(value)).to.deep.equal(generatePuzzle({ kind: 'bridge', level: 2, seed: 5 }));
  });
});
