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
  .outcome {
    max-height: 2.6em;
    margin-left: 10px;
    overflow: hidden;
    font-weight: 700;
    text-align: center;
  }

  .results .primary {
    flex: 1 0 104px;
    gap: 2px;
    padding: 0 8px 0 4px;
    line-height: 1.1;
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
    padding: clamp(2px, 1cqh - 2px, 6px) 4px;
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
  .holder {
    gap: 2px 10px;
  }
  .holder > .row {
    max-width: 100%;
  }
  .leftovers {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 8px;
    font-size: 13px;
  }
  .leftovers > * {
    display: grid;
    grid-template-columns: 28px auto;
    align-items: end;
  }
  .rank {
    font-size: 20px;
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
