import { css } from 'lit';

export const hintStyles = css`
  .over-table {
    position: absolute;
    bottom: 8px;
    left: 8px;
    display: flex;
    gap: 4px;
    animation: appear 0.2s;
  }
  /* The board makes room, so that these buttons never hide the cell that they speak of. */
  .has-chips .stage {
    bottom: 50px;
  }
  .candidates .button {
    flex: 1;
    padding: 0 8px;
    border-radius: 12px;
    font-size: 13px;
  }
  .candidates [aria-pressed='false'] {
    background: var(--surface);
  }
  .chip {
    display: flex;
    align-items: center;
  }
  .chip .art {
    --tile: 28px;
    width: var(--tile);
    margin: 0 -34px 0 6px;
  }
  .chip .art + .button {
    padding-left: 38px;
  }
  .chip small {
    display: block;
    font-size: 11px;
    font-weight: 400;
    line-height: 1;
  }
  /* A reason may be long. It takes its room from the table, so that it never covers the chips or the marks. */
  .play:is(.comparing, .asking) .status {
    display: grid;
    height: auto;
    min-height: 44px;
  }
  .play:is(.comparing, .asking) .status p {
    position: static;
    text-wrap: balance;
  }
  @container frame (max-width: 480px) and (min-height: 541px) {
    .play.comparing .status {
      min-height: 78px;
    }
  }
  :is(.closed-cell, .closed-key) .outline {
    stroke: var(--fault);
    stroke-width: 9;
  }
  :is(.open-cell, .open-key) .outline {
    stroke-width: 9;
  }
  .legend {
    position: absolute;
    top: 4px;
    right: 134px;
    padding: 2px 6px 2px 0;
    border-radius: 8px;
    background: var(--table);
    font-size: 12px;
    line-height: 16px;
    white-space: nowrap;
    pointer-events: none;
  }
  .legend span {
    display: flex;
    height: 16px;
  }
  .legend svg {
    width: 24px;
    height: 28px;
    margin: -6px 0;
  }
  @container table (min-aspect-ratio: 3/2) {
    .legend {
      right: 46px;
    }
  }
  /* It would lie on the tiles, or under a button. */
  @container table ((min-aspect-ratio: 3/2) and (max-width: 460px)) or (max-width: 300px) {
    .legend {
      display: none;
    }
  }
  @container frame (max-height: 440px) and (min-width: 500px) {
    .play.comparing .status {
      font-size: 13px;
    }
    .play.comparing .bar {
      align-items: end;
    }
  }
  /* Three chips leave no room beside them for the buttons that turn a tile. */
  @container table (max-width: 375px) {
    .candidates ~ .turn {
      bottom: 58px;
    }
  }
  /* On a low, wide table they stand at its side. */
  @container table (min-aspect-ratio: 3/2) and (min-height: 190px) and (max-height: 340px) and (min-width: 380px) {
    .candidates {
      bottom: 4px;
      left: 4px;
      flex-direction: column;
    }
    .has-chips .stage {
      bottom: 0;
      left: 90px;
    }
  }
`;
