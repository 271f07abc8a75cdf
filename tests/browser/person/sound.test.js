import { expect, openHost, query, rendered, until } from '../board/support.js';

/** A browser that holds sound back until `allow` is called, with a clock that the test moves. */
const PAGE = `<script>
  notes = 0;
  now = 0;
  performance.now = () => now;
  Object.defineProperty(navigator, 'userActivation', { value: undefined });
  const allowed = new Promise((resolve) => (allow = resolve));
  const chain = new Proxy(function () {}, { get: () => chain, apply: () => chain, construct: () => chain });
  AudioContext = class {
    state = 'suspended';
    currentTime = 0;
    resume = () => allowed.then(() => void (this.state = 'running'));
  };
  GainNode = chain;
  OscillatorNode = function () {
    notes++;
    return chain;
  };
</script><script src="hexacodo.js"></script><hexacodo-board players="human human" hands="open" seed="1"></hexacodo-board>`;

describe('a person who has turned sounds on', () => {
  it('does not hear, at their first gesture, all that happened before it', async () => {
    localStorage.setItem('hexacodo:settings', '{"version":1,"sounds":true}');
    const { frame } = await openHost({ html: PAGE });
    const [page, board] = [frame.contentWindow, query(frame, 'hexacodo-board')];
    const move = async () => {
      board.play(board.game.legalMoves()[0]);
      await rendered(board);
    };
    for (; page.now < 3000; page.now += 1000) await move();
    page.allow();
    await rendered(board);
    expect(page.notes).to.equal(0);
    await move();
    await until(() => page.notes > 0);
  });
});
