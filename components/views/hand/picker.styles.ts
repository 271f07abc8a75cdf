import { css } from 'lit';

export const pickerStyles = css`
  .counter {
    flex: 0 1 106px;
    gap: 0;
    border-radius: 26px;
    background: var(--wash);
  }
  .counter .button {
    padding-right: 12px;
    border: 0;
    background: none;
  }
  /* In a disc, so that it is not read as the sign of the count. */
  .counter .button .icon {
    width: 22px;
    height: 22px;
    padding: 3px;
    border: 1px solid var(--line);
    border-radius: 50%;
    background: var(--surface);
    stroke-width: 3;
  }
  .counter > b {
    flex: 1;
    min-width: 20px;
    margin-left: -16px;
    font-size: 18px;
    font-weight: 400;
    text-align: center;
    pointer-events: none;
  }
  .some > b {
    color: var(--accent);
    font-weight: 800;
  }
  .counter .more {
    --tile: 44px;
    position: relative;
    flex: none;
    width: var(--tile);
    border-radius: 14px;
    cursor: pointer;
    transition: transform 0.1s;
  }
  .more:active {
    transform: scale(0.92);
  }
  .more[aria-disabled='true'] {
    opacity: 0.4;
  }
  .more .icon {
    position: absolute;
    right: -3px;
    bottom: 0;
    width: 20px;
    height: 20px;
    padding: 1px;
    border: 2px solid var(--surface);
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
    stroke-width: 4;
  }
`;
