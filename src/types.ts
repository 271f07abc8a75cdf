/** The same seed gives the same deal everywhere. `7` and `"7"` are one seed. */
export type Seed = number | string;

/** A pointy-top hexagon, in axial coordinates. */
export type Cell = { q: number; r: number };

export type Placement = { kind: 'place'; series: string; rotation: number; q: number; r: number };
export type Move = Placement | { kind: 'draw' } | { kind: 'pass' };

export type Colour = 'red' | 'blue' | 'grey' | 'green' | 'yellow' | 'orange';

/** One series. `colours` and `pips` each list six edges clockwise, and a joker has only one of them. */
export type Series = { series: string; copies: number; penalty: number; colours?: Colour[]; pips?: number[] };
export type TileSet = Series[];

export interface Rules {
  /** Whether every touching edge must match, or one is enough. */
  contact: 'all' | 'any';
  /** Whether a player who could lay may draw instead. */
  draw: 'forced' | 'free';
  handSize: number;
  tiles: TileSet;
}

/** A whole position, in notation. */
export interface Setup {
  board?: string;
  hands: string[];
  /** The first letter is drawn first. */
  reserve?: string;
  turn?: number;
  /** How many seats have just passed in a row. */
  passes?: number;
  rules?: Partial<Rules>;
}

export interface Result {
  winners: number[];
  scores: number[];
  blocked: boolean;
}

/** One turn of a round. A draw does not name its tile. */
export interface Turn {
  seat: number;
  move: Move;
}

/** What one seat knows. Someone at a real table can write it by hand. */
export interface View {
  seat: number;
  turn: number;
  board: string;
  hand: string;
  handSizes: number[];
  /** By default, the rest of the box. */
  reserveSize?: number;
  passes?: number;
  rules?: Partial<Rules>;
  result?: Result;
  /** The latest turns, oldest first. It need not reach back to the deal. */
  history?: Turn[];
}

export interface FailingEdge {
  /** 0 is north-east, then clockwise. */
  direction: number;
  neighbour: Cell;
  differs: 'colour' | 'pips' | 'both' | 'nothing-shared';
}

/** Why a move is refused. The list may grow. */
export type RefusalCode =
  | 'mismatch'
  | 'occupied'
  | 'no-contact'
  | 'opening-cell'
  | 'out-of-range'
  | 'not-in-hand'
  | 'must-lay'
  | 'must-draw'
  | 'reserve-empty'
  | 'not-your-turn'
  | 'round-over';

export type Verdict = { ok: true } | { ok: false; code: RefusalCode; message: string; edges: FailingEdge[] };

/** Why a hint prefers its move. The list may grow. */
export type ReasonCode =
  | 'goes-out'
  | 'only-move'
  | 'keeps-joker'
  | 'opens-place'
  | 'closes-series'
  | 'sheds-joker'
  | 'must-draw'
  | 'must-pass'
  | 'search';

export interface Reason {
  code: ReasonCode;
  /** One short English sentence. */
  message: string;
  /** The cells concerned. */
  cells: Cell[];
  /** The series that is kept (`keeps-joker`), shut out (`closes-series`) or shed (`sheds-joker`). */
  series?: string;
  /** How many more tiles gain a place (`opens-place`), or the score avoided (`sheds-joker`). */
  count?: number;
}

export interface Candidate {
  move: Move;
  /** The seat's chance of winning the round after this move, from 0 to 1. */
  winRate: number;
  playouts: number;
}

export interface Hint {
  move: Move;
  reason: Reason;
  playouts: number;
  /** Best first: the first one is `move`. */
  candidates: Candidate[];
}

export type BotLevel = 'easy' | 'medium' | 'expert';
export type Bot = (view: View, options: { signal: AbortSignal }) => Move | Promise<Move>;

/** What every `…Async` function takes besides the options of its plain twin. */
export interface AsyncOptions {
  /** Stops the search. The promise then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called with the share of the work that is done, from 0 to 1. */
  onProgress?: (done: number) => void;
  /** The most workers to use. With 0, the search runs in slices on the calling thread. */
  workers?: number;
}
