import { css } from 'lit';

export const lineupStyles = css`
  .match-kinds {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
    margin-bottom: 4px;
  }
  .match-kind {
    position: relative;
    isolation: isolate;
    display: grid;
    align-content: flex-start;
    justify-items: center;
    gap: 2px;
    padding: 10px 8px;
    text-align: center;
    cursor: pointer;
  }
  /* The radio button is the card itself. Its dot tells the choice without colour. */
  .match-kind input {
    position: absolute;
    z-index: -1;
    width: 100%;
    height: 100%;
    border: 2px solid var(--line);
    border-radius: 14px;
    appearance: none;
  }
  .match-kind :checked {
    border: 3px solid var(--accent);
    background: radial-gradient(circle at 14px 14px, var(--accent) 6px, var(--wash) 7px);
    forced-color-adjust: none;
  }
  .match-kind svg {
    height: clamp(36px, 8cqh, 54px);
    fill: none;
    stroke: currentColor;
    stroke-width: 2.4;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .paper {
    fill: var(--table);
  }
  .equals {
    stroke: var(--accent);
    stroke-width: 3;
  }
  .small-tile {
    stroke-width: 7;
  }
  .small-tile .triangle {
    stroke: none;
  }
  .seat-row select {
    width: 134px;
    padding-right: 0;
  }
  .seat-row .button {
    margin: 0 -8px 0 -6px;
    background: none;
  }
  details .field {
    margin-bottom: 6px;
  }
  .warning {
    color: var(--fault);
    font-weight: 600;
    text-align: center;
  }
  .start {
    display: grid;
    gap: 6px;
    background: var(--surface);
    box-shadow: 0 8px 0 8px var(--surface);
    position: sticky;
    bottom: 0;
  }
`;
