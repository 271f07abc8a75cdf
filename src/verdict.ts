// Asks the core about a move, and puts its refusal into words.
import { distance, formatCell, sameCell } from './cells.js';
import { fail } from './errors.js';
import { MAX_RADIUS, MIN_PLAYERS } from './limits.js';
import { checkSeries } from './notation/hand.js';
import { readMove } from './notation/moves.js';
import { type Position, readTable, type Table } from './position.js';
import { EDGES, edgeOf, seriesIn, seriesIndex } from './tiles.js';
import type { Cell, FailingEdge, Move, Placement, RefusalCode, Rules, Verdict } from './types.js';
import { type Refusal, refusalOfPlacement, resultOf, tryMove } from './wasm/referee.js';

export type Refused = Verdict & { ok: false };

/** One side of a cell. */
export type Edge = Cell & { direction: number };

const DIRECTIONS = ['north-east', 'east', 'south-east', 'south-west', 'west', 'north-west'];

/** Whether a tile may lie on a board. It needs no hand and no turn. */
export function checkPlacement(board: string, move: Move | string, rules?: Partial<Rules>): Verdict {
  const table = readTable({ board: board ?? null, rules }, MIN_PLAYERS, 'bad-setup');
  const placement = readMove(move);
  if (placement.kind !== 'place') fail('bad-notation', `"${placement.kind}" is not a placement.`);
  checkSeries(placement.series, table.rules.tiles, 'The move');
  const refusal = refusalBeyondCore(table, placement) ?? refusalOfPlacement(table, placement);
  return refusal ? explain(refusal, table, placement) : { ok: true };
}

/** The sides of a tile that a verdict on it finds at fault. */
export function faultsOf({ q, r }: Cell, verdict: Verdict): Edge[] {
  return verdict.ok ? [] : verdict.edges.map(({ direction }) => ({ q, r, direction }));
}

/** The position after a legal move, or else the verdict on it. */
export function judge(position: Position, move: Move): Position | Refused {
  const beyond = refusalBeyondCore(position, move);
  const outcome =
    beyond && !resultOf(position) ? beyond : tryMove(position, beyond ? { kind: 'pass' } : move);
  return 'code' in outcome ? explain(outcome, position, move) : outcome;
}

/** The core cannot even name a series outside the tile set, or a cell outside its grid. */
function refusalBeyondCore({ rules }: Table, move: Move): Refusal | undefined {
  if (move.kind !== 'place') return undefined;
  if (seriesIndex(rules.tiles, move.series) < 0) return { code: 'not-in-hand', edges: [] };
  return distance(move) > MAX_RADIUS ? { code: 'out-of-range', edges: [] } : undefined;
}

export function explain({ code, edges }: Refusal, table: Table, move: Move): Refused {
  // Only the refusals of a placement mention the tile or its cell.
  const tile = move as Placement;
  const cell = formatCell(tile);
  const messages: Record<RefusalCode, string> = {
    mismatch: edges.map((edge) => explainEdge(edge, table, tile)).join(' '),
    occupied: `There is already a tile on ${cell}.`,
    'no-contact': `A tile on ${cell} would touch no other.`,
    'opening-cell': `The opening tile goes on 0,0, not on ${cell}.`,
    'out-of-range': `${cell} is more than ${MAX_RADIUS} steps from 0,0.`,
    'not-in-hand': `Seat ${table.turn} holds no tile of series ${tile.series}.`,
    'must-lay': `Seat ${table.turn} can lay a tile, so it may not ${move.kind}.`,
    'must-draw': `The reserve is not empty, so seat ${table.turn} must draw, not pass.`,
    'reserve-empty': 'The reserve is empty, so there is nothing to draw.',
    'not-your-turn': `It is the turn of seat ${table.turn}.`,
    'round-over': 'The round is over.',
  };
  return { ok: false, code, message: messages[code], edges };
}

function explainEdge({ direction, neighbour, differs }: FailingEdge, table: Table, tile: Placement): string {
  const { tiles } = table.rules;
  const shown = ({ series, rotation }: Placement, towards: number): ReturnType<typeof edgeOf> =>
    edgeOf(seriesIn(tiles, series), rotation, towards);
  const ours = shown(tile, direction);
  const theirs = shown(
    table.board.find((laid) => sameCell(laid, neighbour))!,
    (direction + EDGES / 2) % EDGES,
  );
  const other = `the tile to its ${DIRECTIONS[direction]}`;
  const pips = `${ours.pips} pip${ours.pips === 1 ? '' : 's'}`;
  return {
    colour: `The edge is ${ours.colour}, and ${other} shows ${theirs.colour}.`,
    pips: `The ${ours.colour ?? 'white'} edge has ${pips}, and ${other} shows ${theirs.pips}.`,
    both: `The edge is ${ours.colour} with ${pips}, and ${other} shows ${theirs.colour} with ${theirs.pips}.`,
    'nothing-shared': `The tile and ${other} share nothing: one has only pips, the other only colours.`,
  }[differs];
}
