import { css } from 'lit';

export const replayStyles = css`
  .replay .tray {
    flex-wrap: wrap;
    justify-self: center;
    gap: 0 6px;
    width: min(100%, 720px);
    min-height: 0;
  }
  .shared {
    width: 100%;
    padding-left: 10px;
  }
  .shared .icon {
    color: var(--accent);
  }
  .review,
  input[type='range'] {
    width: 100%;
    height: 44px;
  }
  input[type='range'] {
    touch-action: pan-y pinch-zoom;
  }
  .review select {
    width: 50%;
    padding: 0 0 0 6px;
  }
  /* The margins are half a slider's thumb, so that the two line up. */
  .chart {
    width: calc(100% - 16px);
    height: clamp(32px, 10cqh, 80px);
    margin: 6px 8px 0;
    overflow: visible;
    background: var(--wash);
    fill: none;
    stroke: var(--accent);
    stroke-width: 2;
    stroke-linecap: round;
  }
  .chart * {
    vector-effect: non-scaling-stroke;
  }
  .guide {
    stroke: var(--line);
  }
  .dots {
    stroke-width: 7;
  }
  .loss {
    stroke: var(--fault);
    stroke-width: 5;
  }
  .summary {
    display: grid;
    place-items: center;
    width: 100%;
    min-height: 2.6em;
    padding: 0 6px;
    font-weight: 600;
    text-align: center;
  }
  .practise {
    flex: 1 0 auto;
    margin: 3px 0;
  }
  .practise .text {
    flex: 1 0 auto;
    padding: 0 10px;
  }
  .practice .seats {
    flex-basis: 280px;
  }
  .practice .back {
    flex: 1 1 280px;
    max-width: 400px;
  }
  .back .button {
    padding: 0 12px 0 6px;
    gap: 0;
  }
  @container frame (min-width: 700px) {
    .summary {
      min-height: 1.3em;
    }
  }
  /* Where height is short, the slider lies on the chart. A review then gives the table all the room that it can. */
  @container frame (max-width: 480px) or (max-height: 600px) {
    .chart {
      height: clamp(40px, 8cqh, 60px);
      margin: 2px 8px -22px;
    }
    .replay input {
      position: relative;
    }
    .reviewing :is(.seats, .stepping > :first-child, .stepping > :last-child) {
      display: none;
    }
    .reviewing .status {
      font-size: 13px;
    }
    .summary {
      flex: 1;
      order: -1;
      padding: 0;
      font-size: 14px;
    }
    .shared ~ .summary {
      order: 0;
    }
    .practise {
      flex: 1 1 0;
      min-width: 0;
      margin: 0;
    }
    .practise .text {
      flex: 1 1 0;
      min-width: min-content;
      padding: 0 4px;
      font-size: 13px;
      line-height: 1.1;
    }
  }
  @container frame (max-width: 480px) {
    .practise .icon {
      display: none;
    }
  }
  @container frame (max-height: 620px) {
    .reviewing .open-hands {
      display: none;
    }
  }
  @container frame (max-height: 440px) and (min-width: 500px) {
    /* The side is too narrow for a reason, which takes a row of its own. */
    .play.reviewing,
    .play.asking {
      grid-template: 'top top' auto 'table tray' minmax(0, 1fr) 'bar bar' auto / minmax(0, 1fr) 272px;
    }
    .play.asking .status {
      font-size: 13px;
    }
    .practise .text {
      gap: 0;
      font-size: 0;
    }
    .reviewing .shared {
      order: 1;
      width: auto;
    }
    .practice .back {
      flex: none;
    }
    .back small {
      display: none;
    }
  }
`;
