import { css } from 'lit';

export const editorStyles = css`
  :host {
    height: clamp(520px, 94vh, 820px);
  }
  @media (max-height: 520px) and (min-width: 640px) {
    :host {
      height: clamp(300px, 94vh, 440px);
    }
  }
  .choices {
    flex: 0 1 380px;
    margin-right: auto;
  }
  .dealt {
    flex: 1 1 240px;
    min-width: 0;
    height: 54px;
    padding: 0 8px;
    overflow-x: auto;
    border-radius: 14px;
    background: var(--wash);
  }
  .opposing {
    flex: 1 1 320px;
    min-width: 0;
  }
  .opposing > .button {
    flex: none;
    padding: 0 10px;
  }
  .hands {
    width: 100%;
  }
  .dealt .counter {
    flex: none;
  }
  .target .outline {
    stroke-opacity: 0.4;
  }
  .status {
    font-weight: 600;
  }
  @container frame (max-width: 440px) {
    .choices {
      flex: 1;
    }
    .choices .icon {
      display: none;
    }
    .dealt > b {
      font-size: 13px;
    }
  }
  /* The table takes the whole height, and the rest goes beside it. */
  @container frame (max-height: 460px) and (min-width: 560px) {
    .play {
      grid-template: 'table top' minmax(0, 1fr) 'table bar' auto 'table tray' auto / minmax(0, 1fr) 400px;
    }
    .play .top {
      align-content: flex-start;
    }
    .play .tray {
      --stack: 44px;
      --across: 8;
      --down: 1;
    }
    .choices {
      flex: 1;
    }
  }
`;
