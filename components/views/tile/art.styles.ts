import { css } from 'lit';

export const artStyles = css`
  .frame {
    --pip: #1d1c22;
    --tile: 44px;
  }
  .art {
    position: relative;
    display: flow-root;
    width: 100%;
    pointer-events: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    /* The colours are the game: neither a forced dark mode nor forced colours may change them. */
    color-scheme: only light;
    forced-color-adjust: none;
  }
  .art svg {
    display: block;
    width: 100%;
    overflow: visible;
  }
  /*
   * Where Chromium forces dark on a light system, it ignores the scheme, and recolours any picture that is small enough to
   * be an icon. So the tile lies at the foot of a tall, empty one. It grows upwards, where no page can scroll.
   */
  .forced-dark svg {
    height: calc(1.16 * var(--tile) + 400px);
    margin-top: calc(116% - 1.16 * var(--tile) - 400px);
  }
  .dark-probe {
    position: absolute;
    color: CanvasText;
    color-scheme: only light;
    transition: color 1ms;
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
  .side {
    fill: #b9aa88;
    stroke: #3a332866;
    stroke-width: 2;
  }
  .triangle {
    fill: var(--fill);
  }
  .lines {
    fill: none;
    stroke: #2a251c80;
  }
  .colourless .lines {
    stroke: #5d574c;
    stroke-width: 1.3;
  }
  .back {
    fill: #f1e8d2;
    stroke: #5d574c;
  }
  .motif {
    fill: none;
    stroke: #cdbf9f;
    stroke-width: 4;
    transform: scale(0.72);
  }
  .light {
    --pip: #fff;
  }
  .pips {
    fill: var(--pip);
  }
  .numerals,
  .emblems {
    fill: none;
    stroke: var(--pip);
    stroke-width: 3.8;
  }
  .emblems {
    stroke-width: 1.8;
  }
  .label {
    position: absolute;
    inset: 0;
    width: 1.3em;
    height: 1.3em;
    margin: auto;
    border-radius: 50%;
    background: #fff;
    box-shadow: 0 0 0 0.04em #1d1c22;
    color: #1d1c22;
    font-size: calc(var(--tile) * 0.29);
    font-weight: 700;
    line-height: 1.3;
    text-align: center;
    -webkit-user-select: none;
    user-select: none;
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
  }
  .label.alone {
    width: 1.08em;
    height: 1.08em;
    font-size: calc(var(--tile) * 0.52);
    line-height: 1.08;
  }
  /* On paper a tile is flat, to be cut out. A photocopier loses lines that are thin or grey. */
  @media print {
    .side {
      display: none;
    }
    .art .lines {
      stroke: #000;
      stroke-width: 1.8;
    }
  }
`;
