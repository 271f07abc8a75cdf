import { css } from 'lit';

export const editorStyles = css`
  :host {
    height: clamp(520px, 94vh, 820px);
  }
  .choices {
    flex: 0 1 380px;
    margin-right: auto;
  }
  .dealt {
    flex: 1 1 200px;
    height: 58px;
    padding: 0 8px;
    overflow-x: auto;
    border-radius: 14px;
    background: var(--wash);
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
  }
`;
