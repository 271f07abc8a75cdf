import type { Turn } from '../../src/types.js';
import { layingWords } from '../laying/words.js';
import type { Scene } from '../table/scene.js';
import { describeMove } from '../table/words.js';
import { seriesIn } from '../tile/art.js';
import { tileName } from '../tile/words.js';
import type { Flow } from './flow.js';
import type { Seat } from './seats.js';
import type { Session } from './session.js';
import { boardWords } from './words.js';

/** A move in one sentence. With `brief`, it does not say where the tile went. */
export function describeTurn(
  language: string,
  seats: Seat[],
  { seat, move }: Turn,
  scene: Scene,
  brief: boolean = false,
): string {
  const words = boardWords(language);
  const { name, isYou } = seats[seat]!;
  if (move.kind !== 'place') return words[move.kind === 'draw' ? 'draws' : 'passes'](name, isYou);
  const tile = brief
    ? tileName(language, seriesIn(scene.tiles, move.series))
    : describeMove(language, scene, move);
  return words.lays(name, isYou, tile);
}

/** Whether the person is told that nothing fits. With no assistance, they must find that out. */
export function isStuck({ legalMoves, keeper }: Flow): boolean {
  return keeper.screen.assist === 'targets' && legalMoves.every(({ kind }) => kind !== 'place');
}

/** Nothing on a bot's turn: its move says enough. */
export function describeWhoseTurn(language: string, flow: Flow): string {
  const words = boardWords(language);
  const { game, isHumanTurn } = flow.session;
  if (!isHumanTurn) return '';
  const { name, isYou } = flow.seats[game.turn]!;
  if (flow.awaitsHandOver) return words.handOver(name);
  const stuck = flow.position.reserve ? layingWords(language).refusals['must-draw'] : words.mustPass;
  return `${words.turn(name, isYou)} ${isStuck(flow) ? stuck : ''}`.trim();
}

export function describeWinners(language: string, winners: Seat[], ofMatch: boolean = false): string {
  const { share, wins } = boardWords(language);
  const names = winners.map(({ name }) => name);
  return winners[1] ? share(names, ofMatch) : wins(names[0]!, winners[0]!.isYou, ofMatch);
}

export function describeOutcome(language: string, seats: Seat[], session: Session): string {
  const outcome = describeWinners(
    language,
    session.winners.map((seat) => seats[seat]!),
    session.match.over,
  );
  return session.game.result!.blocked ? `${boardWords(language).blocked} ${outcome}` : outcome;
}

export function describeScores(language: string, seats: Seat[], { game, match }: Session): string {
  const { standing } = boardWords(language);
  return seats
    .map(({ name }, seat) => standing(name, game.result!.scores[seat]!, match.totals[seat]!))
    .join(' ');
}
