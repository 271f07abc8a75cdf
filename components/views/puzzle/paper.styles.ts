import { css } from 'lit';

export const paperStyles = css`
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
