import { placementsIn } from '../../../src/notation/moves.js';
import { KINDS } from '../../../src/puzzles/kinds/index.js';
import { legalMovesIn } from '../../../src/puzzles/played.js';
import { afterTurn, placementsOf, type PuzzlePosition } from '../../../src/puzzles/position.js';
import type { PuzzleHint, PuzzleReasonCode, Refutation } from '../../../src/puzzles/types.js';
import type { Placement } from '../../../src/types.js';
import type { Messages } from '../../locales/en.js';
import type { SpokenReason } from '../../locales/en/puzzle-hint.js';
import { capitalised } from '../../locales/grammar.js';
import type { HintStep } from '../hint/hint.js';
import { describeMove, describePlace, listCells } from '../table/describe.js';
import { distinctCells } from '../table/geometry.js';
import { describeFailure, groupByCause, nameSeries } from './hint/cause.js';
import { describeCandidates, failingLine, type Line, lineOf, tableOf } from './hint/line.js';
import { area, candidates, crosses } from './hint/marks.js';

export interface PuzzleStep extends HintStep {
  /** It is asked for only when the step comes on show. */
  line?: () => Line;
}

function failureStep(words: Messages, from: PuzzlePosition, group: Refutation[]): PuzzleStep {
  return { text: describeFailure(words, from, group), line: () => failingLine(from, group) };
}

/** The places that the reason for a winning move speaks of. */
function placesOf(code: PuzzleReasonCode, position: PuzzlePosition, move: Placement): Placement[] {
  if (code === 'blocks') return placementsOf(position, 1);
  if (code !== 'enough-places' && code !== 'opens-place') return [];
  const placed = code === 'opens-place' ? placementsOf(position, 0).map(({ series }) => series) : [];
  return placementsOf(afterTurn(position, move), 0).filter(({ series }) => !placed.includes(series));
}

/**
 * A puzzle's hint as the steps that a person is shown: where to look, why, each cause that tries fail for, then the
 * move. After a mistake, `position` is the one that is left once it has been taken back.
 */
export function puzzleHintSteps(words: Messages, position: PuzzlePosition, hint: PuzzleHint): PuzzleStep[] {
  const { move, tries, refutation, line } = hint;
  const { code, cells } = hint.reason;
  const { hasOpponent, joinsGroups } = KINDS[position.kind];
  const { reasons, lookAtTile, lookAtGroup, lookAtCell, lay } = words.puzzleHint;
  const table = tableOf(position);
  const pointing = (text: string): PuzzleStep => ({
    text,
    marked: cells,
    notes: cells.map((cell) => `${capitalised(describePlace(words, table, cell))}.`),
  });
  const reason = reasons[code as SpokenReason](tries.length);
  if (move?.kind !== 'place') {
    return [pointing(reason), ...(refutation ? [failureStep(words, position, [refutation])] : [])];
  }

  const { series } = move;
  const tile = nameSeries(words, position, series);
  const notes = [`${capitalised(describeMove(words, table, move))}.`];
  const answer = { text: lay(tile), notes, ghost: move, marked: [move], series, isAnswer: true };
  if (code === 'only-place')
    return [{ text: lookAtTile(tile), series }, { ...pointing(reason), series }, answer];

  const isFromGroup = joinsGroups && code !== 'search';
  const outline = isFromGroup ? area('start', cells) : [];
  const look = isFromGroup
    ? { text: lookAtGroup, drawings: outline, notes: [words.puzzleHint.line.group(listCells(cells))] }
    : pointing(lookAtCell);
  // Where other moves win too, those that fail prove nothing.
  const areProof = hasOpponent ? tries.length + 1 === legalMovesIn(position).length : code !== 'search';
  const failures = areProof
    ? groupByCause(position, tries).map((group) => failureStep(words, position, group))
    : [];

  if (code === 'trial') {
    // In order of place, so that the right move does not stand out.
    const rivals = placementsIn([move, ...tries.map((failed) => failed.move)]).sort(
      (a, b) => a.r - b.r || a.q - b.q || a.series.localeCompare(b.series),
    );
    const drawings = [...outline, ...candidates(rivals)];
    const count = { text: reason, drawings, notes: [describeCandidates(words, position, rivals)] };
    return [...(hasOpponent ? [] : [look]), count, ...failures, answer];
  }
  if (line) return [look, { text: reason, line: () => lineOf(position, [move, ...line]) }, answer];
  if (isFromGroup) return [look, { ...look, text: reason, marked: [move] }, ...failures, answer];

  const places = placesOf(code, position, move);
  const why = { ...pointing(reason), series: code === 'last-place' ? series : undefined };
  if (places.length) why.notes!.push(describeCandidates(words, position, places));
  const drawings = code === 'blocks' ? crosses(distinctCells(places)) : candidates(places);
  return [look, { ...why, drawings }, ...failures, answer];
}
