import { css } from 'lit';

export const roomStyles = css`
  :host {
    width: 100%;
    height: clamp(350px, 96vh, 770px);
  }
  :host([data-watching]) {
    height: max(350px, 100vh);
  }
  .frame {
    min-height: 340px;
    container: frame / size;
  }
  .screen {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  .covered {
    display: contents;
  }
  .page {
    display: flex;
    flex: 1;
    min-height: 0;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  hexacodo-board {
    flex: 1;
    height: auto;
    min-height: 0;
  }
  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: flex-start;
    gap: 10px;
    width: min(100%, 420px);
    margin: auto;
    padding: 14px;
  }
  .form {
    gap: 6px;
    padding-bottom: 0;
  }
  .form .start {
    padding: 6px 0 14px;
    box-shadow: none;
  }
  .form .title {
    padding-left: 4px;
  }
  .seat-name {
    padding-left: 11px;
  }
  .heading {
    font-size: 20px;
    line-height: 1.2;
    text-align: center;
  }
  .note {
    font-size: 14px;
    text-align: center;
  }
  .section {
    margin-top: 14px;
    font-weight: 600;
  }
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .devices {
    justify-self: center;
    width: 240px;
    max-width: 100%;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  input.code-input {
    font-size: 22px;
    font-variant-numeric: tabular-nums;
    letter-spacing: 0.06em;
    text-align: center;
  }
  .saved-room {
    min-height: 44px;
    padding: 0 14px 0 10px;
    border-radius: 22px;
    background: var(--wash);
    text-align: left;
  }
  .saved-room + .button {
    background: none;
  }
  .chips {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px;
  }
  .chip {
    padding: 3px 10px;
    border: 1px solid var(--line);
    border-radius: 12px;
    font-size: 13px;
  }
  .member {
    display: flex;
    align-items: center;
    min-height: 48px;
    padding: 0 1px 0 5px;
    border: 1px solid transparent;
    border-radius: 24px;
    background: var(--wash);
  }
  .member.free {
    border: 1px dashed #888;
    background: none;
  }
  .free .avatar {
    opacity: 0.4;
    filter: grayscale(1);
  }
  .member .button {
    background: none;
    color: var(--accent);
    font-size: 14px;
  }
  .lobby {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    width: 100%;
    max-width: 900px;
    margin: auto;
  }
  .code {
    font-size: 44px;
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    line-height: 1;
    text-align: center;
    white-space: nowrap;
  }
  .qr {
    justify-self: center;
    width: 164px;
    overflow: hidden;
    border-radius: 12px;
    box-shadow: 0 0 0 1px var(--line);
    forced-color-adjust: none;
  }
  .qr svg {
    display: block;
  }
  .sheet {
    gap: 10px;
  }
  .sheet .qr {
    width: 220px;
  }
  .link {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
  .link input {
    text-overflow: ellipsis;
  }
  .room-bar {
    display: flex;
    flex: none;
    align-items: center;
    gap: 2px;
    min-height: 50px;
    padding: 3px;
    font-size: 14px;
  }
  .room-bar > .button {
    background: none;
  }
  .room-name {
    padding-left: 10px;
  }
  .notice {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 44px;
    padding-left: 14px;
    border: 1px solid var(--line);
    border-radius: 22px;
    background: var(--table);
    animation: appear 0.2s;
  }
  .notice p {
    padding: 3px 8px 3px 0;
    line-height: 1.2;
  }
  .notice .button {
    margin: -1px;
  }
  .card .notice p,
  .sheet .notice p {
    padding-block: 10px;
  }
  .problem,
  .secret {
    border-color: var(--fault);
    background: none;
  }
  .problem .button:not(.text) {
    background: none;
  }
  .secret {
    font-weight: 600;
  }
  .secret .icon {
    color: var(--fault);
  }
  @container frame (max-width: 380px) {
    .notice .text {
      max-width: 112px;
      padding: 0 10px;
      font-size: 13px;
      line-height: 1.1;
    }
  }
  @container frame (min-width: 700px) {
    .lobby {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
    .code {
      font-size: 60px;
    }
    .lobby .qr {
      width: 240px;
    }
  }
  @container frame (min-width: 900px) and (min-height: 480px) {
    .watching ::part(standing) {
      height: 50px;
      font-size: 19px;
    }
  }
  /* On a television everything grows together, to be read from a sofa. */
  @container frame (min-width: 1200px) and (min-height: 660px) {
    .watching {
      zoom: 1.3;
    }
  }
  @container frame (min-width: 1700px) and (min-height: 900px) {
    .screen.afar {
      zoom: 1.8;
    }
  }
  @container frame (min-width: 3400px) and (min-height: 1800px) {
    .screen.afar {
      zoom: 3.6;
    }
  }
`;
