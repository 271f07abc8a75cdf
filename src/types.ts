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

/** What can be said for or against a move. The list may grow. */
export type ReasonCode =
  | 'goes-out'
  | 'only-move'
  | 'keeps-joker'
  | 'opens-place'
  | 'closes-series'
  | 'sheds-joker'
  | 'must-draw'
  | 'must-pass'
  | 'next-draws'
  | 'others-draw'
  | 'you-draw'
  | 'keeps-place'
  | 'saves-joker'
  | 'as-good'
  | 'not-best'
  | 'search';

export interface Reason {
  code: ReasonCode;
  /** One short English sentence. */
  message: string;
  /** The cells concerned. */
  cells: Cell[];
  /** The series that is kept (`keeps-joker`, `keeps-place`), shut out (`closes-series`) or shed (`sheds-joker`). */
  series?: string;
  /** The tiles that gain a place (`opens-place`), the score avoided (`sheds-joker`) or the least number of draws. */
  count?: number;
  /** For a placement: the empty cells where something fitted before it, and nothing does after. */
  closed?: Cell[];
  /** For a placement: the cells where a tile that the seat keeps fits after it. */
  open?: Cell[];
  /** How often it happened in the playouts of this move, and in those of a rival on the same deals. */
  counted?: { times: number; insteadOf: number; outOf: 10 | 100; rival: Move };
  /** What makes the move better than those that are not as good, where this reason does not say so itself. */
  because?: Reason;
}

export interface Candidate {
  move: Move;
  /** The seat's chance of winning the round after this move, from 0 to 1. */
  winRate: number;
  /** The 95% interval of `winRate`, either side. */
  margin: number;
  playouts: number;
  reason: Reason;
}

/** How another seat plays: `casual` like the medium bot, and `skilled` like the expert. */
export type Style = 'unknown' | 'casual' | 'skilled';

/** A move beside the best one. Where the search cannot show a loss, `best` is the move played and `loss` is 0. */
export interface JudgedMove {
  played: Candidate;
  best: Candidate;
  loss: number;
}

export interface Review {
  /** The seat's chance at the deal, from what it knew. */
  startChance: number;
  /** One for each turn of the seat. `turn` indexes the game's `history`. */
  moves: (JudgedMove & { turn: number })[];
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
