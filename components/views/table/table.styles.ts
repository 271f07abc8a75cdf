import { css } from 'lit';

export const tableStyles = css`
  .table {
    position: relative;
    min-height: 80px;
    border: 1px solid transparent;
    border-radius: calc(var(--radius) * 0.7);
    background: var(--table);
    box-shadow: inset 0 1px 4px #0002;
    container: table / size;
    break-inside: avoid;
  }
  .felt {
    position: absolute;
    isolation: isolate;
    inset: 0;
    overflow: hidden;
    border-radius: inherit;
    touch-action: pan-x pan-y;
    -webkit-user-select: none;
    user-select: none;
  }
  /* Unlike a hidden overflow, a clipped one cannot be scrolled by the focus. */
  @supports (overflow: clip) {
    .felt {
      overflow: clip;
    }
  }
  /* Only print needs these inside. They change with each move, and would restyle every shape of every tile. */
  @media screen {
    .felt {
      --area-x: 0;
      --area-y: 0;
      --columns: 0;
      --rows: 0;
    }
  }
  /* These restyle every shape of every tile, so the close-up of each move does without them. */
  .moved .felt {
    touch-action: none;
    cursor: grab;
  }
  /* The board is fitted to the stage, which leaves room for the zoom buttons. */
  .stage {
    position: absolute;
    inset: 36px 0 0;
    transition: inset 0.3s;
  }
  .zoom {
    position: absolute;
    top: 0;
    right: 0;
    display: flex;
  }
  .corner {
    position: absolute;
    top: 0;
    left: 0;
  }
  :is(.zoom, .corner) .button {
    background: radial-gradient(closest-side, var(--surface) 79%, transparent 82%);
  }
  :is(.zoom, .corner) .icon {
    width: 18px;
  }
  @container table (min-aspect-ratio: 3/2) and (min-height: 134px) {
    .stage {
      inset: 0 40px;
    }
    .zoom {
      flex-direction: column;
    }
  }
  @container table (max-height: 133px) {
    .stage {
      inset: 0 40px;
    }
    .zoom {
      flex-direction: column;
    }
    /* There is room for two buttons, and the last one zooms out too. */
    .zoom > :nth-child(2) {
      display: none;
    }
  }
  .still .stage {
    inset: 4px;
  }
  .still .felt {
    touch-action: auto;
  }
  .world {
    --unit: 100px;
    --tile: var(--unit);
    position: absolute;
    top: 50%;
    left: 50%;
    transition: transform 0.4s ease;
  }
  .cell {
    position: absolute;
    top: calc((var(--y) - 0.433) * var(--unit));
    left: calc((var(--x) - 0.5) * var(--unit));
    width: var(--unit);
    height: calc(0.866 * var(--unit));
    border-radius: 30%;
    /* A cell that has not changed is then neither laid out nor painted again. */
    contain: size layout style;
  }
  .cell > * {
    position: absolute;
    top: -17%;
    left: 0;
    width: 100%;
    height: 134%;
  }
  .cell:focus-visible {
    z-index: 1;
    outline: none;
  }
  .cell:focus-visible::after {
    content: '';
    position: absolute;
    inset: -22% -12%;
    border: 6px solid var(--ink);
    border-radius: 50%;
    box-shadow: 0 0 0 3px var(--surface);
    pointer-events: none;
  }
  .outline {
    overflow: visible;
    fill: none;
    stroke: var(--accent);
    stroke-width: 4;
    stroke-linecap: round;
    pointer-events: none;
  }
  .target .outline {
    stroke: var(--ink);
    stroke-opacity: 0.16;
    stroke-width: 2;
    transform: scale(0.9);
  }
  .hole .outline {
    fill: var(--surface);
    stroke-opacity: 0.6;
    stroke-dasharray: 6 7;
    transform: scale(0.96);
  }
  .lit .outline {
    fill: var(--accent);
    fill-opacity: 0.2;
    stroke: var(--accent);
    stroke-opacity: 1;
    stroke-width: 4;
    stroke-dasharray: 9 9;
  }
  .pickable {
    cursor: pointer;
  }
  .pickable::before {
    content: '';
    position: absolute;
    inset: 41% 42%;
    z-index: 1;
    border: 2px solid #fff;
    border-radius: 50%;
    background: #3a3328;
  }
  /* A label takes the place of the knob. */
  .pickable .label {
    z-index: 1;
    background: #1d1c22;
    box-shadow: 0 0 0 0.08em #fff;
    color: #fff;
  }
  .laid.same-series .label {
    background: var(--accent);
    color: var(--on-accent);
  }
  .decoration {
    pointer-events: none;
  }
  .opening,
  .series-light {
    z-index: -1;
  }
  .series-light .outline {
    fill: var(--accent);
    /* It is never thinner than on a tile of 40 pixels. */
    stroke-width: calc(24px * max(1, 0.4 / var(--scale, 1)));
    stroke-linejoin: round;
    stroke-opacity: 0.7;
  }
  .opening .outline {
    stroke: var(--ink);
    stroke-opacity: 0.15;
    stroke-width: 2;
  }
  .first .outline {
    fill: var(--accent);
    fill-opacity: 0.08;
    stroke: var(--accent);
    stroke-opacity: 0.6;
    stroke-width: 3;
    stroke-dasharray: 9 9;
    transform: scale(0.9);
  }
  .ghost,
  .marked,
  .fault {
    z-index: 1;
  }
  .imagined {
    opacity: 0.6;
  }
  .ghost .art {
    transform: scale(0.92);
  }
  .ghost .outline {
    stroke-dasharray: 9 9;
    transform: scale(1.04);
  }
  .last .outline {
    stroke: var(--ink);
    stroke-width: 3.5;
    transform: scale(1.06);
  }
  .glow .outline {
    opacity: 0;
    stroke: #fff;
    stroke-width: 10;
    filter: drop-shadow(0 0 6px #ffe14d);
    animation: glow 1s;
  }
  .marked .outline {
    stroke-width: 7;
    transform: scale(1.07);
    animation: pulse 1.2s 3;
  }
  /* A fault is never drawn smaller than on a tile of 75 pixels. */
  .fault .outline {
    --enlarged: max(1, 0.75 / var(--scale, 1));
    fill: #b3124f;
    stroke: #b3124f;
    stroke-width: calc(6px * var(--enlarged));
    color-scheme: only light;
    forced-color-adjust: none;
  }
  .fault .halo {
    stroke: #fff;
    stroke-width: calc(9px * var(--enlarged));
  }
  .fault .cross {
    stroke: #fff;
    stroke-width: 2.2;
    transform: scale(var(--enlarged));
  }
  @keyframes glow {
    30% {
      opacity: 1;
    }
  }
  /* No script runs between the layout for paper and the printing, so here the styles fit the board. */
  @media print {
    .table {
      background: none;
      box-shadow: none;
    }
    .table .stage {
      inset: 0;
    }
    .world {
      --unit: min(100cqw / var(--columns), 100cqh / var(--rows), 110px);
      transform: translate(
        calc(var(--unit) * var(--area-x) * -1),
        calc(var(--unit) * var(--area-y) * -1)
      ) !important;
    }
    .zoom,
    .corner,
    .series-light {
      display: none;
    }
  }
`;
