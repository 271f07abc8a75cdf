import { css } from 'lit';

export const seatStyles = css`
  .seats {
    display: flex;
    flex: 1;
    justify-content: center;
    gap: 2px;
    width: 0;
  }
  .seat {
    position: relative;
    display: flex;
    flex: 1 1 0;
    align-items: center;
    min-width: 0;
    max-width: 180px;
    height: 44px;
    border-radius: 22px;
    transition: background 0.3s;
  }
  .seat[aria-current='true'] {
    min-width: 44px;
    background: var(--accent);
    color: var(--on-accent);
    forced-color-adjust: none;
  }
  .seat .avatar {
    margin-left: 4px;
  }
  .away .avatar {
    opacity: 0.4;
  }
  .count {
    position: absolute;
    bottom: -3px;
    left: 23px;
    min-width: 22px;
    padding: 0 4px;
    border: 2px solid var(--surface);
    border-radius: 11px;
    background: var(--ink);
    color: var(--surface);
    font-size: 13px;
    font-weight: 700;
    line-height: 18px;
    forced-color-adjust: none;
    text-align: center;
  }
  .who {
    display: grid;
    flex: 1;
    container-type: inline-size;
    font-size: 14px;
    line-height: 1.2;
  }
  .who > * {
    padding: 0 4px 0 9px;
  }
  .who bdi {
    font-weight: 600;
    text-align: left;
  }
  /* With no room for a name, the picture and the count are enough. */
  @container (max-width: 50px) {
    .who > * {
      width: 1px;
      padding: 0;
      opacity: 0;
    }
  }
  .avatar {
    display: grid;
    flex: none;
    place-items: center;
    width: 36px;
    height: 36px;
    border-radius: 50%;
    background: hsl(var(--hue) 50% 84%);
    color: hsl(var(--hue) 40% 22%);
  }
  @container frame (max-width: 380px) {
    .seat-row .avatar {
      display: none;
    }
  }
  .avatar .icon {
    stroke-width: 1.7;
  }
`;
