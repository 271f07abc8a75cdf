import { css } from 'lit';

export const hintStyles = css`
  .over-table {
    position: absolute;
    bottom: 8px;
    left: 8px;
    display: flex;
    gap: 4px;
    animation: appear 0.2s;
  }
  /* The board makes room, so that these buttons never hide the cell that they speak of. */
  .has-chips .stage {
    bottom: 50px;
  }
  .candidates .button {
    flex: 1;
    padding: 0 8px;
    border-radius: 12px;
    font-size: 13px;
  }
  .candidates [aria-pressed='false'] {
    background: var(--surface);
  }
  .chip {
    display: flex;
    align-items: center;
  }
  .chip .art {
    --tile: 28px;
    width: var(--tile);
    margin: 0 -34px 0 6px;
  }
  .chip .art + .button {
    padding-left: 38px;
  }
  /* On a low, wide table they stand at its side. */
  @container table (min-aspect-ratio: 3/2) and (min-height: 190px) and (max-height: 340px) and (min-width: 380px) {
    .candidates {
      bottom: 4px;
      left: 4px;
      flex-direction: column;
    }
    .has-chips .stage {
      bottom: 0;
      left: 90px;
    }
  }
`;
