// Deals the tiles that a seat cannot see, in a way that agrees with what it has seen.
import { read, readLong, write } from '../base/exchange';
import { Fixed } from '../base/fixed';
import { randomBelow, randomFraction, seedRandom } from '../base/random';
import { Style, styleOf } from '../playout/styles';
import { lacks, offBoard, setPublicKnowledge, shown, tilesOffBoard } from '../policy/public-knowledge';
import { Hand, nthTile, oneTile, onlySeries, randomTile, readHand, sizeOf, writeHand } from '../rules/hand';
import { DRAW, isPlacement } from '../rules/move';
import { drawTile, shuffleReserve, stackReserve } from '../rules/reserve';
import { hands, MAX_PLAYERS, players, readTable, Seat } from '../rules/round';
import { EVERY_SERIES, MAX_SERIES, MAX_TILES, Series, seriesOf, SeriesSet } from '../rules/tiles';
import { clueCount, clueOf, readEvidence } from './evidence';
import { likelihood, readPriors, sampleStyle } from './likelihood';
import { forgetOdds } from './style-odds';

/** The owner of the tiles that are in no hand. */
const NOBODY: Seat = MAX_PLAYERS;
const SWAPS_A_TILE = 3;

/** The seat whose view this is. */
export let viewer: Seat = 0;
let ownHand: Hand = 0;
let unseen: Hand = 0;
let reserveCount = 0;

/** One entry for each tile in another seat's hand: who holds it, and what it may be. */
const holders = changetype<Fixed<u8>>(memory.data(2 * MAX_TILES));
const possible = changetype<Fixed<u8>>(memory.data(2 * MAX_TILES));
let hiddenCount = 0;
let hasClues = false;

const dealt = changetype<Fixed<u8>>(memory.data(MAX_TILES));
const dealtHands = changetype<Fixed<Hand>>(memory.data((MAX_PLAYERS + 1) * sizeof<Hand>(), 8));
const chances = changetype<Fixed<f64>>(memory.data((MAX_PLAYERS + 1) * sizeof<f64>(), 8));

/** Reads a view: the evidence, the table as it is now, the viewer's hand, and each seat's size and styles. */
export function readView(): void {
  readEvidence();
  forgetOdds();
  readTable();
  viewer = read();
  hands[viewer] = ownHand = readHand();
  reserveCount = read();
  setPublicKnowledge(tilesOffBoard(), lacks, shown);
  unseen = offBoard - ownHand;

  hiddenCount = 0;
  hasClues = false;
  for (let seat = 0; seat < players; seat++) {
    const size = read();
    readPriors(seat);
    if (seat == viewer) continue;
    // At a real table, people sometimes draw when they could lay. Turns that no hand could have played are ignored.
    while (!narrowHand(seat, size)) clueCount[seat] = 0;
    if (clueCount[seat]) hasClues = true;
    hiddenCount += size;
  }
}

/**
 * Follows each tile of a hand through the seat's turns, oldest tile first. A draw or a pass rules series out
 * for the tiles held then, and not for later ones. Returns false if no hand could have played those turns.
 */
function narrowHand(seat: Seat, size: i32): bool {
  let held = size;
  for (let index = clueCount[seat] - 1; index >= 0; index--) {
    const action = clueOf(seat, index).action;
    held += <i32>isPlacement(action) - <i32>(action == DRAW);
    if (held < 1) return false;
  }

  const first = hiddenCount;
  let end = first + held;
  for (let tile = first; tile < end; tile++) possible[tile] = <u8>EVERY_SERIES;
  for (let index = 0; index < clueCount[seat]; index++) {
    const clue = clueOf(seat, index);
    for (let tile = first; tile < end; tile++) possible[tile] &= ~(<u8>clue.missing);
    if (clue.action == DRAW) possible[end++] = <u8>EVERY_SERIES;
    if (!isPlacement(clue.action)) continue;
    // Taking the oldest tile that could be this one assumes the least about those that remain.
    let laid = first;
    while (laid < end && !((<SeriesSet>possible[laid]) & (1 << seriesOf(clue.action)))) laid++;
    if (laid == end) return false;
    for (end--; laid < end; laid++) possible[laid] = possible[laid + 1];
  }

  let left = unseen;
  for (let tile = first; tile < end; tile++) {
    const choices = onlySeries(left, possible[tile]);
    if (!choices) return false;
    left -= oneTile(nthTile(choices, 0));
    holders[tile] = <u8>seat;
  }
  return true;
}

/** Whether every unseen tile is in one other hand, which the viewer therefore knows. */
export function nothingIsHidden(): bool {
  return players == 2 && hiddenCount == sizeOf(unseen);
}

/** Sets every hand, every style and the reserve to one deal. */
export function dealHidden(): void {
  // 1. Give each hidden tile a series that it may be, the most constrained tiles first.
  for (let seat = 0; seat < players; seat++) dealtHands[seat] = 0;
  dealtHands[NOBODY] = unseen;
  for (let freedom = hasClues ? 1 : MAX_SERIES; freedom <= MAX_SERIES; freedom++) {
    for (let tile = 0; tile < hiddenCount; tile++) {
      if (popcnt<i32>(possible[tile]) != freedom) continue;
      const series = randomTile(onlySeries(dealtHands[NOBODY], possible[tile]) || dealtHands[NOBODY]);
      dealt[tile] = <u8>series;
      dealtHands[holders[tile]] += oneTile(series);
      dealtHands[NOBODY] -= oneTile(series);
    }
  }
  // 2. That deal is possible. Swaps make it as likely as the evidence says.
  if (hasClues) {
    for (let seat = 0; seat < players; seat++)
      if (seat != viewer) chances[seat] = likelihood(seat, dealtHands[seat]);
    for (let left = hiddenCount * SWAPS_A_TILE; left > 0; left--) trySwap();
  }
  // 3. Each seat plays on in a style that suits its turns so far.
  for (let seat = 0; seat < players; seat++) {
    styleOf[seat] = seat == viewer ? Style.Skilled : sampleStyle(seat, dealtHands[seat]);
  }
  dealtHands[viewer] = ownHand;
  stackReserve(dealtHands[NOBODY]);
  shuffleReserve(reserveCount);
  restoreHands();
}

/** Gives every seat its hand of the latest deal again. */
export function restoreHands(): void {
  for (let seat = 0; seat < players; seat++) hands[seat] = dealtHands[seat];
}

/** One step of the Metropolis algorithm: a tile in a hand trades places with any other unseen tile. */
function trySwap(): void {
  const tile = randomBelow(hiddenCount);
  const other = randomBelow(sizeOf(unseen));
  const seat: Seat = holders[tile];
  const otherSeat: Seat = other < hiddenCount ? holders[other] : NOBODY;
  const given: Series = dealt[tile];
  const taken: Series = otherSeat == NOBODY ? nthTile(dealtHands[NOBODY], other - hiddenCount) : dealt[other];
  if (seat == otherSeat || given == taken) return;

  const change = oneTile(taken) - oneTile(given);
  const chance = likelihood(seat, dealtHands[seat] + change);
  const otherChance: f64 = otherSeat == NOBODY ? 1 : likelihood(otherSeat, dealtHands[otherSeat] - change);
  chances[NOBODY] = 1;
  if (chance * otherChance <= randomFraction() * chances[seat] * chances[otherSeat]) return;

  dealt[tile] = <u8>taken;
  dealt[other] = <u8>given;
  dealtHands[seat] += change;
  dealtHands[otherSeat] -= change;
  chances[seat] = chance;
  chances[otherSeat] = otherChance;
}

/** Reads a view and a seed, and writes one deal: every hand, then the reserve in order. */
export function sampleDeal(): void {
  readView();
  seedRandom(readLong(), 0);
  dealHidden();
  for (let seat = 0; seat < players; seat++) writeHand(hands[seat]);
  write(reserveCount);
  for (let left = reserveCount; left > 0; left--) write(drawTile());
}
