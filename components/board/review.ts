import { html, svg, type TemplateResult } from 'lit';
import { formatMove } from '../../src/notation/moves.js';
import { hintAsync } from '../../src/solver/hint.js';
import type { Hint, Move } from '../../src/types.js';
import { seedOf } from './bots.js';
import type { Recording } from './recording.js';

/** One decision of a seat, judged by what it knew then. */
export interface Decision {
  /** How many turns came before it. */
  step: number;
  /** The chances of winning after the move that was played, and after the best one. */
  played: number;
  best: number;
  better: Move;
}

/** A smaller gap between two chances is within the noise of the search. */
const CLEARLY_BETTER = 0.05;

export function judge(step: number, move: Move, { move: better, candidates }: Hint): Decision {
  const best = candidates[0]!.winRate;
  // The search leaves out a move only when another is the same on a board that is turned, as openings are.
  const twin = ({ move: other }: { move: Move }): boolean =>
    other.kind === 'place' && move.kind === 'place' && other.series === move.series;
  const own =
    candidates.find((other) => formatMove(other.move) === formatMove(move)) ?? candidates.find(twin);
  return { step, played: Math.min(own?.winRate ?? best, best), best, better };
}

/** Weighs each move of a seat in turn. */
export async function* decisionsOf(
  { turns, gameAt }: Recording,
  seat: number,
  signal: AbortSignal,
): AsyncGenerator<Decision> {
  for (const [step, turn] of turns.entries()) {
    if (turn.seat !== seat) continue;
    const view = gameAt!(step).view(seat);
    const hint = await hintAsync(view, { seed: seedOf(view), signal });
    signal.throwIfAborted();
    yield judge(step, turn.move, hint);
  }
}

/** The decision that cost the most, if one clearly cost something. */
export function turningPoint(decisions: Decision[]): Decision | undefined {
  const cost = ({ best, played }: Decision): number => best - played;
  return decisions
    .filter((decision) => cost(decision) >= CLEARLY_BETTER)
    .sort((a, b) => cost(b) - cost(a))[0];
}

/** The chances move by move, on the same scale as the slider below. */
export function renderChart(
  decisions: Decision[],
  step: number,
  steps: number,
  label: string,
): TemplateResult {
  const x = (at: number): number => (100 * at) / steps;
  const y = (chance: number): number => 100 - 100 * chance;
  const points = decisions.map((decision) => `${x(decision.step)} ${y(decision.played)}`);
  const turning = turningPoint(decisions);
  return html`<svg
    class="chart"
    part="chart"
    viewBox="0 0 100 100"
    preserveAspectRatio="none"
    role="img"
    aria-label=${label}
  >
    <path class="guide" d="M0 50h100M${x(step)} 0v100" />
    <polyline points=${points.join(' ')} />
    <path class="dots" d=${points.map((point) => `M${point}h.01`).join('')} />
    ${turning && svg`<path class="loss" d="M${x(turning.step)} ${y(turning.best)}V${y(turning.played)}" />`}
  </svg>`;
}
