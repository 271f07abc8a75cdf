import { css } from 'lit';

/** The classes `digits` and `shapes`, on any ancestor, choose what the triangles show. */
export const artStyles = css`
  .frame {
    --pip: #1d1c22;
    --plain: inline;
    --shaped: none;
    --spots: inline;
    --digit: none;
  }
  .art {
    display: block;
    width: 100%;
    overflow: visible;
    pointer-events: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    /* The colours are the game: neither a forced dark mode nor forced colours may change them. */
    color-scheme: only light;
    forced-color-adjust: none;
  }
  .art g {
    fill: var(--pip);
  }
  .red {
    --fill: var(--hexacodo-red, #c62f3b);
  }
  .blue {
    --fill: var(--hexacodo-blue, #1f5fbf);
  }
  .grey {
    --fill: var(--hexacodo-grey, #a9b0b8);
  }
  .green {
    --fill: var(--hexacodo-green, #177a50);
  }
  .yellow {
    --fill: var(--hexacodo-yellow, #ffe14d);
  }
  .orange {
    --fill: var(--hexacodo-orange, #f79432);
  }
  .white {
    --fill: #fffdf7;
  }
  .red,
  .blue,
  .green {
    --pip: #fff;
  }
  .shade {
    fill: #0002;
    transform: translateY(7px) scale(1.02);
  }
  .side {
    fill: #cdbf9f;
    stroke: #4a4031;
    transform: translateY(3.5px);
  }
  .face {
    transform: translateY(-2px);
  }
  /* On paper a tile is flat, to be cut out. */
  @media print {
    .shade,
    .side {
      display: none;
    }
    .face {
      transform: none;
    }
  }
  .triangle {
    fill: var(--fill);
    stroke: #0003;
    stroke-width: 0.6;
  }
  .white .triangle {
    stroke: #6d675c;
    stroke-width: 1.2;
  }
  .bevel {
    fill: none;
    stroke: #fff4;
    stroke-width: 2;
    transform: scale(0.97);
  }
  .rim {
    fill: none;
    stroke: #3a3328;
    stroke-width: 1.2;
  }
  .back {
    fill: #f1e8d2;
  }
  .motif {
    fill: none;
    stroke: #cdbf9f;
    stroke-width: 4;
    transform: scale(0.72);
  }
  .numeral,
  .emblem {
    fill: none;
    stroke: var(--pip);
    stroke-width: 3.8;
  }
  .emblem {
    stroke-width: 0.9;
  }
  .shaped {
    display: var(--shaped);
  }
  .pips {
    display: var(--plain);
  }
  .shapes {
    --shaped: inline;
    --plain: none;
  }
  @media print, (forced-colors: active) {
    .art {
      --shaped: inline;
      --plain: none;
    }
  }
  .spots {
    display: var(--spots);
  }
  .digit {
    display: var(--digit);
  }
  /* Not by the variables: a table switches as it zooms, and they would restyle every shape of every tile. */
  .digits .spots {
    display: none;
  }
  .digits .digit {
    display: inline;
  }
`;
