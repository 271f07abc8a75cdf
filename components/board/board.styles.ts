import { css } from 'lit';

export const boardStyles = css`
  .top {
    flex-wrap: wrap;
  }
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
  .seat .count {
    right: auto;
    bottom: -3px;
    left: 23px;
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
  .avatar .icon {
    stroke-width: 1.7;
  }
  .open-hands {
    --stack: 30px;
    display: flex;
    gap: 18px;
    width: 100%;
    height: 44px;
    overflow: auto hidden;
    scrollbar-width: thin;
  }
  .open-hands > :first-child {
    margin-left: auto;
  }
  .open-hands > :last-child {
    margin-right: auto;
  }
  .open-hands .stacks {
    flex-wrap: nowrap;
  }
  .open-hands .avatar {
    width: 28px;
    height: 28px;
  }
  .open-hands .count {
    transform: translate(3px, 4px) scale(0.8);
  }
  .reserve {
    margin-left: 2px;
  }
  .reserve .pile {
    position: relative;
  }
  .reserve b {
    position: absolute;
    inset: 0 0 4%;
    display: grid;
    place-items: center;
    color: #4a4031;
    forced-color-adjust: none;
  }
  .invites .shade {
    fill: var(--accent);
    transform: translateY(3px) scale(1.2);
  }
  .invites .pile {
    animation: pulse 1.2s 4;
  }
  .hand-over {
    gap: 14px;
    align-self: stretch;
    width: min(100%, 420px);
    padding: 0 24px;
    font-size: 20px;
    animation: appear 0.3s;
  }
  .hand-over .avatar {
    width: 56px;
    height: 56px;
  }
  .hand-over .icon {
    width: 38px;
    height: 38px;
  }
  .seat-row select {
    width: 134px;
    padding-right: 0;
  }
  @container frame (max-width: 380px) {
    .seat-row .avatar {
      display: none;
    }
  }
  .seat-row .button {
    margin: 0 -8px 0 -6px;
    background: none;
  }
  summary {
    padding: 12px 0;
    font-weight: 600;
    cursor: pointer;
  }
  details .field {
    margin-bottom: 6px;
  }
  .sheet > .primary {
    box-shadow: 0 8px 0 8px var(--surface);
    position: sticky;
    bottom: 0;
  }
  :host([mode='diagram' i]) {
    height: auto;
  }
  :host([mode='diagram' i]) .frame {
    min-height: 0;
    container: none;
  }
  .still {
    flex: auto;
    width: 100%;
    height: min(var(--rows) * 90px, 80vh);
    border-radius: var(--radius);
  }
  .verdict {
    justify-content: center;
    padding: 10px;
  }
  .verdict .icon {
    color: var(--accent);
    stroke-width: 3;
  }
  .refused .icon {
    color: var(--fault);
  }
`;
