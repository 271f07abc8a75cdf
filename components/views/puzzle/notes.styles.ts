import { css } from 'lit';

export const notesStyles = css`
  /* The fewer the marks, the larger each. A cell is 100 pixels wide before the table is scaled. */
  .pencilled > div {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    color: var(--accent);
    font-size: 32px;
    font-weight: 700;
    line-height: 0.94;
  }
  .pencilled :is([data-count='1'], [data-count='2']) {
    font-size: 46px;
  }
  .pencilled :is([data-count='3'], [data-count='4']) {
    padding: 0 8px;
    font-size: 39px;
  }
  .pencilled > div > span {
    --tile: 0.8em;
    display: grid;
    place-items: center;
    width: 0.86em;
    height: 0.94em;
  }
  .pencilled :is(.art, .icon) {
    width: var(--tile);
    height: auto;
    overflow: visible;
    stroke-width: 2.6;
  }
  .tried .outline {
    stroke-width: 7;
    transform: scale(1.02);
  }
  /* The badges sit on the top and bottom corners, which have no pips. */
  :is(.tried, .unsettled) {
    z-index: 1;
  }
  :is(.tried, .unsettled) b {
    position: absolute;
    left: 34px;
    display: grid;
    place-items: center;
    width: 32px;
    height: 32px;
    border-radius: 50%;
    background: var(--surface);
    box-shadow: 0 0 0 2px var(--ink);
  }
  .unsettled b {
    top: -6px;
  }
  .tried b {
    bottom: -6px;
    background: var(--accent);
    box-shadow: none;
    color: var(--on-accent);
    forced-color-adjust: none;
  }
  :is(.tried, .unsettled) .icon {
    width: 22px;
    height: 22px;
    stroke-width: 3;
  }
  .tried .icon {
    fill: currentColor;
    stroke-width: 0;
  }
  @media print {
    .pencilled,
    .tried,
    .unsettled {
      display: none;
    }
  }
`;
