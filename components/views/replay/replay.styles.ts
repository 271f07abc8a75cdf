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
  /* Where height is short, the slider lies on the chart, and a review does without the hands. */
  @container frame (max-height: 600px) {
    .chart {
      height: 40px;
      margin: 2px 8px -22px;
    }
    .replay input {
      position: relative;
    }
    .reviewing .open-hands {
      display: none;
    }
  }
`;
