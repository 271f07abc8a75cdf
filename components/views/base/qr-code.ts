// Only the room and the site draw these. No entry without the room may import this file.
import { html, type TemplateResult } from 'lit';
import { encode } from 'uqr';

/** What the largest QR code holds, at the lowest level of error correction. */
export const MAX_QR_BYTES = 2953;
/** A scanner needs four light squares all round. */
const QUIET_ZONE = 4;

/** The dark squares, as one rectangle for each run in a row. */
function pathOf(rows: boolean[][]): string {
  return rows
    .flatMap((row, y) =>
      [...row.map(Number).join('').matchAll(/1+/g)].map(
        ({ index, 0: run }) => `M${index} ${y}h${run.length}v1h-${run.length}z`,
      ),
    )
    .join('');
}

/** It is black on white in every theme, and as wide as its parent. There is none for a text that is too long. */
export function qrCode(text: string, label: string): TemplateResult | undefined {
  if (new TextEncoder().encode(text).length > MAX_QR_BYTES) return undefined;
  const { size, data } = encode(text, { ecc: 'L', boostEcc: true, border: QUIET_ZONE });
  return html`<svg
    class="qr-code"
    role="img"
    aria-label=${label}
    viewBox="0 0 ${size} ${size}"
    shape-rendering="crispEdges"
  >
    <rect width=${size} height=${size} fill="#fff" />
    <path d=${pathOf(data)} fill="#000" />
  </svg>`;
}
