// The reasons that are counted in playouts: what happens more often after one move than after its rival.
import type { Reason, ReasonCode } from '../types.js';
import type { Knowledge } from '../view.js';
import { COUNT, MOST_DRAWS } from '../wasm/solver.js';
import { compare, type Tally } from './tally.js';

interface CountedEvent extends Pick<Reason, 'series' | 'count'> {
  code: ReasonCode;
  /** Its place among the counts. */
  index: number;
  /** How well a gap in it explains a gap in wins. What comes soon explains most. Negative for what is bad. */
  weight: number;
  words: string;
}

/** A gap must be this many standard errors wide, since the widest of many is picked. */
const CLEAR = 2.5;
/** A narrower gap is told in hundredths, where tenths would hide it or blow it up. */
const WIDE_GAP = 0.15;

/** @param side 1 for what speaks for the move, and -1 for what speaks against it. */
export function countedReason(
  knowledge: Knowledge,
  tally: Tally,
  rival: Tally,
  side: 1 | -1,
): Reason | undefined {
  const [widest] = eventsOf(knowledge, [tally, rival])
    .map((event) => ({ event, ...compare(tally, rival, event.index) }))
    .filter(({ event, gap, error }) => gap * side * Math.sign(event.weight) > Math.max(CLEAR * error, 0.01))
    .sort((a, b) => side * (b.gap * b.event.weight - a.gap * a.event.weight));
  if (!widest) return undefined;

  const { code, words, series, count } = widest.event;
  const outOf = Math.abs(widest.gap) < WIDE_GAP ? 100 : 10;
  const times = Math.round(widest.own * outOf);
  const insteadOf = Math.round(widest.rival * outOf);
  const { move } = tally;
  return {
    code,
    message: `${words} ${times} ${times === 1 ? 'time' : 'times'} in ${outOf} instead of ${insteadOf}.`,
    cells: move.kind === 'place' ? [{ q: move.q, r: move.r }] : [],
    ...(series && { series }),
    ...(count && { count }),
    counted: { times, insteadOf, outOf, rival: { ...rival.move } },
  };
}

function eventsOf({ hand, rules, reserveSize }: Knowledge, tallies: Tally[]): CountedEvent[] {
  const verb = reserveSize ? 'draw' : 'pass';
  const draws = (code: ReasonCode, first: number, weight: number, who: string): CountedEvent[] =>
    Array.from({ length: MOST_DRAWS }, (_, more) => ({
      code,
      index: first + more,
      weight: weight / (1 + more / 2),
      count: more + 1,
      words: `${who} must ${verb}${more ? ` on at least ${more + 1} turns` : ''} before the end`,
    }));
  const isKept = (series: string): boolean =>
    tallies.every(({ move }) =>
      (move.kind === 'place' ? hand.replace(move.series, '') : hand).includes(series),
    );
  const places = rules.tiles.flatMap(({ series }, index): CountedEvent[] => {
    const words = `At your next turn, series ${series} has a place`;
    return isKept(series)
      ? [{ code: 'keeps-place', index: COUNT.hadPlace + index, weight: 0.5, series, words }]
      : [];
  });
  return [
    { code: 'next-draws', index: COUNT.nextStuck, weight: 2, words: `The next player must ${verb}` },
    {
      code: 'saves-joker',
      index: COUNT.jokerLast,
      weight: 0.5,
      words: 'You save a joker for your last tile',
    },
    ...places,
    ...draws('you-draw', COUNT.ownStuck, -1, 'You'),
    ...draws('others-draw', COUNT.othersStuck, 1, 'The others'),
  ];
}
