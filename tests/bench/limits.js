// Time and memory at the usual size and at ten times that, and how fast input past a limit is refused.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { checkPlacement, formatRecord, Game, Match, parseRecord } from '../../dist/index.js';
import { withScriptPage } from './page.js';
import { formatRatios, machine, median, printTable } from './stats.js';

const PAIRS = 11;

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');

/** The time of `make`, and the memory that what it returns holds on to. */
function measure(make, copies) {
  collect();
  const before = process.memoryUsage().heapUsed;
  const start = performance.now();
  const kept = Array.from({ length: copies }, make);
  const ms = (performance.now() - start) / copies;
  collect();
  return { ms, bytes: (process.memoryUsage().heapUsed - before) / kept.length };
}

function openMatch(rounds) {
  const match = new Match({ players: 4, seed: 1 });
  for (let round = 0; round < rounds; round++) match.addRound({ hands: ['12', '', 'P3', 'C'] });
  return Match.fromJSON(JSON.stringify(match));
}

/** Seats that draw the whole reserve first make the longest rounds. */
function recordOf(moves) {
  const game = new Game({ players: 6, seed: 1, rules: { handSize: 2, draw: 'free' } });
  for (let turn = 0; turn < moves; turn++) game.play(game.legalMoves().at(-1));
  return formatRecord(game);
}

/** Runs in the page. */
async function showDiagrams(count) {
  const start = performance.now();
  document.body.innerHTML =
    '<hexacodo-board mode="diagram" position="1r0@0,0 1r3@1,0 Cr0@2,0"></hexacodo-board>'.repeat(count);
  await Promise.all([...document.body.children].map((board) => board.updateComplete));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}

async function measureDiagrams(page, session, count) {
  const heap = async () => {
    await session.send('HeapProfiler.collectGarbage');
    const { usedSize, embedderHeapUsedSize = 0 } = await session.send('Runtime.getHeapUsage');
    return usedSize + embedderHeapUsedSize;
  };
  await page.evaluate(showDiagrams, 0);
  const before = await heap();
  const ms = await page.evaluate(showDiagrams, count);
  return { ms, bytes: (await heap()) - before };
}

async function compare(name, usual, run) {
  await run(10 * usual);
  const pairs = [];
  while (pairs.length < PAIRS) pairs.push([await run(usual), await run(10 * usual)]);
  const ratios = (key) =>
    formatRatios(
      pairs.map(([small, large]) => large[key] / small[key]),
      1,
    );
  const times = [0, 1].map((size) => median(pairs.map((pair) => pair[size].ms)).toFixed(2)).join(' and ');
  return [`${name}: ${usual} and ${10 * usual}`, times, ratios('ms'), ratios('bytes')];
}

console.log(machine());
const records = { 10: recordOf(10), 100: recordOf(100) };
printTable(
  ['Job', 'ms', 'Time ratio (95% interval)', 'Memory ratio'],
  [
    await compare('Rounds of a match, saved and opened', 10, (rounds) =>
      measure(() => openMatch(rounds), 100),
    ),
    await compare('Moves of a record, opened', 10, (moves) =>
      measure(() => parseRecord(records[moves]), 100),
    ),
    await withScriptPage(async (page) => {
      const session = await page.context().newCDPSession(page);
      return compare('Diagrams on a page', 30, (count) => measureDiagrams(page, session, count));
    }),
  ],
);

const huge = '1r0@0,0 '.repeat(50e6 / 8);
const start = performance.now();
try {
  checkPlacement(huge, '1r0@0,0');
} catch (error) {
  console.log(`50 MB of board: "${error.code}" after ${(performance.now() - start).toFixed(2)} ms.`);
}
