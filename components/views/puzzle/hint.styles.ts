import { css } from 'lit';

export const puzzleHintStyles = css`
  .hint-buttons {
    margin-left: auto;
  }
  /* An explanation takes its room from the table, so that it never covers the marks. */
  .bar.explaining {
    align-items: end;
  }
  .bar.explaining .status {
    display: grid;
    height: auto;
    min-height: 44px;
  }
  .bar.explaining .status p {
    position: static;
    text-wrap: balance;
  }
  /* Beside many buttons in a narrow bar, it has a row of its own above them. */
  @container frame (max-width: 480px) {
    .bar.crowded {
      flex-wrap: wrap;
      row-gap: 0;
    }
    .bar.crowded .status {
      flex-basis: 100%;
      order: -1;
    }
  }
  @container frame (max-height: 440px) and (min-width: 500px) {
    .bar.explaining {
      flex-wrap: wrap;
    }
    .bar.explaining .status {
      flex-basis: 100%;
      order: -1;
    }
  }
  .line-caption {
    position: absolute;
    inset: auto 0 0;
    display: flex;
    align-items: center;
    justify-content: center;
    padding-left: 8px;
    font-size: 13px;
    line-height: 1.15;
    pointer-events: none;
  }
  .line-caption p {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: 6px;
    text-align: center;
  }
  .line-caption strong {
    display: inline-block;
  }
  .line-caption b {
    flex: none;
    padding: 4px 7px;
  }
  .line-caption .button {
    background: radial-gradient(closest-side, var(--surface) 79%, transparent 82%);
    pointer-events: auto;
  }
  .line-caption .icon {
    width: 18px;
  }
  .with-line .table .stage {
    margin-top: 6px;
    bottom: 38px;
  }
  @container frame (min-width: 600px) and (min-height: 441px) {
    .line-caption {
      padding-left: 44px;
      font-size: 15px;
    }
  }
  .imagined {
    opacity: 1;
    animation: appear 0.3s;
  }
  .badge,
  .area,
  .crossed,
  .dotted,
  .ringed {
    z-index: 2;
    /* A mark is never drawn smaller than on a tile of 40 pixels. */
    --enlarged: max(1, 0.4 / var(--scale, 1));
  }
  .badge {
    z-index: 3;
  }
  .badge span {
    display: flex;
    align-items: center;
    justify-content: center;
  }
  .badge b {
    flex: none;
    min-width: 1.25em;
    padding: 0 0.15em;
    box-shadow: 0 0 0 0.12em var(--surface);
    font-size: calc(26px * var(--enlarged));
    line-height: 1.25;
    text-align: center;
  }
  /* These sit on the top and bottom corners, clear of the name of the series and of the pips. */
  .badge:is(.yours, .theirs) b {
    margin-top: -106px;
  }
  .badge.low b {
    margin-top: 106px;
  }
  .yours b,
  b.yours {
    border-radius: 1em;
    background: var(--accent);
    color: var(--on-accent);
    forced-color-adjust: none;
  }
  .theirs b,
  b.theirs {
    border-radius: 0.1em;
    background: var(--ink);
    color: var(--surface);
    forced-color-adjust: none;
  }
  .badge.candidate b {
    max-width: 130%;
    border-radius: 0.6em;
    background: var(--surface);
    box-shadow: 0 0 0 0.1em var(--accent);
    color: var(--accent);
    line-height: 1.1;
  }
  .badge.gap-number b {
    box-shadow: none;
    color: var(--fault);
    font-size: calc(36px * var(--enlarged));
  }
  .area .outline {
    stroke: var(--fault);
    stroke-width: calc(5px * var(--enlarged));
  }
  .area.start .outline {
    stroke: var(--accent);
  }
  .area .halo {
    stroke: var(--surface);
    stroke-width: calc(9px * var(--enlarged));
  }
  .area .inside {
    stroke: none;
  }
  .area.gap .inside {
    fill: var(--fault);
    fill-opacity: 0.16;
  }
  :is(.crossed, .ringed) .outline {
    stroke-width: 9;
  }
  .dotted .outline {
    fill: var(--fault);
    stroke: none;
  }
  .crossed .outline {
    stroke: var(--fault);
  }
`;
