import { css } from 'lit';

export const seatStyles = css`
  .frame {
    --avatar: 36px;
  }
  .seats {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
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
    font-size: 14px;
    transition: background 0.3s;
  }
  .seat[aria-current='true'] {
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
    flex: 1;
    min-width: 0;
    padding: 0 4px 0 9px;
    line-height: 1.2;
  }
  .who > * {
    display: block;
  }
  .who bdi {
    font-weight: 600;
    text-align: left;
  }
  .avatar {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--avatar);
    height: var(--avatar);
    border-radius: 50%;
    background: hsl(var(--hue) 50% 84%);
    color: hsl(var(--hue) 40% 22%);
  }
  .avatar .icon {
    max-width: 76%;
    stroke-width: 1.7;
  }
  /* Many seats shrink, and then take two rows, so that each keeps its name and its total. */
  @container frame (max-width: 900px) {
    .several .seat {
      --avatar: 26px;
      height: 34px;
      font-size: 12px;
    }
    .several .avatar {
      margin-left: 3px;
    }
    .several .count {
      bottom: -1px;
      left: 17px;
      min-width: 17px;
      padding: 0 2px;
      border-width: 1px;
      font-size: 11px;
      line-height: 15px;
    }
    .several .who {
      padding: 0 2px 0 6px;
    }
    .several bdi {
      font-weight: 500;
    }
    .several small {
      font-size: 11px;
    }
  }
  @container frame (max-width: 600px) {
    .two-rows .seat {
      flex: 0 0 calc(100% / var(--in-a-row) - 2px);
      height: 30px;
    }
  }
  @container frame (max-width: 380px) {
    .seat {
      font-size: 12px;
    }
    .seat-row .avatar {
      display: none;
    }
  }
`;
