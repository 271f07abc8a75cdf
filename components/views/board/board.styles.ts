import { css } from 'lit';

export const boardStyles = css`
  .top {
    flex-wrap: wrap;
  }
  .with-hands {
    grid-template: 'top' auto 'hands' auto 'table' minmax(0, 1fr) 'bar' auto 'tray' auto / minmax(0, 1fr);
  }
  @container frame (max-height: 440px) and (min-width: 500px) {
    .with-hands {
      grid-template:
        'top top' auto 'table hands' auto 'table bar' minmax(44px, 1fr) 'table tray' auto
        / minmax(0, 1fr) 272px;
    }
  }
  .open-hands {
    --stack: 30px;
    --avatar: 28px;
    grid-area: hands;
    display: flex;
    gap: 18px;
    width: 100%;
    height: 48px;
    margin: -3px 0;
    padding-right: 8px;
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
  .hand-over {
    --avatar: 56px;
    gap: 14px;
    align-self: stretch;
    width: min(100%, 420px);
    padding: 0 24px;
    font-size: 20px;
    animation: appear 0.3s;
  }
  .hand-over .icon {
    width: 38px;
    height: 38px;
  }
  .question {
    justify-content: center;
    animation: appear 0.2s;
  }
  .match-kinds {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
    margin-bottom: 4px;
  }
  .match-kind {
    position: relative;
    isolation: isolate;
    display: grid;
    align-content: start;
    justify-items: center;
    gap: 2px;
    padding: 10px 8px;
    text-align: center;
    cursor: pointer;
  }
  /* The radio button is the card itself. Its dot tells the choice without colour. */
  .match-kind input {
    position: absolute;
    z-index: -1;
    width: 100%;
    height: 100%;
    border: 2px solid var(--line);
    border-radius: 14px;
    appearance: none;
  }
  .match-kind :checked {
    border: 3px solid var(--accent);
    background: radial-gradient(circle at 14px 14px, var(--accent) 6px, var(--wash) 7px);
    forced-color-adjust: none;
  }
  .match-kind svg {
    height: clamp(36px, 8cqh, 54px);
    fill: none;
    stroke: currentColor;
    stroke-width: 2.4;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .paper {
    fill: var(--table);
  }
  .equals {
    stroke: var(--accent);
    stroke-width: 3;
  }
  .small-tile {
    stroke-width: 7;
  }
  .small-tile .triangle {
    stroke: none;
  }
  .seat-row select {
    width: 134px;
    padding-right: 0;
  }
  .seat-row .button {
    margin: 0 -8px 0 -6px;
    background: none;
  }
  details .field {
    margin-bottom: 6px;
  }
  .warning {
    color: var(--fault);
    font-weight: 600;
    text-align: center;
  }
  .start {
    display: grid;
    gap: 6px;
    background: var(--surface);
    box-shadow: 0 8px 0 8px var(--surface);
    position: sticky;
    bottom: 0;
  }
  :host([mode*='diagram' i]) {
    height: auto;
  }
  :host([mode*='diagram' i]) .frame {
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
