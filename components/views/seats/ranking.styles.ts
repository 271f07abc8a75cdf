import { css } from 'lit';

export const rankingStyles = css`
  .ranking {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }
  .ranking :is(th, td) {
    padding: clamp(2px, 1cqh - 2px, 6px) 4px;
    font-weight: 400;
    text-align: center;
  }
  .ranking :is(td, th[scope='col']) {
    width: 48px;
  }
  .ranking th[scope='col'] {
    font-size: 13px;
  }
  .ranking tr th:first-child {
    width: auto;
    text-align: left;
  }
  .ranking tr + tr {
    border-top: 1px solid var(--wash);
  }
  .ranking td {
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
    --tile: 28px;
    grid-template-columns: var(--tile) auto;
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
`;
