// The rules again, slow and obvious, for differential tests. It shares no code with the package.
// The slow solvers call it millions of times, so it has loops where `flatMap` would take several times as long.
const COLOURS = ['red', 'blue', 'grey', 'green', 'yellow', 'orange'];
const STEPS = [
  [1, -1],
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
];
export const SIX = [0, 1, 2, 3, 4, 5];

export const BOX = [
  ...SIX.map((shift) => ({
    series: String(shift + 1),
    copies: 8,
    penalty: 1,
    colours: COLOURS,
    pips: SIX.map((edge) => ((edge + shift) % 6) + 1),
  })),
  { series: 'P', copies: 8, penalty: 5, pips: [1, 2, 3, 4, 5, 6] },
  { series: 'C', copies: 8, penalty: 10, colours: COLOURS },
];

export const withDefaults = (rules) => ({
  contact: 'all',
  draw: 'forced',
  handSize: 8,
  tiles: BOX,
  ...rules,
});

export function readTile(text) {
  const [, series, rotation, q, r] = /^(.)r(\d)@(-?\d+),(-?\d+)$/.exec(text);
  return { series, rotation: Number(rotation), q: Number(q), r: Number(r) };
}
export const writeTile = ({ series, rotation, q, r }) => `${series}r${rotation}@${q},${r}`;
export const readBoard = (text = '') => text.split(' ').filter(Boolean).map(readTile);
export const beside = ({ q, r }, direction) => ({ q: q + STEPS[direction][0], r: r + STEPS[direction][1] });
export const tileOn = (board, { q, r }) => board.find((tile) => tile.q === q && tile.r === r);

function edgeOf(tile, direction, tiles) {
  const { colours, pips } = tiles.find(({ series }) => series === tile.series);
  const edge = (direction - tile.rotation + 6) % 6;
  return { colour: colours?.[edge], pips: pips?.[edge] };
}

function differenceOf(ours, theirs) {
  const haveColour = ours.colour !== undefined && theirs.colour !== undefined;
  const havePips = ours.pips !== undefined && theirs.pips !== undefined;
  if (!haveColour && !havePips) return 'nothing-shared';
  const isColourWrong = haveColour && ours.colour !== theirs.colour;
  const arePipsWrong = havePips && ours.pips !== theirs.pips;
  if (isColourWrong) return arePipsWrong ? 'both' : 'colour';
  return arePipsWrong ? 'pips' : undefined;
}

/** Each tile that this one would touch, with `differs` set where the edges do not match. */
export function contacts(board, tile, tiles = BOX) {
  const found = [];
  for (const direction of SIX) {
    const neighbour = beside(tile, direction);
    const other = tileOn(board, neighbour);
    if (!other) continue;
    const differs = differenceOf(edgeOf(tile, direction, tiles), edgeOf(other, (direction + 3) % 6, tiles));
    found.push({ direction, neighbour, differs });
  }
  return found;
}

export function mayLie(board, tile, rules) {
  const { contact, tiles } = withDefaults(rules);
  if (board.length === 0) return tile.q === 0 && tile.r === 0;
  if (tileOn(board, tile)) return false;
  const matches = contacts(board, tile, tiles).map(({ differs }) => !differs);
  return matches.includes(true) && (contact === 'any' || !matches.includes(false));
}

/** Every placement of the series in `hand`, as tiles. */
export function placements(board, hand, rules) {
  const around = board.length
    ? board.flatMap((tile) => SIX.map((way) => beside(tile, way)))
    : [{ q: 0, r: 0 }];
  const cells = [...new Map(around.map((cell) => [`${cell.q},${cell.r}`, cell])).values()];
  const found = [];
  for (const series of new Set(hand)) {
    for (const { q, r } of cells) {
      for (const rotation of SIX) {
        const tile = { series, rotation, q, r };
        if (mayLie(board, tile, rules)) found.push(tile);
      }
    }
  }
  return found;
}

export class SlowGame {
  constructor({ board, hands, reserve = '', turn = 0, passes = 0, rules }) {
    Object.assign(this, { board: readBoard(board), hands: [...hands], reserve, turn, passes });
    this.rules = withDefaults(rules);
  }

  get result() {
    const penalty = (letter) => this.rules.tiles.find(({ series }) => series === letter).penalty;
    const scores = this.hands.map((hand) => [...hand].reduce((sum, letter) => sum + penalty(letter), 0));
    const seats = [...scores.keys()];
    const out = seats.filter((seat) => this.hands[seat] === '');
    if (out.length) return { winners: out, scores, blocked: false };
    if (this.passes < this.hands.length) return undefined;
    return { winners: seats.filter((seat) => scores[seat] === Math.min(...scores)), scores, blocked: true };
  }

  /** As sorted text. */
  legalMoves() {
    if (this.result) return [];
    const moves = placements(this.board, this.hands[this.turn], this.rules).map(writeTile);
    if (moves.length === 0) return [this.reserve ? 'draw' : 'pass'];
    if (this.rules.draw === 'free' && this.board.length && this.reserve) moves.push('draw');
    return moves.sort();
  }

  play(move) {
    this.passes = move === 'pass' ? this.passes + 1 : 0;
    if (move === 'draw') {
      this.hands[this.turn] += this.reserve[0];
      this.reserve = this.reserve.slice(1);
    } else if (move !== 'pass') {
      this.board.push(readTile(move));
      this.hands[this.turn] = this.hands[this.turn].replace(move[0], '');
    }
    this.turn = (this.turn + 1) % this.hands.length;
    return this;
  }

  copy() {
    return new SlowGame({ ...this, board: this.board.map(writeTile).join(' ') });
  }

  perft(depth) {
    if (depth === 0) return 1;
    return this.legalMoves().reduce(
      (sum, move) =>
        sum +
        this.copy()
          .play(move)
          .perft(depth - 1),
      0,
    );
  }
}
