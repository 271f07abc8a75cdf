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
  /* A watcher has no hand, so the table takes the whole height. */
  .watched .hand {
    display: none;
  }
  @container frame (min-width: 700px) and (min-height: 441px) and (orientation: landscape) {
    .watched {
      grid-template: 'table top' minmax(0, 1fr) 'table bar' auto 'table tray' auto / minmax(0, 1fr) 230px;
    }
    .watched .seats .seat {
      flex: 0 0 100%;
      max-width: none;
      font-size: 17px;
    }
    .watched .seats {
      gap: clamp(2px, 4cqh - 16px, 8px);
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
