// Tells the person and the page what has happened in a match.
import type { CheckedState, MatchEvent } from '../../models/match/types.js';
import { announcementOf, type MatchView } from '../../views/board/narration.js';
import type { Table } from '../../views/table/table.js';
import { tileBack } from '../../views/tile/art.js';
import type { HexacodoElement } from '../shared/element.js';

export function announceEvents(host: HexacodoElement, match: MatchView, events: MatchEvent[]): void {
  if (match.state.handOver !== undefined) host.announcer.erase();
  if (events.some((event) => event.type === 'restored' && event.inOtherTab))
    host.say(host.words.common.otherTab);
  // A page that has only just loaded should not start talking.
  if (host.hasUpdated) host.announce(announcementOf(match, events));
}

export async function animateEvents(
  host: HexacodoElement,
  table: Table,
  events: MatchEvent[],
): Promise<void> {
  const { animations } = host;
  if (events.some(({ type }) => type === 'round-start' || type === 'restored')) table.fit();
  if (events.some(({ type }) => type === 'round-end' || type === 'match-end')) host.celebrate();
  const moves = events.filter((event) => event.type === 'move');
  // The seats may be about to give way to the results, so they are found first.
  const homes = moves.map(({ turn }) => animations.spotOf(`[data-seat="${turn.seat}"] .avatar`));
  const reserve = moves.length ? animations.spotOf('.reserve') : undefined;
  moves.forEach(({ turn: { move }, origin }, index) => {
    // The gesture flies the person's own tile, from wherever they hold it.
    if (move.kind === 'place' && origin !== 'user') table.land(move, homes[index]);
  });
  await host.updateComplete;
  moves.forEach(({ turn, drawn }, index) => {
    if (turn.move.kind !== 'draw') return;
    host.chime('draw');
    animations.fly(
      tileBack,
      reserve,
      (drawn && animations.spotOf(`[data-series="${drawn}"]`)) || homes[index],
    );
  });
}

/** `current` gives the state as it is now: a listener may undo a move, or start another match. */
export function fireEvents(
  host: HexacodoElement,
  events: MatchEvent[],
  current: () => CheckedState | undefined,
): void {
  for (const event of events) {
    const { result, over, totals, ranks } = current() ?? {};
    if (event.type === 'round-start') host.emit('hexacodo-round-start');
    if (event.type === 'undo') host.emit('hexacodo-undo');
    if (event.type === 'move')
      host.emit('hexacodo-move', { ...structuredClone(event.turn), source: event.origin });
    if (event.type === 'round-end' && result) host.emit('hexacodo-round-end', structuredClone({ result }));
    if (event.type === 'match-end' && over)
      host.emit('hexacodo-match-end', structuredClone({ totals, ranks }));
  }
}
