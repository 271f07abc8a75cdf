import { css } from 'lit';

export const resultStyles = css`
  .results {
    display: flex;
    grid-area: tray;
    flex-direction: column;
    justify-content: center;
    gap: 6px;
    min-height: 0;
    max-height: 62cqh;
    animation: appear 0.4s;
  }
  .outcome {
    margin-left: 10px;
    text-align: center;
  }
  .outcome > * {
    display: block;
    max-height: 2.6em;
    overflow: hidden;
  }
  .results .text {
    flex: 1 0 auto;
    gap: 2px;
    padding: 0 12px 0 8px;
    line-height: 1.1;
  }
  .standings {
    overflow: auto;
  }
  @container frame (min-width: 700px) or ((max-height: 440px) and (min-width: 500px)) {
    .play.over {
      grid-template: 'top top' auto 'table tray' minmax(0, 1fr) / minmax(0, 1fr) min(62%, 450px);
    }
    .results {
      max-height: none;
      padding: 0 4px;
    }
  }
  /* All six rows fit on a phone. */
  @container frame (max-height: 600px) {
    .standings {
      --avatar: 24px;
    }
    .standings .ranking :is(th, td) {
      padding-block: 0;
    }
    .standings .leftovers > * {
      --tile: 22px;
    }
  }
`;
