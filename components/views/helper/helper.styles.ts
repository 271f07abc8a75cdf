import { css } from 'lit';

export const helperStyles = css`
  .steps {
    display: flex;
    max-width: 420px;
    margin: auto;
    border-radius: 22px;
    background: var(--wash);
  }
  .steps .button {
    flex: auto;
    padding: 0 6px;
  }
  .steps [aria-pressed='false'] {
    background: none;
  }
  .table .stage {
    top: 40px;
  }
  .freely {
    position: absolute;
    top: 3px;
    left: 3px;
    font-size: 13px;
  }
  .freely [aria-pressed='false'] {
    background: var(--surface);
  }
  .hands {
    display: flex;
    grid-area: table;
    flex-wrap: wrap;
    place-content: flex-start center;
    gap: 16px 48px;
    padding: 12px 4px;
    overflow: auto;
  }
  section {
    display: grid;
    flex: 0 1 380px;
    grid-template-columns: 100%;
    align-content: flex-start;
    gap: 8px;
    min-width: 0;
  }
  .held {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(92px, 28%), 1fr));
    gap: 8px 2%;
  }
  /* Two rows of tiles leave the other players in sight. */
  @container frame (max-height: 440px) and (min-width: 700px) {
    section {
      flex-basis: 430px;
    }
    .held {
      grid-template-columns: repeat(4, 1fr);
    }
  }
  @container frame (min-width: 560px) and (min-height: 500px) {
    section {
      flex-basis: 410px;
    }
    .held .more {
      --tile: 68px;
    }
  }
`;
