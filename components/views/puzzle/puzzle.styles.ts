import { css } from 'lit';
import { exampleStyles } from './example.styles.js';
import { notesStyles } from './notes.styles.js';

export const choiceStyles = css`
  .choices .button {
    flex: 1 1 auto;
    gap: 4px;
    padding: 0 4px;
  }
`;

const screenStyles = css`
  .opponent {
    --stack: 38px;
    height: 50px;
    margin-right: 10px;
  }
  .opponent .stacks {
    flex-wrap: nowrap;
  }
  .sheet .choices .button {
    flex: 1;
    flex-direction: column;
    gap: 0;
    padding: 6px 0;
    border-radius: 14px;
  }
  /* A hand of few series never needs the second row. */
  .tray.few {
    --down: 1;
  }
  .corner.tools {
    left: 44px;
    display: flex;
  }
  .tools .button[aria-pressed='true'],
  .tools .primary {
    background: radial-gradient(closest-side, var(--accent) 79%, transparent 82%);
  }
  /* A puzzle fills its table to the corners, so this button joins the others at the rim. */
  .turn {
    inset: 0 auto auto 132px;
    gap: 0;
  }
  .turn .button:last-child {
    width: 44px;
    height: 44px;
  }
  /* Where the rim is short, the buttons that turn the chosen tile take the place of the tools. */
  @container table (max-width: 359px) {
    .turn {
      left: 44px;
    }
    .tools.beside-turn {
      visibility: hidden;
    }
  }
  @container table (min-aspect-ratio: 3/2) and (min-height: 134px) {
    .corner.tools {
      top: 44px;
      left: 0;
      flex-direction: column;
    }
  }
  @container table (min-aspect-ratio: 3/2) {
    .turn {
      inset: auto auto 0 0;
      flex-direction: column;
    }
  }
  @container table (min-aspect-ratio: 3/2) and (max-height: 219px) {
    .tools.beside-turn {
      visibility: hidden;
    }
  }
  hr {
    width: 100%;
    border: solid var(--line);
    border-width: 1px 0 0;
  }
  @container frame (max-width: 540px) {
    .opponent {
      order: 1;
      justify-content: center;
      width: 100%;
      margin: -4px 0;
    }
  }
`;

export const puzzleStyles = [screenStyles, notesStyles, exampleStyles];
