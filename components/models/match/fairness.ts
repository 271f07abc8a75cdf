// In a fair match everyone opens equally often, and the deals are even wherever they can be.
import { MAX_EVEN_PLAYERS, MAX_ROUNDS } from '../../../src/limits.js';
import type { Lineup, MatchKind } from './types.js';

const USUAL_ROUNDS = [1, 2, 3, 4, 5, 6, 8, 10];
/** How many times each seat may open in a fair match. */
const LAPS = [1, 2, 3, 4, 5];
/** A fair match needs an end. Unless the person has chosen one, it has at least this many rounds. */
const FAIR_ROUNDS = 3;

export function canDealEvenly({ players }: Lineup): boolean {
  return players.length <= MAX_EVEN_PLAYERS;
}

export function kindOf(lineup: Lineup): MatchKind | undefined {
  const { players, rounds, nextOpener, deal } = lineup;
  if (nextOpener === 'winner') return deal === 'random' ? 'rulebook' : undefined;
  const opensEqually = rounds !== undefined && rounds % players.length === 0;
  return opensEqually && (deal === 'even' || !canDealEvenly(lineup)) ? 'fair' : undefined;
}

/** The nearest lineup of that kind. With no kind, it only gives up an even deal that its seats cannot have. */
export function asKind<Choices extends Lineup>(wanted: Choices, kind?: MatchKind): Choices {
  if (kind === 'rulebook') return { ...wanted, nextOpener: 'winner', deal: 'random' };
  const isEven = canDealEvenly(wanted) && (kind === 'fair' || wanted.deal === 'even');
  const lineup: Choices = { ...wanted, deal: isEven ? 'even' : 'random' };
  if (!kind) return lineup;
  const seats = wanted.players.length;
  const laps = Math.min(Math.ceil((wanted.rounds ?? FAIR_ROUNDS) / seats), Math.floor(MAX_ROUNDS / seats));
  return { ...lineup, nextOpener: 'rotate', rounds: laps * seats };
}

/** The lengths of match to choose from. `undefined` goes on until the players stop. */
export function roundsOnOffer({ players, rounds }: Lineup, kind?: MatchKind): (number | undefined)[] {
  const usual = kind === 'fair' ? LAPS.map((laps) => laps * players.length) : USUAL_ROUNDS;
  const numbers = [...new Set([...usual, rounds ?? 1])].sort((a, b) => a - b);
  return kind === 'fair' ? numbers : [undefined, ...numbers];
}
