import { css } from 'lit';

export const resultStyles = css`
  .results {
    display: flex;
    grid-area: tray;
    flex-direction: column;
    justify-content: center;
    gap: 6px;
    min-height: 0;
    max-height: 62cqh;
    animation: appear 0.4s;
  }
  .results .title {
    flex: none;
    max-height: 2.6em;
    overflow: hidden;
    font-weight: 700;
    text-align: center;
  }
  .results > .row {
    justify-content: center;
  }
  .results .primary {
    flex: auto;
  }
  .standings {
    overflow: auto;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }
  th,
  td {
    padding: 3px 4px;
    font-weight: 400;
    text-align: center;
  }
  th[scope='col'] {
    width: 48px;
    font-size: 13px;
  }
  tr th:first-child {
    width: auto;
    text-align: left;
  }
  tr + tr {
    border-top: 1px solid var(--wash);
  }
  td {
    font-size: 17px;
  }
  .winner {
    background: var(--wash);
  }
  .winner bdi {
    font-weight: 700;
  }
  .holder .icon {
    color: var(--accent);
    fill: currentColor;
  }
  .leftovers {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    font-size: 12px;
    line-height: 1.1;
    text-align: center;
  }
  .leftovers > * {
    width: 28px;
  }
  .counted-in {
    animation: appear 0.3s calc(0.6s + var(--order) * 1.4s) backwards;
  }
  td.counted-in {
    --order: 1;
  }
  @container frame (min-width: 700px) or ((max-height: 440px) and (min-width: 500px)) {
    .play.over {
      grid-template: 'top top' auto 'table tray' minmax(0, 1fr) / minmax(0, 1fr) min(54%, 400px);
    }
    .results {
      max-height: none;
      padding: 0 4px;
    }
  }
`;
