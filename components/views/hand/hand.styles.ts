import { css } from 'lit';

export const handStyles = css`
  .frame {
    --stack: 48px;
  }
  .tray {
    --stack: 68px;
    --across: 8;
    --down: 1;
    /* There is always room for eight stacks, so the height never jumps. */
    min-height: calc(var(--down) * (var(--stack) * 1.16 + 6px) + 2px);
  }
  .hand {
    display: flex;
    flex: 0 1 calc(var(--across) * (var(--stack) + 6px));
    flex-wrap: wrap;
    place-content: center;
    gap: 0 6px;
  }
  .stacks {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  .stack {
    --tile: var(--stack);
    position: relative;
    flex: none;
    width: var(--stack);
    padding: 3px 0;
    border-radius: 14px;
  }
  button.stack:not([aria-disabled]) {
    cursor: grab;
  }
  /* On iOS, a finger that rests on a tile would bring up the menu of a link around the element. */
  @supports (-webkit-touch-callout: none) {
    .stack {
      -webkit-touch-callout: none;
    }
  }
  .pile {
    position: relative;
    display: block;
    transition:
      transform 0.15s,
      opacity 0.2s;
  }
  .many .side {
    filter: drop-shadow(0 4px 0 #a39572);
  }
  .dim .pile {
    opacity: 0.35;
    transform: scale(0.88);
  }
  .hand [aria-disabled] .pile {
    opacity: 0.75;
  }
  .stack[aria-pressed='true'] .pile {
    opacity: 1;
    transform: translateY(-5px);
  }
  /* A tile rises under a finger that rests on it, to show that it can now be carried. */
  .hand .stack[data-held] .pile {
    transform: translateY(-9px) scale(1.15);
    transition-delay: 0.1s;
  }
  .stack:is([aria-pressed='true'], .hinted, .drawn, .same-series, .invites) .side {
    fill: var(--accent);
    stroke: var(--accent);
    stroke-width: 15;
    filter: none;
    transform: translateY(-4px);
  }
  .hand .drawn .pile {
    opacity: 1;
    transform: translateY(-5px);
  }
  :is(.hinted, .drawn) .pile {
    animation: pulse 1s 3;
  }
  .copies {
    position: absolute;
    bottom: -3px;
    left: 68%;
    font-size: clamp(11px, var(--tile) * 0.25, 15px);
    font-weight: 700;
    line-height: 1;
  }
  .reserve {
    margin-left: 2px;
  }
  .reserve b {
    position: absolute;
    inset: 30% 20%;
    display: grid;
    place-items: center;
    /* A browser that forces dark then changes both colours, and not just one. */
    border-radius: 40%;
    background: #f1e8d2;
    color: #4a4031;
    forced-color-adjust: none;
  }
  .invites .pile {
    animation: pulse 1.2s 4;
  }
  .turn {
    position: absolute;
    right: 8px;
    bottom: 8px;
    z-index: 2;
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .turn .button {
    border-color: var(--line);
    background: var(--surface);
  }
  .turn .button:last-child {
    width: 52px;
    height: 52px;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
  }
  @container frame (max-width: 700px) {
    .tray {
      --stack: 56px;
    }
  }
  @container frame (max-width: 590px) {
    .tray {
      --stack: clamp(44px, min(20cqw - 12px, 9.5cqh), 60px);
      --across: 4;
      --down: 2;
    }
  }
  @container frame (max-height: 440px) and (min-width: 500px) {
    .tray {
      --stack: 46px;
      --across: 4;
      --down: 2;
    }
  }
`;
