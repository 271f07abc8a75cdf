import { css } from 'lit';

/** The screen of an element that is played on: `.play` holds `.top`, the table, `.bar` and `.tray`. */
export const layoutStyles = css`
  :host {
    width: 100%;
    height: clamp(300px, 94vh, 720px);
  }
  /* A narrow screen stacks everything, so it needs more height. */
  @media (max-width: 500px) {
    :host {
      height: clamp(440px, 94vh, 720px);
    }
  }
  .frame {
    min-height: 290px;
    container: frame / size;
  }
  .play {
    display: grid;
    flex: 1;
    grid-template: 'top' auto 'table' minmax(0, 1fr) 'bar' auto 'tray' auto / minmax(0, 1fr);
    gap: 6px;
    min-height: 0;
    padding: 6px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .top,
  .bar,
  .tray {
    display: flex;
    align-items: center;
    gap: 6px;
    min-width: 0;
  }
  .top {
    grid-area: top;
  }
  .play > .table {
    grid-area: table;
    min-height: 0;
  }
  .bar {
    grid-area: bar;
    justify-self: center;
    width: min(100%, 720px);
  }
  .tray {
    grid-area: tray;
    justify-content: center;
  }
  .waiting {
    margin: auto;
    padding: 24px;
  }
  /* A long sentence grows upwards over the table, so that nothing else moves. */
  .status {
    position: relative;
    z-index: 1;
    flex: 1;
    height: 44px;
  }
  .status p {
    position: absolute;
    inset: auto 0 0;
    display: grid;
    place-items: center;
    min-height: 100%;
    padding: 2px 6px;
    border-radius: 10px;
    background: var(--surface);
    text-align: center;
  }
  @container frame (max-width: 480px) {
    .status {
      font-size: 14px;
    }
  }
  @container frame (max-height: 440px) and (min-width: 500px) {
    .play {
      grid-template: 'top top' auto 'table bar' minmax(0, 1fr) 'table tray' auto / minmax(0, 1fr) 272px;
    }
    .bar {
      align-self: end;
      font-size: 14px;
    }
  }
`;
