import { css } from 'lit';

export const fingerStyles = css`
  .finger-box {
    position: absolute;
    inset: 0;
    z-index: 6;
    overflow: hidden;
    pointer-events: none;
  }
  .finger {
    position: absolute;
    top: 6px;
    left: -8px;
    transition: transform 0.6s;
  }
  .finger .icon {
    display: block;
    width: 48px;
    height: 48px;
    fill: #fff;
    stroke: #2e2b27;
    stroke-width: 1.2;
    rotate: -20deg;
  }
  @media print {
    .finger {
      display: none;
    }
  }
`;
