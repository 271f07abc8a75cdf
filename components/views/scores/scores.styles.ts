import { css } from 'lit';

export const scoreStyles = css`
  :host {
    width: 100%;
  }
  .frame {
    height: auto;
  }
  .scores {
    display: grid;
    grid-template-columns: 100%;
    gap: 10px;
    padding: 12px min(2.5%, 20px);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    container-type: inline-size;
  }
  /* Redo has its place even while it is away, so that Undo never moves from under the finger. */
  .history {
    flex: 0 0 94px;
  }
  .player {
    display: grid;
    grid-template: '. sum' 'kinds kinds' / minmax(0, 1fr) auto;
    align-items: center;
    gap: 6px 10px;
    padding-top: 10px;
    border-top: 1px solid var(--wash);
  }
  @container (min-width: 600px) {
    .player {
      grid-template: '. kinds sum' / minmax(0, 1fr) 340px 76px;
    }
  }
  .kinds {
    display: grid;
    grid-area: kinds;
    grid-template-columns: repeat(auto-fill, minmax(max(92px, 30%), 1fr));
    gap: 6px 2%;
  }
  .kinds .counter {
    max-width: 106px;
  }
  .sum {
    grid-area: sum;
    min-width: 28px;
    text-align: right;
  }
  .total {
    font-size: 22px;
  }
  .scores > .button {
    justify-self: start;
  }
  .actions {
    justify-content: center;
  }
  .status {
    width: 100%;
    padding: 4px;
    text-align: center;
  }
  .title {
    scroll-margin: 24px;
  }
  .outcome {
    max-height: 3.9em;
    overflow: hidden;
    font-weight: 700;
    text-align: center;
  }
  .ranking .row {
    min-height: 44px;
    font-size: 17px;
  }
  .ranking th > .row {
    gap: 10px;
    padding-left: 10px;
  }
  .rounds {
    margin-top: 12px;
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    text-align: center;
  }
  .rounds th {
    padding: 0 1px;
    font-size: 13px;
  }
  .rounds th:first-child {
    width: 64px;
    text-align: left;
    white-space: nowrap;
  }
  .rounds th .avatar {
    width: 30px;
    height: 30px;
    margin: auto;
  }
  .player-heading {
    display: flex;
    flex-direction: column;
  }
  .rounds th .button {
    background: none;
    vertical-align: middle;
  }
  .rounds th .button .icon {
    width: 18px;
  }
  .rounds tr {
    height: 36px;
    border-bottom: 1px solid var(--wash);
  }
  tfoot tr:first-child {
    border-top: 2px solid var(--line);
    font-size: 18px;
    font-weight: 700;
  }
  /* A narrow column has no room for a name across it, so the name runs up from its picture. */
  @container (max-width: 460px) {
    .crowded thead th {
      padding-bottom: 4px;
      vertical-align: bottom;
    }
    .crowded th .name {
      max-height: 9em;
      margin: 0 auto 4px;
      rotate: 180deg;
      text-align: start;
      writing-mode: vertical-rl;
    }
    .crowded .player-heading {
      flex-direction: column-reverse;
    }
    .crowded tfoot tr:first-child {
      font-size: min(18px, 4.8cqw);
    }
  }
`;
