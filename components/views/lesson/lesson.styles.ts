import { css } from 'lit';

export const lessonStyles = css`
  .progress {
    display: flex;
    flex: 1;
    justify-content: center;
    gap: min(2cqw, 10px);
  }
  .progress i {
    width: min(4.2cqw, 18px);
    aspect-ratio: 0.87;
    background: #8884;
    clip-path: polygon(50% 0, 100% 25%, 100% 75%, 50% 100%, 0 75%, 0 25%);
    forced-color-adjust: none;
    transition: 0.3s;
  }
  .progress .reached {
    background: var(--accent);
  }
  .progress .current {
    transform: scale(1.4);
  }
  .play .status {
    font-size: clamp(15px, 4.2cqmin, 20px);
    font-weight: 600;
    text-wrap: balance;
  }
  .play .tray {
    --stack: clamp(48px, 17cqmin, 72px);
    --down: 1;
    gap: 2cqmin;
    height: 100px;
  }
  .tray .hand {
    flex: none;
  }
  .next .button {
    width: 72px;
    height: 72px;
    border-radius: 50%;
    animation: appear 0.3s;
  }
  .next .icon {
    width: 34px;
    height: 34px;
    fill: currentColor;
  }
  .next [part='retry-button'] .icon {
    fill: none;
  }
  /* The finger may point from past the edge, which must not make the page scroll. */
  .frame {
    overflow: hidden;
  }
  @supports (overflow: clip) {
    .frame {
      overflow: clip;
    }
  }
  .finger .icon {
    animation: point 0.7s infinite alternate;
  }
  @keyframes point {
    from {
      transform: translateY(8px);
    }
  }
  /* Room for the comparison. */
  .table .stage {
    inset: 8px 8px 54px;
  }
  .tactics .table .stage {
    inset: 8px;
  }
  .tactics.with-bot .table .stage {
    top: 64px;
  }
  .bot {
    --stack: 48px;
    position: absolute;
    top: 6px;
    left: 50%;
    height: 64px;
    padding: 0 14px 0 10px;
    border-radius: 32px;
    background: var(--surface);
    transform: translateX(-50%);
  }
  .bot .stacks {
    flex-wrap: nowrap;
  }
  /* The sentences say what the crosses mean. */
  .legend {
    display: none;
  }
  /* A cell closes once the tile has landed. */
  .closed-cell {
    animation: appear 0.3s 0.4s backwards;
  }
  .comparison {
    position: absolute;
    inset: auto 0 8px;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 6px;
    animation: appear 0.3s 0.4s backwards;
  }
  .comparison .row {
    gap: 2px;
    padding: 6px;
    border-radius: 14px;
    background: var(--surface);
  }
  .swatch {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    gap: 2px;
    width: 32px;
    height: 32px;
    border: 1px solid #0006;
    border-radius: 7px;
    background: var(--fill);
    forced-color-adjust: none;
  }
  .swatch i {
    padding: 4px;
    border-radius: 50%;
    background: var(--pip);
  }
  .mark {
    display: flex;
    color: var(--accent);
  }
  .mark .icon {
    stroke-width: 3.5;
  }
  .wrong,
  .wrong .mark {
    color: var(--fault);
  }
  .no-example {
    display: grid;
    place-items: center;
    gap: 16px;
    margin: auto;
    padding: 24px;
    text-align: center;
  }
  .tally {
    display: grid;
    grid-template-columns: auto auto minmax(48px, auto);
    place-content: center;
    place-items: center;
    gap: 5cqh 2cqw;
  }
  .leftover {
    --tile: clamp(44px, min(17cqw, 34cqh), 110px);
    width: var(--tile);
    border-radius: 14px;
    font-size: 22px;
  }
  .leftover[aria-pressed='true'] > b,
  .crown {
    color: var(--accent);
  }
  .crown .icon {
    width: 44px;
    height: 44px;
    fill: currentColor;
  }
  .score {
    font-size: 34px;
    animation: appear 0.4s;
  }
`;
