import { css } from 'lit';

export const navigationStyles = css`
  .heading > .button {
    flex: 0 1 auto;
    padding: 0 14px 0 10px;
    line-height: 1.1;
    text-align: left;
  }
  .heading small {
    display: block;
    overflow: hidden;
    font-weight: 400;
    text-overflow: ellipsis;
  }
  .streak,
  .stars {
    gap: 0;
  }
  .streak {
    color: var(--accent);
  }
  .with-streak {
    position: relative;
  }
  .with-streak .streak {
    position: absolute;
    right: -5px;
    bottom: -4px;
    padding: 0 5px 0 2px;
    border-radius: 10px;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 12px;
    pointer-events: none;
  }
  .with-streak .streak .icon {
    width: 14px;
    height: 18px;
  }
  .tray > .button {
    min-width: 56px;
    height: 56px;
    border-radius: 28px;
    font-size: 18px;
    text-decoration: none;
  }
  .tray > .button.text {
    flex: 0 1 auto;
    padding: 0 24px 0 18px;
    line-height: 1.1;
  }

  .mark {
    display: flex;
    color: var(--accent);
  }
  .mark.is-star {
    color: #8a5a00;
  }
  .mark.is-star .icon {
    fill: #ffc933;
    stroke-width: 1.2;
  }
  .mark.is-solved .icon,
  .mark.is-begun .icon {
    stroke-width: 4;
  }
  .earned .icon {
    width: 48px;
    height: 48px;
    animation: appear 0.5s;
  }
  .steps {
    display: flex;
    align-items: center;
    column-gap: 1%;
    min-width: 72px;
    height: 6px;
  }
  .steps i {
    flex: 1 0 1px;
    height: 3px;
    border-radius: 2px;
    background: #8886;
  }
  .steps .done {
    background: var(--accent);
  }
  .steps .here {
    height: 6px;
    background: var(--ink);
  }

  .squares,
  .week {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(52px, 1fr));
    gap: 6px;
  }
  .week {
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 0;
    text-align: center;
  }
  .square {
    flex-direction: column;
    justify-content: flex-start;
    gap: 0;
    height: 52px;
    padding-top: 10px;
    border-radius: 12px;
    line-height: 1;
  }
  .square .icon {
    width: 20px;
    height: 20px;
  }
  .square.shown {
    background: var(--wash);
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  .days .square {
    min-width: 0;
    height: 44px;
    padding-top: 4px;
    background: none;
  }
  .days > :first-child {
    grid-column: var(--first);
  }
  .days .square[aria-current] {
    background: var(--wash);
    color: var(--accent);
  }
  .month {
    text-align: center;
  }
  .streaks {
    justify-content: space-between;
  }

  .roll {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    gap: 10px;
    min-height: 0;
    padding: 16px 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    text-align: center;
  }
  .roll > .button {
    max-width: 100%;
    margin-top: auto;
    font-weight: 400;
  }
  .pupils {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(112px, 160px));
    justify-content: center;
    gap: 8px;
    width: 100%;
    padding: 4px;
    overflow: auto;
  }
  @container frame (max-width: 540px) {
    .pupils {
      grid-template-columns: repeat(auto-fit, minmax(112px, 1fr));
    }
  }
  .pupils .button {
    min-height: 56px;
    padding: 4px 8px;
    border-radius: 14px;
    font-size: 18px;
    overflow-wrap: anywhere;
  }
  .sheet .title {
    overflow-wrap: anywhere;
  }
  textarea {
    padding: 10px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--surface);
    color: inherit;
    font: inherit;
    font-size: 16px;
    resize: none;
  }
  .code {
    font-family: ui-monospace, monospace;
    word-break: break-all;
  }
`;
