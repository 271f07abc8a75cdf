// Works out what has happened from two states of a match.
import { placementsIn } from '../../../src/notation/moves.js';
import { copiesIn } from '../../../src/tiles.js';
import type { Turn } from '../../../src/types.js';
import { differs } from '../data.js';
import type { CheckedState, MatchCause, MatchEvent, MoveOrigin } from './types.js';

/** Every tile that the viewer has held in this round. */
function tilesHeld({ view, history }: CheckedState): string {
  const laid = placementsIn(history.filter(({ seat }) => seat === view!.seat).map(({ move }) => move));
  return view!.hand + laid.map(({ series }) => series).join('');
}

/** The letters of `some` that `others` does not account for. */
function surplus(some: string, others: string): string[] {
  return [...new Set(some)].filter((series) => copiesIn(some, series) > copiesIn(others, series));
}

function hasSameViewer(before: CheckedState, after: CheckedState): boolean {
  return !!before.view && before.view.seat === after.view?.seat;
}

/** A source need not say whether it has undone some moves or dealt again, so this goes by what can be seen. */
function isAnotherDeal(before: CheckedState, after: CheckedState, common: number): boolean {
  if (before.round !== after.round || before.players.length !== after.players.length) return true;
  if (before.epoch === after.epoch && common === before.history.length) return false;
  if (!common && before.turn === undefined && after.turn !== undefined) return true;
  if (!hasSameViewer(before, after)) return false;
  const [old, now] = [tilesHeld(before), tilesHeld(after)];
  return surplus(old, now).length > 0 && surplus(now, old).length > 0;
}

/** The board's own match knows its causes. For any other source, only the move that was sent from here is known. */
function originOf(
  { seat }: Turn,
  before: CheckedState,
  cause: MatchCause | undefined,
  isFirst: boolean,
): MoveOrigin {
  if (cause === 'redo') return before.players[seat]!.kind === 'bot' ? 'bot' : 'user';
  const isKnown = cause === 'user' || cause === 'bot' || cause === 'script';
  return isKnown && isFirst && seat === before.turn ? cause : 'remote';
}

export function eventsBetween(
  before: CheckedState | undefined,
  after: CheckedState,
  cause?: MatchCause,
): MatchEvent[] {
  if (cause === 'dealt') return [{ type: 'round-start' }];
  if (!before || cause === 'restored' || cause === 'other-tab') {
    const isFresh = !cause && !after.history.length && after.turn !== undefined;
    return [isFresh ? { type: 'round-start' } : { type: 'restored', inOtherTab: cause === 'other-tab' }];
  }

  const firstChange = before.history.findIndex((turn, index) => differs(turn, after.history[index]));
  const common = firstChange < 0 ? before.history.length : firstChange;
  const undone = before.history.slice(common);
  const hasGoneBack = undone.length > 0 || after.epoch !== before.epoch || after.round < before.round;
  const isBackAtResults = after.round === before.round - 1 && !!after.result;
  if ((cause === 'undo' && hasGoneBack) || isBackAtResults) return [{ type: 'undo', turns: undone }];

  const events: MatchEvent[] = [];
  const isNewDeal = isAnotherDeal(before, after, common);
  if (isNewDeal) events.push({ type: 'round-start' });
  else if (undone.length || (before.over && !after.over)) events.push({ type: 'undo', turns: undone });

  const turns = after.history.slice(isNewDeal ? 0 : common);
  const drawn =
    !isNewDeal && hasSameViewer(before, after) ? surplus(tilesHeld(after), tilesHeld(before))[0] : undefined;
  turns.forEach((turn, index) => {
    const isOwnDraw = turn.move.kind === 'draw' && turn.seat === after.view?.seat;
    const origin = isNewDeal ? 'remote' : originOf(turn, before, cause, !index);
    events.push({ type: 'move', turn, origin, drawn: isOwnDraw ? drawn : undefined });
  });
  if (after.handOver !== before.handOver)
    events.push({ type: after.handOver === undefined ? 'reveal' : 'hand-over' });
  if (after.result && (turns.length || !before.result))
    events.push({ type: 'round-end', result: after.result });
  if (after.over && (turns.length || !before.over)) events.push({ type: 'match-end' });
  return events;
}
