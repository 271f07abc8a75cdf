// A line of moves that is played out on the table, one frame for each move.
import { html, nothing, type TemplateResult } from 'lit';
import { includesCell } from '../../../../src/cells.js';
import { formatMove, placementsIn } from '../../../../src/notation/moves.js';
import { KINDS } from '../../../../src/puzzles/kinds/index.js';
import type { PuzzlePosition } from '../../../../src/puzzles/position.js';
import type { FailureCause, Refutation } from '../../../../src/puzzles/types.js';
import { rotationsOn } from '../../../../src/rotations.js';
import type { Cell, Move, Placement } from '../../../../src/types.js';
import type { Messages } from '../../../locales/en.js';
import { capitalised, sentences } from '../../../locales/grammar.js';
import type { LaidTiles } from '../../../models/types.js';
import { button, closeButton } from '../../base/controls.js';
import { NEXT, PREVIOUS } from '../../base/icons.js';
import { describeMove, listCells } from '../../table/describe.js';
import type { Scene } from '../../table/scene.js';
import { type Ending, endingOf, nameSeries } from './cause.js';
import { badge, candidates } from './marks.js';

export interface Line {
  moves: Move[];
  /** The position before each move, then the one after the last. */
  positions: PuzzlePosition[];
  /** A line with none wins. */
  cause?: FailureCause;
  /** The other tries that fail for the same cause. */
  alike: Placement[];
}

export function lineOf(from: PuzzlePosition, moves: Move[]): Line {
  const positions = [from];
  for (const move of moves) positions.push(KINDS[from.kind].after(positions.at(-1)!, move));
  return { moves, positions, alike: [] };
}

/** The first try of a group stands for them all. */
export function failingLine(from: PuzzlePosition, [first, ...others]: Refutation[]): Line {
  const { move, line, cause } = first!;
  const alike = placementsIn(others.map((other) => other.move));
  return { ...lineOf(from, [move, ...line]), cause, alike };
}

export function tableOf({ rules, board }: PuzzlePosition): LaidTiles {
  return { tiles: rules.tiles, placed: [...board] };
}

function endingAt(words: Messages, { moves, positions, cause }: Line, index: number): Ending | undefined {
  return index === moves.length - 1 ? endingOf(words, positions.at(-1)!, cause) : undefined;
}

export function seriesAt({ moves, cause }: Line, index: number): string | undefined {
  return index === moves.length - 1 && cause && 'series' in cause ? cause.series : undefined;
}

/** Whose move it is and, where tiles go on listed cells, why it is that one. */
function captionOf(words: Messages, { moves, positions, cause, alike }: Line, index: number): string {
  const { captions } = words.puzzleHint;
  const [move, before] = [moves[index]!, positions[index]!];
  const { hasCells, refusalOf } = KINDS[before.kind];
  if (move.kind !== 'place') return captions.passes(!!before.turn);
  if (!index && cause) return alike.length ? captions.example : captions.try;
  if (!hasCells) return captions.lays(!!before.turn);

  const fitting = (series: string, cell: Cell): number =>
    rotationsOn(series, cell).filter((tile) => !refusalOf(before, tile)).length;
  const hand = [...before.hands[0]!];
  const isOnlyOne = fitting(move.series, move) === 1;
  if (isOnlyOne && hand.every((series) => series === move.series || !fitting(series, move)))
    return captions.onlyTile;
  const places = before.cells.filter((cell) => fitting(move.series, cell));
  const hasNoneToSpare = places.length === hand.filter((series) => series === move.series).length;
  return isOnlyOne && hasNoneToSpare ? captions.onlyPlace : captions.guess;
}

/** What a frame shows, for a person who cannot see it. */
export function describeFrame(words: Messages, line: Line, index: number): string {
  const [move, ending] = [line.moves[index]!, endingAt(words, line, index)];
  return sentences(
    line.moves.length > 1 && words.puzzleHint.line.move(index + 1, line.moves.length),
    captionOf(words, line, index),
    move.kind === 'place' && `${capitalised(describeMove(words, tableOf(line.positions[index]!), move))}.`,
    ending?.caption,
    ...(ending?.notes ?? []),
  );
}

export function describeCandidates(words: Messages, from: PuzzlePosition, moves: Placement[]): string {
  const named = [...new Set(moves.map(({ series }) => series))].map((series) => {
    const cells = listCells(moves.filter((move) => move.series === series));
    return `${nameSeries(words, from, series)} ${words.table.at(cells)}`;
  });
  return words.puzzleHint.line.candidates(named.join(', '));
}

/** The whole line in words, so that nobody has to follow it as it plays. */
export function describeLine(words: Messages, line: Line): string[] {
  const { moves, positions, alike } = line;
  const tries = alike.length
    ? [describeCandidates(words, positions[0]!, [moves[0] as Placement, ...alike])]
    : [];
  return [...tries, ...moves.map((_, index) => describeFrame(words, line, index))];
}

/** A frame over the puzzle's own scene. The moves that were really `played` are drawn as laid tiles. */
export function lineScene(
  words: Messages,
  line: Line,
  index: number,
  played: Move[],
  own: Partial<Scene>,
): Partial<Scene> {
  const { moves, positions, alike, cause } = line;
  const [from, shown] = [positions[0]!, moves.slice(0, index + 1)];
  const tiles = placementsIn(shown);
  const real = played.map(formatMove);
  const isLaid = (tile: Placement): boolean => real.includes(formatMove(tile));
  const ending = endingAt(words, line, index);
  const numbers = shown.flatMap((move, each) =>
    move.kind === 'place'
      ? badge(positions[each]!.turn ? 'theirs' : 'yours', move, moves.length > 1 ? each + 1 : '?')
      : [],
  );
  // The other tries stay in sight until a later tile takes their cell.
  const uncovered = alike.filter((tile) => !includesCell(tiles.slice(1), tile));
  const allMarks = endingOf(words, positions.at(-1)!, cause).drawings.map(({ cell }) => cell);
  return {
    ...own,
    placed: [...from.board, ...tiles.filter(isLaid)],
    imagined: tiles.filter((tile) => !isLaid(tile)),
    holes: from.cells.filter((cell) => !includesCell(tiles, cell)),
    drawings: [...candidates(uncovered, tiles), ...(ending?.drawings ?? []), ...numbers],
    // The view holds still from the first frame to the last.
    extent: [...(own.extent ?? []), ...placementsIn(moves), ...alike, ...allMarks],
    hasChips: true,
    pickable: [],
    faults: [],
    last: undefined,
  };
}

/** Along the bottom of the table. A screen reader is told the same by announcements. */
export function renderCaption(
  words: Messages,
  line: Line,
  index: number,
  onClose: () => void,
): TemplateResult {
  const { moves, positions, alike } = line;
  const seat = positions[index]!.turn ? 'theirs' : 'yours';
  const counter = html`<b class=${seat}>${index + 1}/${moves.length}</b>`;
  return html`<div class="line-caption">
    <p part="line-caption">
      ${moves.length > 1 ? counter : nothing}
      <span
        >${moves.length > 1 || alike.length ? captionOf(words, line, index) : nothing}
        <strong>${endingAt(words, line, index)?.caption}</strong></span
      >
    </p>
    ${closeButton(words, onClose)}
  </div>`;
}

export function renderStepper(
  words: Messages,
  { moves }: Line,
  index: number,
  onStep: (by: number) => void,
): unknown {
  if (moves.length < 2) return nothing;
  const { name, previous, next } = words.puzzleHint.line;
  return html`<div class="row line-steps" role="group" aria-label=${name}>
    ${button({ icon: PREVIOUS, label: previous, part: 'line-previous-button', repeats: true, disabled: !index, onClick: () => onStep(-1) })}
    ${button({ icon: NEXT, label: next, part: 'line-next-button', repeats: true, disabled: index === moves.length - 1, onClick: () => onStep(1) })}
  </div>`;
}
