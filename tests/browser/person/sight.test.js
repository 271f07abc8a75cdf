import {
  afterTest,
  emulate,
  expect,
  frames,
  itWith,
  mountSetup,
  part,
  query,
  queryAll,
  settled,
  takeTurn,
} from '../board/support.js';
import { marksOn, switchOn } from '../tile/support.js';

const FILLS = ['198, 47, 59', '31, 95, 191', '169, 176, 184', '23, 122, 80', '255, 225, 77', '247, 148, 50'];
const SETUP = { board: '1r0@0,0 Pr0@2,0 Cr0@4,0', hands: ['12', '3'], reserve: '4' };

const tile = (board, series) => part(board, `tile series-${series}`);

const fills = (root) => queryAll(root, '.triangle').map((triangle) => getComputedStyle(triangle).fill);

/** How many different marks a tile shows, wherever they are drawn. */
const marks = (root) => new Set(marksOn(root, '.pips, .emblems')).size;

describe('a person who cannot tell the colours apart', () => {
  it('gets a mark for each colour, on the colours joker too', async () => {
    const board = await mountSetup(SETUP);
    expect([marks(tile(board, '1')), marks(tile(board, 'C'))]).to.deep.equal([1, 0]);
    await switchOn(board, 'shapes');
    expect([marks(tile(board, '1')), marks(tile(board, 'C'))]).to.deep.equal([6, 6]);
    await switchOn(board, 'digits');
    expect(marksOn(tile(board, '1'), '.numerals')).to.have.length(6);
    expect(marks(tile(board, '1'))).to.equal(6);
  });

  for (const medium of ['print', 'forcedColours']) {
    itWith('media', `gets them unasked with ${medium}`, async () => {
      const board = await mountSetup(SETUP);
      await emulate({ [medium]: true });
      expect(marks(tile(board, '1'))).to.equal(6);
    });
  }
});

describe('a person with dark or forced colours', () => {
  for (const media of [{ dark: true }, { dark: true, forcedColours: true }]) {
    itWith('media', `sees the same tiles with ${Object.keys(media).join(' and ')}`, async () => {
      const board = await mountSetup(SETUP);
      const felt = () => getComputedStyle(part(board, 'table')).backgroundColor;
      const light = felt();
      await emulate(media);
      expect(felt()).to.not.equal(light);
      expect(fills(tile(board, '1'))).to.deep.equal(FILLS.map((fill) => `rgb(${fill})`));
      expect(fills(tile(board, 'P'))).to.deep.equal(Array(6).fill('rgb(255, 253, 247)'));
      // This is what keeps a browser's own dark mode off the tiles.
      expect(getComputedStyle(query(board, '.art')).colorScheme.split(' ')).to.have.members([
        'only',
        'light',
      ]);
    });
  }
});

describe('a person who asks for reduced motion', () => {
  async function animationsOfAWinningMove(reducedMotion) {
    await emulate({ reducedMotion });
    const board = await mountSetup({ board: '1r0@0,0', hands: ['1', '3'] });
    const seen = new Set();
    const sampling = setInterval(() => board.shadowRoot.getAnimations().forEach((one) => seen.add(one)));
    await takeTurn(board);
    await frames(2);
    await settled(board);
    clearInterval(sampling);
    return seen.size;
  }

  itWith('media', 'sees nothing move', async () => {
    expect(await animationsOfAWinningMove(true)).to.equal(0);
  });

  itWith('media', 'is the only one who does not', async () => {
    expect(await animationsOfAWinningMove(false)).to.be.above(0);
  });
});

describe('sounds', () => {
  it('are off until the person asks for them', async () => {
    const { start } = OscillatorNode.prototype;
    let notes = 0;
    OscillatorNode.prototype.start = () => notes++;
    OscillatorNode.prototype.stop = () => undefined;
    // With no sound card, a browser may never start its audio.
    Object.defineProperty(AudioContext.prototype, 'state', { value: 'running', configurable: true });
    afterTest(() => {
      delete AudioContext.prototype.state;
      OscillatorNode.prototype.start = start;
      delete OscillatorNode.prototype.stop;
    });
    const board = await mountSetup();
    await takeTurn(board);
    expect(notes).to.equal(0);
    await switchOn(board, 'sounds');
    await takeTurn(board);
    expect(notes).to.be.above(0);
  });
});
