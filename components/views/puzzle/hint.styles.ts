import { css } from 'lit';

export const puzzleHintStyles = css``;
