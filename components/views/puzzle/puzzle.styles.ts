import { css } from 'lit';

export const choiceStyles = css`
  .choices .button {
    flex: 1 1 auto;
    gap: 4px;
    padding: 0 4px;
  }
`;

export const puzzleStyles = css`
  .heading .button {
    flex: 0 1 auto;
    padding: 0 14px 0 10px;
    line-height: 1.1;
    text-align: left;
  }
  .heading small {
    display: block;
    font-weight: 400;
  }
  .streak {
    gap: 0;
    color: var(--accent);
  }
  .opponent {
    --stack: 38px;
    height: 50px;
    margin-right: 10px;
  }
  .opponent .stacks {
    flex-wrap: nowrap;
  }
  .tray > .button {
    height: 56px;
    padding: 0 28px;
    border-radius: 28px;
    font-size: 18px;
  }
  .sheet .choices .button {
    flex: 1;
    flex-direction: column;
    gap: 0;
    padding: 6px 0;
    border-radius: 14px;
  }
  /* A hand of few series never needs the second row. */
  .tray.few {
    --down: 1;
  }
  /* A puzzle fills its table to the corners, so this button joins the others at the rim. */
  .turn {
    inset: 0 auto auto 44px;
    gap: 0;
  }
  .turn .button:last-child {
    width: 44px;
    height: 44px;
  }
  @container table (min-aspect-ratio: 3/2) {
    .turn {
      inset: auto auto 0 0;
      flex-direction: column;
    }
  }
  hr {
    width: 100%;
    border: solid var(--line);
    border-width: 1px 0 0;
  }
  @container frame (max-width: 540px) {
    .opponent {
      order: 1;
      justify-content: center;
      width: 100%;
      margin: -4px 0;
    }
  }

  :host(:is([mode*='print' i], [mode*='solution' i])) {
    height: auto;
  }
  :host(:is([mode*='print' i], [mode*='solution' i])) .frame {
    min-height: 0;
    container: paper / inline-size;
  }
  .paper {
    display: grid;
    flex: 1;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 6px;
    min-height: 0;
    padding: 6px;
    break-inside: avoid;
    text-align: center;
  }
  .paper .table {
    grid-row: 2;
    width: 100%;
    min-height: 100%;
    max-height: min(100%, 640px);
    aspect-ratio: var(--columns) / var(--rows);
  }
  .paper .target {
    pointer-events: none;
  }
  .paper .target .outline {
    stroke-opacity: 0.5;
  }
  .paper .hole .outline {
    stroke-opacity: 1;
    stroke-dasharray: none;
  }
  .hands,
  .hands div {
    display: flex;
    justify-content: center;
    gap: 4px;
    min-width: 0;
  }
  .hands {
    gap: 16px;
  }
  .hands > span {
    min-width: 0;
  }
  .hands p {
    font-size: 12px;
  }
  .named {
    --stack: 100%;
    flex: 0 1 52px;
    width: 52px;
    min-width: 0;
    font-size: 13px;
    white-space: nowrap;
  }
  .named .stacks {
    display: flex;
  }
  .named .stack {
    --tile: 48px;
  }
  @container paper (min-width: 560px) {
    .paper:has(.hands) {
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) 222px;
    }
    .paper .table {
      grid-area: 1 / 1 / 3;
    }
    .hands {
      flex-direction: column;
    }
    .hands div {
      flex-wrap: wrap;
    }
  }
`;
