// A puzzle of four tiles that solves itself, to show a kind with no words.
import { html, type TemplateResult } from 'lit';
import { KINDS } from '../../../src/puzzles/kinds/index.js';
import type { PuzzleKind } from '../../../src/puzzles/types.js';
import { seriesIn } from '../../../src/tiles.js';
import type { Placement } from '../../../src/types.js';
import type { ExampleRow } from '../../models/puzzle/attempt/types.js';
import { icon } from '../base/controls.js';
import { POINTING_HAND } from '../base/finger.js';
import { CHECK, CROWN, NEXT } from '../base/icons.js';
import { classes, vars } from '../base/markup.js';
import type { Point } from '../base/plane.js';
import { ROBOT } from '../seats/seats.js';
import { tileOutline } from '../table/decorations.js';
import { tileArt } from '../tile/art.js';
import type { TileSize } from '../tile/look.js';
import { type Frame, framesOf, HAND, HOLDERS, inOpponentsHand, OPPONENT } from './example-frames.js';

const FRAME_MS = 520;

function figure(kind: string, { x, y }: Point, content: unknown): TemplateResult {
  return html`<div class="example-figure ${kind}" ${vars({ x, y })}>${content}</div>`;
}

function renderFrame(
  kind: PuzzleKind,
  { tiles, row }: ExampleRow,
  frame: Frame,
  size?: TileSize,
): TemplateResult {
  const { hasCells, joinsGroups, hasOpponent } = KINDS[kind];
  const art = ({ series, rotation }: Placement): unknown => tileArt(seriesIn(tiles, series), rotation, size);
  const under = HOLDERS[kind].map((holder, x) => {
    const isGiven = holder === 'table';
    // The light round each group becomes one light round them all.
    if (joinsGroups) return figure(`example-group ${isGiven ? '' : 'when-solved'}`, { x, y: 0 }, tileOutline);
    return hasCells && !isGiven ? figure('example-gap', { x, y: 0 }, tileOutline) : undefined;
  });
  const opponent = [
    figure('example-opponent', OPPONENT, icon(ROBOT)),
    figure('', inOpponentsHand(0), art(row[0]!)),
  ];
  return html`<div
    class=${classes({ 'example-frame': true, 'with-opponent': hasOpponent, solved: frame.isSolved })}
  >
    ${under}${hasOpponent ? opponent : undefined}
    ${row.map((tile, index) => figure('example-tile', frame.tiles[index]!, art(tile)))}
    ${figure('example-prize when-solved', HAND, icon(hasOpponent ? CROWN : CHECK))}
    ${figure('example-finger', frame.finger, icon(POINTING_HAND))}
  </div>`;
}

/** The first frame and the last, side by side. */
export function renderStills(kind: PuzzleKind, example: ExampleRow, size?: TileSize): TemplateResult {
  const frames = framesOf(kind);
  return html`<div class="example-stills" aria-hidden="true">
    ${renderFrame(kind, example, frames[0]!, size)}${icon(NEXT)}${renderFrame(kind, example, frames.at(-1)!, size)}
  </div>`;
}

/** The first frame, which `playExample` then animates. */
export function renderFilm(kind: PuzzleKind, example: ExampleRow): TemplateResult {
  return renderFrame(kind, example, framesOf(kind)[0]!);
}

/** How long it takes to play once. */
export function durationOf(kind: PuzzleKind): number {
  return framesOf(kind).length * FRAME_MS;
}

/** Plays the frames in a box over and over, for as long as it is on the page. */
export function playExample(box: Element, kind: PuzzleKind): void {
  const frames = framesOf(kind);
  const play = (selector: string, keyframe: (frame: Frame, index: number) => Keyframe): void =>
    box.querySelectorAll(selector).forEach((element, index) =>
      element.animate(
        frames.map((frame) => ({ ...keyframe(frame, index), easing: 'ease-in-out' })),
        { duration: durationOf(kind), iterations: Infinity },
      ),
    );
  const at = ({ x, y }: Point): Keyframe => ({ transform: `translate(${x}em,${y}em)` });
  play('.example-tile', ({ tiles }, index) => at(tiles[index]!));
  play('.example-finger', ({ finger, isSolved }) => ({ ...at(finger), opacity: isSolved ? 0 : 1 }));
  play('.when-solved', ({ isSolved }) => ({ opacity: isSolved ? 1 : 0 }));
}
