import { solvePuzzle } from 'hexacodo';
import { marksOn } from '../tile/support.js';
import {
  BRIDGE,
  cellsOf,
  expect,
  FILL,
  mountPuzzle,
  parts,
  queryAll,
  statusOf,
  textOf,
  tileOn,
  WIN,
} from './support.js';

const middleOf = (element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
};

describe('the answer of a puzzle on paper', () => {
  for (const puzzle of [FILL, BRIDGE, WIN]) {
    it(`names each tile laid in a ${puzzle.kind}, jokers too, in large type on its cell`, async () => {
      const element = await mountPuzzle(puzzle, 'mode="solution"');
      const [moves] = solvePuzzle(puzzle).solutions;
      const names = parts(element, 'answer');
      expect(names.map(textOf)).to.deep.equal(moves.map(({ series }) => series));
      moves.forEach(({ q, r }, index) => {
        const [name, tile] = [names[index], tileOn(element, `${q},${r}`)];
        middleOf(name).forEach((value, axis) => expect(value).to.be.closeTo(middleOf(tile)[axis], 2));
        expect(name.offsetHeight).to.be.at.least(tile.offsetWidth / 2);
      });
      expect(queryAll(element, '.given')).to.have.length(puzzle.board.split(' ').length);
    });
  }

  it('says that the marked tile of a win is the first move, or that the first move is to pass', async () => {
    expect(statusOf(await mountPuzzle(WIN, 'mode="solution"'))).to.equal(
      'The marked tile is the first move.',
    );
    const pass = { kind: 'win', board: '1r0@0,0', hands: ['2', 'C3'], moves: 3 };
    expect(statusOf(await mountPuzzle(pass, 'mode="solution"'))).to.equal('The first move is to pass.');
  });
});

describe('the question of a puzzle on paper', () => {
  const row = (length) => ({ kind: 'fill', board: '1r0@0,0', cells: `${length - 1},0`, hand: '1' });

  it('has pips while it is small, and digits once it is large, in the hand as on the table', async () => {
    const digitsIn = async (puzzle) => marksOn(await mountPuzzle(puzzle, 'mode="print"'), '.numerals').length;
    expect([await digitsIn(row(2)), await digitsIn(row(7))]).to.deep.equal([0, 12]);
  });

  it('hides the way of a short bridge in a grid', async () => {
    const element = await mountPuzzle(
      { kind: 'bridge', board: '1r0@0,0 1r0@2,0', hand: '1' },
      'mode="print"',
    );
    expect(cellsOf(element, 'target')).to.include('1,0').and.have.length.above(14);
  });
});
