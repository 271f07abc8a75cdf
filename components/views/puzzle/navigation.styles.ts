import { css } from 'lit';

export const navigationStyles = css`
  .heading .button {
    flex: 0 1 auto;
    padding: 0 14px 0 10px;
    line-height: 1.1;
    text-align: left;
  }
  .heading small {
    display: block;
    font-weight: 400;
  }
  .streak {
    gap: 0;
    color: var(--accent);
  }
  .tray > .button {
    height: 56px;
    padding: 0 28px;
    border-radius: 28px;
    font-size: 18px;
  }
`;
