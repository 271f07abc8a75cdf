// Why a move fails: as a sentence, as marks on the table, and as the words that stand for those marks.
import { formatCell, includesCell } from '../../../../src/cells.js';
import { formatCells, formatMove } from '../../../../src/notation/moves.js';
import { shortWay } from '../../../../src/puzzles/lines/groups.js';
import type { PuzzlePosition } from '../../../../src/puzzles/position.js';
import type { FailureCause, Refutation } from '../../../../src/puzzles/types.js';
import { isJoker, seriesIn } from '../../../../src/tiles.js';
import type { Cell } from '../../../../src/types.js';
import type { Messages } from '../../../locales/en.js';
import { listCells } from '../../table/describe.js';
import { tileName } from '../../tile/describe.js';
import { area, badge, crosses, dots, type Drawings, rings } from './marks.js';

/** The end of a line. */
export interface Ending {
  caption: string;
  drawings: Drawings;
  /** What the drawings show, for a person who cannot see them. */
  notes: string[];
}

export function nameSeries(words: Messages, { rules }: PuzzlePosition, series: string): string {
  return tileName(words, seriesIn(rules.tiles, series));
}

/** A caption has little room, so a standard tile goes by the name that it wears. */
function shortName(words: Messages, position: PuzzlePosition, series: string): string {
  return isJoker(seriesIn(position.rules.tiles, series)) ? nameSeries(words, position, series) : series;
}

/** The tries, in groups that fail for one cause. The groups and their tries keep the order that they came in. */
export function groupByCause(from: PuzzlePosition, tries: Refutation[]): Refutation[][] {
  const groups = new Map<string, Refutation[]>();
  for (const failed of tries) {
    const key = `${failed.cause.code} ${subjectOf(from, failed)}`;
    groups.set(key, [...(groups.get(key) ?? []), failed]);
  }
  return [...groups.values()];
}

/** What the sentence of a cause names or points at. */
function subjectOf({ board }: PuzzlePosition, { cause, line }: Refutation): string {
  // Where tiles are forced, they are the proof, and no other try shares it.
  const proof = line.map(formatMove).join();
  switch (cause.code) {
    case 'dead-cell':
      return formatCell(cause.cell) + proof;
    case 'too-few-places':
      return cause.series + proof;
    case 'too-few-jokers':
      return cause.gaps.map(formatCells).join('/') + proof;
    case 'cut-off':
      return String(board.findIndex((tile) => includesCell(cause.group, tile)));
    case 'stranded':
      return cause.series;
    default:
      return '';
  }
}

/** One sentence that is true of each try of a group. */
export function describeFailure(words: Messages, from: PuzzlePosition, group: Refutation[]): string {
  const { trying, tryingAll } = words.puzzleHint;
  const { move, line, forced } = group[0]!;
  const opening =
    group.length > 1 || move.kind !== 'place'
      ? tryingAll(group.length)
      : trying(nameSeries(words, from, move.series), forced.length === line.length ? line.length : 0);
  return `${opening} ${describeCause(words, from, group)}`;
}

function describeCause(words: Messages, from: PuzzlePosition, group: Refutation[]): string {
  const { failures, causes } = words.puzzleHint;
  const { cause } = group[0]!;
  const tile = 'series' in cause ? nameSeries(words, from, cause.series) : '';
  switch (cause.code) {
    case 'dead-cell':
    case 'too-few-jokers':
      return failures[cause.code](tile);
    case 'too-few-places':
      return failures['no-place'](tile);
    case 'too-far':
      return failures['falls-short'](tile);
    case 'cut-off':
      return causes.cutOff;
    case 'opponent-out':
      return causes.opponentOut;
    case 'stranded': {
      const closers = group.map(({ cause }) => (cause.code === 'stranded' ? cause.closedBy : undefined));
      if (closers.every((closer) => closer?.seat)) return causes.closedByOpponent(tile);
      const isAtOnce = closers.every((closer, index) => closer?.move === group[index]!.move);
      return (isAtOnce ? causes.closedByYou : causes.stranded)(tile);
    }
  }
}

/** A line with no cause is one that wins. */
export function endingOf(words: Messages, end: PuzzlePosition, cause?: FailureCause): Ending {
  const { endings, line } = words.puzzleHint;
  const marked = (cells: Cell[]): string[] => (cells.length ? [line.cells(listCells(cells))] : []);
  switch (cause?.code) {
    case 'dead-cell':
      return {
        caption: endings.deadCell,
        drawings: [...area('gap', [cause.cell]), ...crosses([cause.cell])],
        notes: marked([cause.cell]),
      };
    case 'too-few-places':
      return {
        caption: endings.places(cause.tiles, cause.cells.length),
        drawings: rings(cause.cells),
        notes: marked(cause.cells),
      };
    case 'too-few-jokers':
      return {
        caption: endings.jokers(cause.gaps.length, cause.jokers),
        drawings: cause.gaps.flatMap((gap, index) => [
          ...area('gap', gap),
          badge('gap-number', gap[0]!, index + 1),
        ]),
        notes: cause.gaps.map((gap, index) => line.gap(index + 1, listCells(gap))),
      };
    case 'cut-off':
      return {
        caption: endings.cutOff,
        drawings: [...area('cut-off', cause.group), ...crosses(cause.cells)],
        notes: [line.group(listCells(cause.group)), ...marked(cause.cells)],
      };
    case 'too-far':
      return {
        caption: endings.tooFar(cause.needed, cause.tiles),
        drawings: [...area('cut-off', cause.group), ...dots(shortWay(end.board))],
        notes: [line.group(listCells(cause.group))],
      };
    case 'stranded':
      return {
        caption: endings.stranded(shortName(words, end, cause.series)),
        // A place that a tile has taken keeps its face in sight.
        drawings: cause.cells.flatMap((cell) =>
          includesCell(end.board, cell) ? area('cut-off', [cell]) : crosses([cell]),
        ),
        notes: marked(cause.cells),
      };
    default:
      return { caption: cause ? endings.opponentOut : endings.youOut, drawings: [], notes: [] };
  }
}
