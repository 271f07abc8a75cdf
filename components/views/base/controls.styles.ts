import { css } from 'lit';

export const controlStyles = css`
  /* In quirks mode, a table inherits no font and no colour either. */
  button,
  input,
  select,
  table {
    margin: 0;
    color: inherit;
    font: inherit;
    accent-color: var(--accent);
  }
  button {
    padding: 0;
    border: 0;
    background: none;
    cursor: pointer;
    touch-action: manipulation;
    -webkit-user-select: none;
    user-select: none;
  }
  button[aria-disabled] {
    cursor: default;
  }
  /* A translated page wraps its words in these. A render takes them out for a moment, which would lose a press. */
  font {
    pointer-events: none;
  }
  .icon {
    flex: none;
    width: 24px;
    height: 24px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-width: 44px;
    min-height: 44px;
    border: 1px solid transparent;
    border-radius: 22px;
    background: var(--wash);
    font-weight: 600;
    transition: background 0.15s;
  }
  .button.text {
    padding: 0 16px;
  }
  @media (hover: hover) {
    .button:hover {
      border-color: var(--line);
    }
  }
  .button.primary,
  .button[aria-pressed='true'] {
    background: var(--accent);
    color: var(--on-accent);
    forced-color-adjust: none;
  }
  .button[aria-disabled] {
    opacity: 0.4;
  }
  .busy .icon {
    animation: pulse 0.6s infinite;
  }
  .backdrop {
    position: absolute;
    inset: 0;
    z-index: 4;
    display: flex;
    padding: 8px;
    border-radius: var(--radius);
    background: #0006;
  }
  .sheet {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    width: 420px;
    max-width: 100%;
    max-height: 100%;
    margin: auto;
    padding: 12px 14px;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: 0 12px 40px #0004;
    animation: appear 0.2s;
  }
  summary {
    padding: 12px 0;
    font-weight: 600;
    cursor: pointer;
  }
  .field {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 10px;
    min-height: 44px;
  }
  select,
  input[type='text'],
  input[type='number'] {
    min-width: 0;
    height: 44px;
    padding: 0 10px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--surface);
    /* Any smaller, and iOS zooms the page on focus. */
    font-size: 16px;
  }
  .field select {
    flex: none;
    min-width: 56%;
    max-width: 66%;
  }
  input[type='checkbox'] {
    flex: none;
    width: 24px;
    height: 24px;
  }
`;
