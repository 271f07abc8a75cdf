// The statistics that the benchmarks share.
import { cpus } from 'node:os';

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

export function quantile(values, share) {
  const sorted = [...values].sort((a, b) => a - b);
  const at = (sorted.length - 1) * share;
  return sorted[Math.floor(at)] + (sorted[Math.ceil(at)] - sorted[Math.floor(at)]) * (at % 1);
}

export const median = (values) => quantile(values, 0.5);

/** A 95% interval for the median, from the order of the values alone. */
export function medianInterval(values) {
  const spread = Math.min(0.5, 0.98 / Math.sqrt(values.length));
  return [quantile(values, 0.5 - spread), quantile(values, 0.5 + spread)];
}

/** Half the width of a 95% interval for the mean. */
export function margin(values) {
  const centre = mean(values);
  return 1.96 * Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) / (values.length - 1));
}

export const percent = (share) => `${(100 * share).toFixed(1)}%`;

/** Such as `1.52× (1.49 to 1.55)`. */
export function formatRatios(ratios, digits = 2) {
  const [low, high] = medianInterval(ratios).map((value) => value.toFixed(digits));
  return `${median(ratios).toFixed(digits)}× (${low} to ${high})`;
}

export function printTable(header, rows) {
  const lines = [header, header.map(() => '---'), ...rows];
  console.log(`\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}\n`);
}

export const machine = () => `${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}`;
