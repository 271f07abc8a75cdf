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
  /* A photocopier loses grey lines. */
  .paper .target .outline {
    stroke-opacity: 1;
    stroke-dasharray: none;
  }
  .paper .opening .outline {
    stroke-opacity: 0.6;
    stroke-width: 2.5;
    transform: scale(0.9);
  }
  /* In an answer, the given tiles are pale. Those laid have a thick line and a large name, which need no colour. */
  .paper .given .outline {
    fill: #fff;
    fill-opacity: 0.45;
    stroke: #444;
    stroke-width: 2;
  }
  .paper .answer .outline {
    stroke: #000;
    stroke-width: 4.5;
    transform: scale(1.04);
  }
  .paper :is(.given, .answer) {
    color-scheme: only light;
    forced-color-adjust: none;
  }
  .paper .answer span {
    display: grid;
    place-items: center;
  }
  .paper .answer b {
    width: 1em;
    border-radius: 50%;
    background: #fff;
    box-shadow: 0 0 0 0.03em #000;
    color: #000;
    font-size: calc(var(--unit) * 0.5);
    line-height: 1;
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
  }
  .hands,
  .hands div {
    display: flex;
    justify-content: center;
    gap: 4px;
    min-width: 0;
  }
  .hands {
    flex-wrap: wrap;
    gap: 4px 16px;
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
    .question {
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) 222px;
    }
    /* Smaller stacks, five to a line, keep a large hand or two hands to two lines. */
    .question.many-stacks {
      grid-template-columns: minmax(0, 1fr) 278px;
    }
    .question .table {
      grid-area: 1 / 1 / 3;
    }
    .hands {
      flex-flow: column;
      gap: 16px;
    }
    .hands div {
      flex-wrap: wrap;
    }
    .question:not(.many-stacks) .named {
      flex-basis: 66px;
      width: 66px;
    }
    .question:not(.many-stacks) .named .stack {
      --tile: 66px;
    }
  }
`;
