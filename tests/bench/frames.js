// The longest frame of each move on a phone-sized table of 48 tiles, beside that of an earlier commit.
import { parseArgs } from 'node:util';
import { launchChromium } from '../../scripts/browsers/playwright.js';
import { scriptAt } from './baseline.js';
import { formatRatios, machine, median, medianInterval, printTable } from './stats.js';

const TILES = 48;
const ANIMATION_MS = 900;
/** Frames come in steps of 16.7 ms, so one over this has missed a step. */
const LONG_FRAME_MS = 32;
const SLOWDOWNS = [1, 4];
const ACTIONS = ['Choose a tile', 'Lay it'];

const { values: options } = parseArgs({
  options: { baseline: { type: 'string', default: 'ae50568' }, moves: { type: 'string', default: '30' } },
});

/** In the page: plays on until the table is large and a tile can be laid. */
function fillTable(tiles) {
  const board = document.querySelector('hexacodo-board');
  const count = (game) => game.toSetup().board.split(' ').length;
  const canLay = (game) => game.legalMoves()[0].kind === 'place';
  board.newGame({ seed: 3 });
  while (count(board.game) < tiles || !canLay(board.game)) board.play(board.game.legalMoves().at(-1));
}

/** In the page: chooses a tile, lays it and takes it back, and gives the longest frame of the first two. */
async function measureMove(pause) {
  async function longestFrame(action) {
    let previous = await new Promise(requestAnimationFrame).then(() => performance.now());
    let longest = 0;
    setTimeout(action);
    for (const end = previous + pause; previous < end;) {
      await new Promise(requestAnimationFrame);
      longest = Math.max(longest, performance.now() - previous);
      previous = performance.now();
    }
    return longest;
  }

  const board = document.querySelector('hexacodo-board');
  const { series } = board.game.legalMoves()[0];
  const played = board.game.history.length;
  const click = (selector) => () => board.shadowRoot.querySelector(selector).click();
  const frames = [
    await longestFrame(click(`[data-series="${series}"]`)),
    await longestFrame(click('[part~="target"]')),
  ];
  if (board.game.history.length !== played + 1) throw new Error('The clicks laid no tile.');
  await longestFrame(() => board.undo());
  return frames;
}

async function openBoard(browser, script) {
  const page = await browser.newPage({ viewport: { width: 390, height: 740 } });
  await page.setContent(`<hexacodo-board players="${'human '.repeat(6)}" hand-size="10" hands="open">`);
  await page.addScriptTag({ path: script });
  await page.evaluate(fillTable, TILES);
  await page.waitForTimeout(ANIMATION_MS);
  const session = await page.context().newCDPSession(page);
  const slowDown = (rate) => session.send('Emulation.setCPUThrottlingRate', { rate });
  // A page that is slowed keeps a core busy even at rest, which would disturb the other.
  return async (rate) => {
    await slowDown(rate);
    const frames = await page.evaluate(measureMove, ANIMATION_MS);
    await slowDown(1);
    return frames;
  };
}

function formatTimes(times) {
  const [low, high] = medianInterval(times).map(Math.round);
  return `${Math.round(median(times))} ms (${low} to ${high})`;
}

const scripts = [scriptAt(options.baseline), 'dist/hexacodo.js'];
const browser = await launchChromium();
try {
  const [playBefore, playNow] = [await openBoard(browser, scripts[0]), await openBoard(browser, scripts[1])];
  const rows = [];
  for (const rate of SLOWDOWNS) {
    const pairs = [];
    for (let move = 0; move < Number(options.moves); move++)
      pairs.push([await playBefore(rate), await playNow(rate)]);
    for (const [index, action] of ACTIONS.entries()) {
      const [before, now] = [0, 1].map((side) => pairs.map((pair) => pair[side][index]));
      rows.push([
        action,
        `${rate}×`,
        formatTimes(before),
        formatTimes(now),
        formatRatios(before.map((time, move) => time / now[move])),
        `${now.filter((time) => time > LONG_FRAME_MS).length} of ${now.length}`,
      ]);
    }
  }
  console.log(`${machine()}, Chromium ${browser.version()}`);
  printTable(
    ['Action', 'CPU slowed', options.baseline, 'Now', 'Shorter by', `Now over ${LONG_FRAME_MS} ms`],
    rows,
  );
} finally {
  await browser.close();
}
