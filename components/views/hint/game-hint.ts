import { seriesIn } from '../../../src/tiles.js';
import type { Candidate, Hint } from '../../../src/types.js';
import type { Messages } from '../../locales/en.js';
import type { LaidTiles } from '../../models/types.js';
import { tileName } from '../tile/describe.js';
import { explain, nameMove, pictureOf } from './candidate.js';
import type { HintCandidate, HintPlan, HintStep } from './hint.js';

const SHOWN_CANDIDATES = 3;

type Chance = Pick<Candidate, 'winRate' | 'margin'>;

/** Noise must not seem to rank moves. Those that are as good share one figure, and no other passes the best by luck. */
function chanceOnShow(candidate: Candidate, shown: Candidate[]): Chance {
  const equals = shown.filter(({ reason }) => reason.code === 'as-good');
  if (equals.includes(candidate)) {
    return {
      winRate: equals.reduce((sum, { winRate }) => sum + winRate, 0) / equals.length,
      margin: Math.max(...equals.map(({ margin }) => margin)),
    };
  }
  if (candidate === shown[0]) return candidate;
  const { winRate, margin } = candidate;
  const best = chanceOnShow(shown[0]!, shown).winRate;
  return { winRate: winRate - margin <= best ? Math.min(winRate, best) : winRate, margin };
}

/** A hint in three steps: the tile, then the cell, then the reason and the other candidates, each with its own. */
export function planGameHint(words: Messages, table: LaidTiles, { move: best, candidates }: Hint): HintPlan {
  const { tryTile, tryCell, percent, margin: plusOrMinus, measured } = words.hint;
  const shown = candidates.slice(0, SHOWN_CANDIDATES);
  // A margin is rounded up, so that it never promises more than was measured.
  const marginOf = ({ margin }: Chance): string => (margin ? plusOrMinus(Math.ceil(margin * 100)) : '');
  const inFull = (chance: Chance): string => `${percent(chance.winRate)} ${marginOf(chance)}`.trim();

  const chips = shown.map((candidate): HintCandidate => {
    const { move } = candidate;
    const [chance, name] = [chanceOnShow(candidate, shown), nameMove(words, table, move)];
    const step = explain(words, table, candidate, best);
    const own = inFull(chance) === inFull(candidate) ? '' : `. ${measured(inFull(candidate))}`;
    return {
      step: move.kind === 'place' ? { ...step, series: move.series, isAnswer: true } : step,
      label: `${inFull(chance)}, ${name}${own}`,
      text: move.kind === 'place' ? percent(chance.winRate) : `${percent(chance.winRate)} ${name}`,
      detail: marginOf(chance),
      picture: pictureOf(table, move),
    };
  });
  const leadingUp: HintStep[] = [];
  if (best.kind === 'place') {
    const { series } = best;
    const notes = [`${nameMove(words, table, best)}.`];
    leadingUp.push(
      { text: tryTile(tileName(words, seriesIn(table.tiles, series))), series },
      { text: tryCell, notes, series, ghost: best, marked: [best], isAnswer: true },
    );
  }
  return { steps: [...leadingUp, chips[0]!.step], candidates: chips.length > 1 ? chips : undefined };
}
