// How long the board holds the main thread for each move, on a phone-sized table of 48 tiles or more.
import { chromium } from 'playwright-core';
import { chromiumArguments, findChromium } from '../../scripts/browsers/find.js';
import { machine, median, medianInterval, printTable } from './stats.js';

const TILES = 48;
const MOVES = 30;
const ANIMATION_MS = 900;
const LONG_FRAME_MS = 50;
const SLOWDOWNS = [1, 4];

/** In the page: chooses a tile, lays it and takes it back, and gives the longest frame of each move. */
async function measure({ tiles, moves, pause }) {
  const board = document.querySelector('hexacodo-board');
  const count = (game) => game.toSetup().board.split(' ').length;
  const canLay = (game) => game.legalMoves()[0].kind === 'place';
  board.newGame({ seed: 3 });
  while (count(board.game) < tiles || !canLay(board.game)) board.play(board.game.legalMoves().at(-1));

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

  const { series } = board.game.legalMoves()[0];
  const click = (selector) => () => board.shadowRoot.querySelector(selector).click();
  const frames = { 'Choose a tile': [], 'Lay it': [] };
  await longestFrame(() => {});
  for (let move = 0; move < moves; move++) {
    frames['Choose a tile'].push(await longestFrame(click(`[data-series="${series}"]`)));
    frames['Lay it'].push(await longestFrame(click('[part~="target"]')));
    await longestFrame(() => board.undo());
  }
  return frames;
}

const browser = await chromium.launch({ executablePath: findChromium(), args: chromiumArguments() });
try {
  const page = await browser.newPage({ viewport: { width: 390, height: 740 } });
  await page.setContent(`<hexacodo-board players="${'human '.repeat(6)}" hand-size="10" hands="open">`);
  await page.addScriptTag({ path: 'dist/hexacodo.js' });
  const session = await page.context().newCDPSession(page);
  const rows = [];
  for (const rate of SLOWDOWNS) {
    await session.send('Emulation.setCPUThrottlingRate', { rate });
    const frames = await page.evaluate(measure, { tiles: TILES, moves: MOVES, pause: ANIMATION_MS });
    for (const [action, times] of Object.entries(frames)) {
      const [low, high] = medianInterval(times).map(Math.round);
      const long = times.filter((time) => time > LONG_FRAME_MS + 1).length;
      rows.push([
        action,
        `${rate}×`,
        `${Math.round(median(times))} ms (${low} to ${high})`,
        `${long} of ${MOVES}`,
      ]);
    }
  }
  console.log(`${machine()}, Chromium ${browser.version()}`);
  printTable(
    ['Action', 'CPU slowed', 'Longest frame, median', `With a frame over ${LONG_FRAME_MS} ms`],
    rows,
  );
} finally {
  await browser.close();
}
