// Which reasons hints give, and whether moves that are called as good really are.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { formatMove, hint } from '../../../dist/index.js';
import { releaseAt } from '../baseline.js';
import { margin, mean, percent, printTable } from '../stats.js';
import { sampleViews } from './views.js';

const LONGER = 25;
const AS_GOOD = 0.03;

const shareOf = (facts) => `${percent(mean(facts))} ± ${(100 * margin(facts)).toFixed(1)}`;

export async function measureReasons({ rounds = 60, baseline }) {
  const old = await import(pathToFileURL(join(releaseAt(baseline), 'dist/index.js')));
  const views = sampleViews(2, rounds);
  const hints = views.map((view, seed) => hint(view, { seed }));
  const oldCodes = views.map((view, seed) => old.hint(view, { seed }).reason.code);
  const codes = hints.map(({ reason }) => reason.code);
  printTable(
    [`Reason, in ${views.length} hints with a choice`, baseline, 'Today'],
    [...new Set(['search', ...codes, ...oldCodes])].map((code) => [
      code,
      ...[oldCodes, codes].map((all) => shareOf(all.map((each) => each === code))),
    ]),
  );

  const claims = hints.flatMap(({ reason, candidates, playouts }, index) => {
    if (reason.code !== 'as-good') return [];
    const longer = hint(views[index], { seed: 'longer', playouts: LONGER * playouts });
    const chances = new Map(longer.candidates.map(({ move, winRate }) => [formatMove(move), winRate]));
    const found = candidates
      .filter((candidate) => candidate.reason.code === 'as-good')
      .map(({ move }) => chances.get(formatMove(move)));
    const isOpen = found[0] > 0.1 && found[0] < 0.9;
    return [
      { holds: Math.max(...found) - Math.min(...found) <= AS_GOOD, isOpen, hasCause: !!reason.because },
    ];
  });
  printTable(
    [
      'Hints that say “as good”',
      'Count',
      `Within 3 points in a search ${LONGER}× longer`,
      'With a further reason',
    ],
    [
      ['All', claims],
      ['With a chance from 10 to 90%', claims.filter(({ isOpen }) => isOpen)],
    ].map(([name, some]) => [
      name,
      some.length,
      ...['holds', 'hasCause'].map((key) => shareOf(some.map((claim) => claim[key]))),
    ]),
  );
}
