import { css } from 'lit';

export const exampleStyles = css`
  /* An example is measured in em, which is the width of its tiles. It keeps to the top half of the table, where a
     small puzzle leaves most room. The puzzle does not make way, as it would move back under a finger. */
  .example {
    position: absolute;
    top: 4px;
    left: 50%;
    z-index: 3;
    padding: 8px 10px;
    border: 2px solid var(--accent);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: 0 6px 24px #0005;
    font-size: min(clamp(42px, 9cqw, 56px), max(30px, (50cqh - 62px) / 3.1), (100cqh - 36px) / 4.2);
    pointer-events: none;
    transform: translateX(-50%);
  }
  /* A wide table has room beside the puzzle. */
  @container frame (min-width: 900px) {
    .example {
      left: 56px;
      font-size: min(56px, (100cqh - 36px) / 4.2);
      transform: none;
    }
  }
  /* The person asked for it, so a tap on it is not meant for the tiles below. */
  .example.asked {
    pointer-events: auto;
  }
  /* A press on the cross is not meant for the zoom button below. */
  .example > .icon {
    position: absolute;
    top: 0;
    right: 0;
    box-sizing: content-box;
    width: 16px;
    height: 16px;
    padding: 6px 6px 20px 20px;
    pointer-events: auto;
  }
  .example-frame {
    --tile: 1em;
    position: relative;
    flex: none;
    width: 4.3em;
    height: 2.9em;
    margin-top: 0.2em;
  }
  .with-opponent {
    margin-top: 1.4em;
  }
  .example-figure {
    position: absolute;
    top: 0.1em;
    left: 0.15em;
    display: grid;
    place-items: center;
    width: 1em;
    height: 1.16em;
    transform: translate(calc(var(--x) * 1em), calc(var(--y) * 1em));
  }
  .example-figure .outline {
    width: 100%;
  }
  .example-gap .outline {
    stroke: var(--ink);
    stroke-opacity: 0.6;
    stroke-dasharray: 8 9;
    transform: scale(0.94);
  }
  .example-group .outline {
    fill: var(--accent);
    stroke-width: 26;
  }
  :is(.example-opponent, .example-prize) .icon {
    width: 0.9em;
    height: 0.9em;
  }
  .example-prize .icon {
    padding: 0.14em;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
    stroke-width: 2.6;
    forced-color-adjust: none;
  }
  .example-finger .icon {
    width: 0.9em;
    height: 0.9em;
    fill: #fff;
    stroke: #2e2b27;
    stroke-width: 1.2;
    transform: translate(0.2em, 0.35em) rotate(-20deg);
  }
  .example-frame:not(.solved) .when-solved,
  .solved .example-finger {
    opacity: 0;
  }
  .example-stills {
    display: flex;
    align-items: center;
    justify-content: center;
    font-size: min(1em, (100cqw - 64px) / 8.6);
  }
  .about-kind {
    container-type: inline-size;
    text-align: center;
  }
  /* Each kind takes the same room, so that the buttons below do not move. */
  .about-kind .example-stills {
    height: 4.8em;
    font-size: min(30px, (100cqw - 24px) / 8.6);
  }
  .about-kind p {
    min-height: 2.6em;
  }
  @container frame (max-height: 440px) {
    .about-kind .example-stills {
      display: none;
    }
  }
  @media print {
    .example {
      display: none;
    }
  }
`;
