import { css } from 'lit';

export const themeStyles = css`
  /* In a plain block, quirks mode would take the frame's 100% from the window. */
  :host {
    display: grid;
    grid-template: 0 minmax(0, 1fr) / minmax(0, 1fr);
  }
  /* Where the page shrinks an element to its content, as in a dialog, this asks for room and yields it all. */
  :host::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(0, 640px);
  }
  :host([hidden]) {
    display: none;
  }
  /* Nothing that the page sets on the element is inherited past here. */
  .frame {
    all: initial;
    --surface: var(--hexacodo-surface, #fcfaf5);
    --table: var(--hexacodo-table, #ede6d6);
    --ink: var(--hexacodo-text, #2e2b27);
    --accent: var(--hexacodo-accent, #5a47a3);
    --on-accent: var(--hexacodo-on-accent, #fff);
    --fault: var(--hexacodo-fault, #b3124f);
    --radius: var(--hexacodo-radius, 16px);
    --line: #8884;
    --wash: #8882;
    visibility: inherit;
    pointer-events: inherit;
    direction: ltr;
    position: relative;
    isolation: isolate;
    display: flex;
    flex-direction: column;
    height: 100%;
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--ink);
    color-scheme: light dark;
    font: 15px/1.3 var(--hexacodo-font, ui-rounded, system-ui, sans-serif);
    -webkit-tap-highlight-color: transparent;
  }
  @media screen and (prefers-color-scheme: dark) {
    .frame {
      --surface: var(--hexacodo-surface, #1c1e23);
      --table: var(--hexacodo-table, #2b2f37);
      --ink: var(--hexacodo-text, #ece9e2);
      --accent: var(--hexacodo-accent, #c0b2fa);
      --on-accent: var(--hexacodo-on-accent, #1c1e23);
      --fault: var(--hexacodo-fault, #ff7aa8);
    }
  }
  @media (forced-colors: active) {
    .frame {
      --surface: Canvas;
      --table: Canvas;
      --ink: CanvasText;
      --accent: Highlight;
      --on-accent: HighlightText;
      --line: CanvasText;
    }
  }
  *,
  ::before,
  ::after {
    box-sizing: border-box;
  }
  p {
    margin: 0;
    overflow-wrap: anywhere;
  }
  :focus-visible {
    outline: 3px solid var(--accent);
    outline-offset: 1px;
  }
  .row {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .wrap {
    flex-wrap: wrap;
  }
  .grow {
    flex: 1;
    min-width: 0;
  }
  .title {
    font-size: 18px;
  }
  .name {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  .error {
    padding: 12px 16px;
    border: 2px solid var(--fault);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .error .grow {
    min-width: 60%;
  }
  .error summary {
    font-weight: 400;
  }
  .animations {
    position: absolute;
    inset: 0;
    z-index: 5;
    overflow: hidden;
    pointer-events: none;
  }
  .probe,
  .sprite,
  .confetti {
    position: absolute;
    top: 0;
    left: 0;
  }
  .probe:nth-child(2) {
    left: 100px;
  }
  .probe:nth-child(3) {
    top: 100px;
  }
  .sprite {
    --tile: 100px;
    width: 100px;
    margin: -58px -50px;
    filter: drop-shadow(0 8px 6px #0005);
  }
  .confetti {
    width: 16px;
    height: 14px;
    background: var(--fill);
    clip-path: polygon(50% 0, 100% 100%, 0 100%);
  }
  @keyframes appear {
    from {
      opacity: 0;
      transform: translateY(8px);
    }
  }
  @keyframes pulse {
    50% {
      transform: scale(1.1);
    }
  }
  @media (prefers-reduced-motion: reduce), print {
    *,
    ::before,
    ::after {
      animation: none !important;
      transition: none !important;
    }
  }
`;
