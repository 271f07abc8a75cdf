import { html, type TemplateResult } from 'lit';
import type { Review } from '../../models/replay/types.js';

/** The chances move by move, on the same scale as the slider below. */
export function renderChart(
  { decisions, mistakes }: Review,
  step: number,
  steps: number,
  label: string,
): TemplateResult {
  const x = (at: number): number => (100 * at) / steps;
  const y = (chance: number): number => 100 - 100 * chance;
  const points = decisions.map(({ turn, played }) => `${x(turn)} ${y(played.winRate)}`);
  const losses = mistakes.map(
    ({ turn, best, played }) => `M${x(turn)} ${y(best.winRate)}V${y(played.winRate)}`,
  );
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
    <path class="loss" d=${losses.join('')} />
  </svg>`;
}
